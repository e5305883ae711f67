"""Turns one of their ships into a design, part by part, and lists what this game lacks."""

import math
from collections import Counter
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from game.files.ftlibship.format import FighterWing, FittedPart, TheirShip
from game.files.scalars import fold
from game.geometry.arcs import ALL_ARCS
from game.model.designs import Bay, FighterKind, ShipDesign, Weapon
from game.rules.damage.hull import ROWS
from game.rules.weapons.armoury import weapon_rule

_COUNTED = {"fireControl": "fire_controls", "pds": "pds", "adfc": "adfc", "marines": "marines"}
_WEAPONS = {
    "beam": "beam",
    "torpedoPulse": "pulse_torpedo",
    "needle": "needle",
    "submunition": "submunition",
    "salvoLauncher": "salvo_launcher",
    "salvo": "salvo_rack",
}
_OTHERS = ("mineLayer", "bay", "drive", "ftl", "screen", "magazine", "hangar")
_NAMES = {fold(name): name for name in (*_COUNTED, *_WEAPONS, *_OTHERS)}
_HOLDS = {
    "cargo": ("cargo", Fraction(1)),
    "passenger": ("passengers", Fraction(1, 4)),
    "troop": ("passengers", Fraction(1, 3)),
}
_FIGHTERS = {
    ("standard",): FighterKind.STANDARD,
    ("interceptor",): FighterKind.INTERCEPTOR,
    ("attack",): FighterKind.ATTACK,
    ("torpedo",): FighterKind.TORPEDO,
    ("standard", "heavy"): FighterKind.HEAVY,
    ("standard", "fast"): FighterKind.FAST,
    ("standard", "longRange"): FighterKind.LONG_RANGE,
}


class Conversion:
    def __init__(self, ship: TheirShip) -> None:
        self.lacking: list[str] = _hull_features(ship)
        """What the ship has and this game does not."""
        self.notes: list[str] = []
        self._ship = ship
        self._counts: Counter[str] = Counter()
        self._weapons: list[Weapon] = []
        self._bays: list[Bay] = []
        for typed in (*ship.systems, *ship.weapons, *ship.ordnance, *ship.extras):
            item = replace(typed, name=_NAMES.get(fold(typed.name), typed.name))
            if (options := _options(item)) or not self._add(item):
                self.lacking.append(" ".join((*options, item.name)))
        self._hangars = self._fighters(self._counts.pop("hangars", 0), ship.fighters)

    def design(self, design_id: str) -> ShipDesign:
        ship = self._ship
        counts: dict[str, Any] = dict(self._counts)
        return ShipDesign(
            id=design_id,
            name=ship.name or ship.ship_class,
            mass=ship.mass,
            hull=ship.hull.points,
            armour=sum(standard for standard, _ in _layers(ship)),
            merchant=ship.civilian,
            ftl=bool(counts.pop("ftl", 0)),
            weapons=tuple(self._weapons),
            hangars=self._hangars,
            bays=tuple(self._bays),
            **counts,
        )

    def _add(self, item: FittedPart) -> bool:
        """False if there is nothing like it here."""
        match item.name:
            case name if name in _WEAPONS:
                self._weapons.append(_weapon(item))
            case "mineLayer":
                self._weapons.append(Weapon("minelayer", mines=item.capacity))
            case "bay" if item.type in ("boat", "tender"):
                self._bays.append(Bay(capacity=item.capacity))
            case _ if count := _count(item):
                self._counts.update(count)
                if item.type == "troop":
                    self.notes.append("its troop berths are passenger space here, and do not fight")
            case _:
                return False
        return True

    def _fighters(self, hangars: int, squadrons: list[FighterWing]) -> tuple[FighterKind, ...]:
        kinds = []
        for squadron in squadrons:
            skill = [squadron.skill] * (squadron.skill != "standard")
            if kind := _FIGHTERS.get((squadron.type, *squadron.mods, *skill)):
                kinds.append(kind)
            else:
                self.lacking.append(" ".join((*skill, *squadron.mods, squadron.type, "fighters")))
        if len(squadrons) > hangars:
            self.lacking.append("fighters with no hangar")
        elif len(squadrons) < hangars:
            self.notes.append("its empty hangars are given standard fighters")
        return (*kinds, *[FighterKind.STANDARD] * (hangars - len(kinds)))


def _count(item: FittedPart) -> dict[str, int]:
    """What an item adds to the numbers of a design."""
    if item.name == "bay" and item.type in _HOLDS:
        space, ratio = _HOLDS[item.type]
        ratio = ratio if item.ratio is None else Fraction(item.ratio).limit_denominator(1000)
        return {space: math.ceil(item.capacity * ratio)}
    if item.name in _COUNTED:
        return {_COUNTED[item.name]: 1}
    return {
        "drive": {"thrust": item.thrust},
        "ftl": {"ftl": 1},
        "screen": {"screens": item.level},
        "magazine": {"magazine": item.capacity},
        "hangar": {"hangars": 1},
    }.get(item.name, {})


def _weapon(item: FittedPart) -> Weapon:
    """Without arcs of its own it has our usual ones, which are theirs too."""
    weapon = Weapon(_WEAPONS[item.name], item.size if item.name == "beam" else 1)
    if weapon_rule(weapon).stands_in_for_pds(weapon) or not item.left_arc:
        return weapon
    count = item.num_arcs or (3 if item.name in ("salvo", "salvoLauncher", "submunition") else 1)
    arcs = (ALL_ARCS * 2)[ALL_ARCS.index(item.left_arc) :][:count]
    return Weapon(weapon.kind, weapon.beam_class, arcs)


def _options(item: FittedPart) -> list[str]:
    """The variations on an item that this game lacks."""
    chosen = {
        "advanced": item.advanced,
        "area": item.area,
        "rack": item.is_rack,
        "critical-hit": item.crit_rules,
        "tug": item.transfer_mass,
        item.modifier: item.modifier,
        f"class-{item.size}": item.name == "needle" and item.size > 1,
        item.type: item.name == "bay" and item.type not in (*_HOLDS, "boat", "tender"),
    }
    return [option for option, present in chosen.items() if present]


def _layers(ship: TheirShip) -> list[tuple[int, int]]:
    layers = ([layer] if isinstance(layer, int) else layer for layer in ship.armour)
    return [(boxes[0], sum(boxes[1:])) for boxes in layers if any(boxes)]


def _hull_features(ship: TheirShip) -> list[str]:
    hull, layers = ship.hull, _layers(ship)
    features = {
        f"a hull of {hull.rows} rows": min(hull.rows, hull.points) != min(ROWS, hull.points),
        "a stealth hull": hull.stealth,
        "streamlining": hull.streamlining != "none",
        f"{ship.orientation} orientation": ship.orientation != "alpha",
        "a flawed design": ship.flawed,
        "layered armour": len(layers) > 1,
        "regenerative armour": any(regenerative for _, regenerative in layers),
        "gunboats": ship.gunboat_squadrons,
    }
    return [feature for feature, present in features.items() if present]
