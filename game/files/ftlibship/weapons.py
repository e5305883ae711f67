"""Which of our weapons each of theirs is, and through which arcs it fires."""

from msgspec.structs import replace

from game.files.ftlibship.format import FittedPart
from game.geometry.arcs import ALL_ARCS, Arc
from game.model.designs import Setting, Weapon
from game.rules.weapons.armoury import ARMOURY, weapon_rule
from game.rules.weapons.broadside import BROADSIDES

KINDS = {
    "beam": "beam",
    "graser": "graser",
    "needle": "needle",
    "submunition": "submunition",
    "torpedoPulse": "pulse_torpedo",
    "salvoLauncher": "salvo_launcher",
    "salvo": "salvo_rack",
    "missile": "missile",
    "mineLayer": "minelayer",
    "kgun": "k_gun",
    "mkp": "mkp",
    "scatterGun": "scattergun",
    "pulser": "pulser",
    "pbl": "bolt_launcher",
}
TORPEDOES = {"long": "long_torpedo", "short": "short_torpedo"}
"""A pulse torpedo with one of these modifiers is a kind of its own."""
_ALL_ROUND_AT_CLASS_1 = ("beam", "kgun")
_THREE_ARCS = ("salvo", "salvoLauncher", "missile", "submunition")


def weapon_for(item: FittedPart) -> Weapon | None:
    """The weapon with as many of its arcs as ours can have, or None if its class is too high."""
    rule = ARMOURY[_kind(item)]
    weapon = Weapon(
        rule.kind,
        item.size if rule.has_classes else 1,
        mines=int(item.capacity) if rule.holds_mines else 0,
        setting=next((each for each in Setting if rule.has_settings and each == item.range), None),
    )
    if rule.has_classes and item.size > rule.most_class:
        return None
    arcs = arcs_of(item)
    return replace(weapon, arcs=_middle(arcs, weapon_rule(weapon).most_arcs_of(weapon)))


def arcs_of(item: FittedPart) -> tuple[Arc, ...]:
    """Its arcs, clockwise. If there are none it has our usual ones, which are theirs too."""
    left = item.left_arc or item.arc
    if not (left or item.num_arcs) or (item.name in _ALL_ROUND_AT_CLASS_1 and item.size == 1):
        return ()
    count = item.num_arcs or (3 if item.name in _THREE_ARCS else 1)
    start = ALL_ARCS.index(left) if left else -(count // 2) % len(ALL_ARCS)
    return (ALL_ARCS * 2)[start:][:count]


def _kind(item: FittedPart) -> str:
    if item.name == "beam" and item.size == 2 and frozenset(arcs_of(item)) in BROADSIDES:
        return "broadside_beam"
    if item.name == "torpedoPulse" and item.modifier in TORPEDOES:
        return TORPEDOES[item.modifier]
    return "heavy_graser" if item.name == "graser" and item.heavy else KINDS[item.name]


def _middle(arcs: tuple[Arc, ...], most: int) -> tuple[Arc, ...]:
    """So many adjacent arcs: about the bow if it has all six, and otherwise the middle ones."""
    if len(arcs) <= most:
        return arcs
    if len(arcs) == len(ALL_ARCS):
        return (ALL_ARCS * 2)[-(most // 2) % len(ALL_ARCS) :][:most]
    return arcs[(len(arcs) - most) // 2 :][:most]
