"""Which weapons can fire at what in step 9, and the dice that they would roll (W1 to W5)."""

from game.geometry.arcs import Arc, arc_of
from game.geometry.plane import distance, within
from game.model.answers import Aim, Volley
from game.model.data import Data
from game.model.designs import Weapon
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship
from game.rules.armoury import (
    PATTERNS,
    Effect,
    band_at,
    dice_at,
    firing_arcs,
    reach,
    weapon_name,
)
from game.rules.capability import (
    damage_rule,
    fire_controls,
    ready_weapons,
    screens,
    weakened,
    why_unready,
)
from game.rules.dice import Die, at_least, beam_die
from game.rules.lookup import named
from game.rules.phrases import counted
from game.rules.refusal import Refusal

NEEDLE_DIE = at_least(5)  # W4
_DIRECT = tuple(effect for effect in Effect if effect.is_direct)


class Shot(Data, frozen=True):
    """What one weapon would roll at one target. A torpedo's die is its roll to hit."""

    weapon: str
    effect: Effect
    dice: int
    die: Die


def ready_guns(table: Table, unit: Gunship) -> list[str]:
    """The weapons that it can fire in step 9."""
    return ready_weapons(table, unit, *_DIRECT) if fire_controls(unit) else []


def enemies_of(table: Table, unit: Gunship) -> list[Gunship]:
    """All that step 9 allows as a target, wherever it is."""
    enemy = table.enemy_of(unit.side)
    return [*table.active(Ship, enemy), *table.active(Launch, enemy)]


def enemies_in_range(table: Table, unit: Gunship, guns: list[str]) -> list[Gunship]:
    """Those that the longest of these guns would reach, whatever the arc."""
    longest = max((reach(unit.design.mounts[key]) for key in guns), default=-1)
    where = table.enemy_of(unit.side), unit.at, longest
    return [*table.near(Ship, *where), *table.near(Launch, *where)]


def arc_to(unit: Gunship, target: Gunship) -> Arc | None:
    """None for a launch, whose weapons fire all round (E1)."""
    return arc_of(unit.at, unit.course, target.at) if isinstance(unit, Ship) else None


def bears(weapon: Weapon, inches: float, arc: Arc | None) -> bool:
    return within(inches, reach(weapon)) and (arc is None or arc in firing_arcs(weapon))


def shot_at(table: Table, unit: Gunship, key: str, target: Gunship, inches: float) -> Shot:
    weapon = unit.design.mounts[key]
    pattern = PATTERNS[weapon.kind]
    if pattern.effect is Effect.BEAM_DICE:
        die = beam_die(screens(table, target) if pattern.screened else 0)
    elif pattern.effect is Effect.TORPEDO:
        die = at_least(1 + band_at(weapon, inches))
    else:
        die = NEEDLE_DIE
    return Shot(key, pattern.effect, weakened(table, unit, key, dice_at(weapon, inches)), die)


def shots_at(
    table: Table, unit: Gunship, target: Gunship, guns: list[str] | None = None
) -> list[Shot]:
    """One for each weapon that bears, out of these ready guns or else all of them."""
    inches, arc, mounts = distance(unit.at, target.at), arc_to(unit, target), unit.design.mounts
    return [
        shot_at(table, unit, key, target, inches)
        for key in (ready_guns(table, unit) if guns is None else guns)
        if bears(mounts[key], inches, arc)
    ]


def has_target(table: Table, unit: Gunship) -> bool:
    guns, mounts = ready_guns(table, unit), unit.design.mounts
    for target in enemies_in_range(table, unit, guns):
        inches, arc = distance(unit.at, target.at), arc_to(unit, target)
        if any(bears(mounts[key], inches, arc) for key in guns):
            return True
    return False


def why_not_fire(table: Table, unit: Gunship, key: str, target: Gunship) -> Refusal | None:
    """What keeps one weapon from one target. The reason follows the weapon's name."""
    weapon = unit.design.mounts[key]
    pattern = PATTERNS[weapon.kind]
    if not pattern.effect.is_direct:
        return Refusal(pattern.rule, "is not fired in this step")
    if refusal := why_unready(table, unit, key):
        return refusal
    if not fire_controls(unit):
        return Refusal("W1", "has no fire control")
    if not bears(weapon, 0, arc_to(unit, target)):
        return Refusal("W1", "is out of arc")
    if not bears(weapon, distance(unit.at, target.at), None):
        return Refusal(pattern.rule, "is out of range")
    return None


def needle_targets(table: Table, target: Gunship) -> list[str]:
    """The systems that a needle may name. A launch has none."""
    return damage_rule(table).needle_targets(target) if isinstance(target, Ship) else []


def check_volley(table: Table, volley: Volley) -> None:
    unit = table.gunship(volley.unit)
    used = set()
    for aim in volley.aims:
        _check_aim(table, unit, aim)
        if aim.weapon in used:
            raise Refusal("T4", f"{unit.name}'s {aim.weapon} fires only once a turn")
        used.add(aim.weapon)
    if len({aim.target for aim in volley.aims}) > (controls := fire_controls(unit)):
        raise Refusal("W1", f"{unit.name} has fire control for {counted(controls, 'target')}")


def _check_aim(table: Table, unit: Gunship, aim: Aim) -> None:
    weapon = unit.design.mounts.get(aim.weapon)
    if not weapon:
        raise Refusal("W1", f"{unit.name} has no weapon called {aim.weapon}")
    kinds: tuple[type[Gunship], ...] = (Ship, Launch)
    target = named(table, aim.target, kinds, table.enemy_of(unit.side), "W1")
    if refusal := why_not_fire(table, unit, aim.weapon, target):
        raise Refusal(refusal.rule, f"{unit.name}'s {weapon_name(weapon)} {refusal.reason}")
    if PATTERNS[weapon.kind].effect is Effect.NEEDLE:
        systems = needle_targets(table, target)
        if systems and aim.system not in systems:
            raise Refusal("W4", f"name one of {target.name}'s systems: {', '.join(systems)}")
