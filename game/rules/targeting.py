"""Which weapons can fire at what in step 9, and the dice that they would roll (W1 to W5)."""

from collections.abc import Iterable

from game.geometry.arcs import ALL_ARCS, Arc, arc_of
from game.geometry.plane import Point, distance, within
from game.model.answers import Aim, Volley
from game.model.events import Step
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship
from game.rules.capability import fire_controls, is_halved, ready_weapons, screens, why_unready
from game.rules.construction import MOST_SCREENS
from game.rules.craft.fighter_types import mark_of
from game.rules.dice import Die
from game.rules.lookup import named
from game.rules.phrases import counted
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset
from game.rules.terrain.sight import dust_over, in_sight, why_hidden
from game.rules.weapons.armoury import (
    firing_arcs,
    gun_rule,
    is_gun,
    reach,
    weapon_name,
    weapon_rule,
)
from game.rules.weapons.rule import Shot, halve


def ready_guns(table: Table, unit: Gunship) -> list[str]:
    """The weapons that it can fire in step 9."""
    guns = ready_weapons(table, unit, Step.FIRE)
    return guns if fire_controls(unit) else [key for key in guns if not needs_control(unit, key)]


def needs_control(unit: Gunship, key: str) -> bool:
    """Whether a gun's target takes up one of its ship's fire controls (W1, A4)."""
    return weapon_rule(unit.design.mounts[key]).needs_fire_control


def enemies_of(table: Table, unit: Gunship) -> list[Gunship]:
    """Every enemy that step 9 allows as a target, wherever it is."""
    enemy = table.enemy_of(unit.side)
    return [*table.active(Ship, enemy), *table.active(Launch, enemy)]


def enemies_in_range(table: Table, unit: Gunship, guns: list[str]) -> list[Gunship]:
    """The enemies that the longest of these guns would reach and can see, whatever the arc."""
    longest = max((reach(unit.design.mounts[key]) for key in guns), default=-1)
    where = table.enemy_of(unit.side), unit.at, longest
    near: list[Gunship] = [*table.near(Ship, *where), *table.near(Launch, *where)]
    return [each for each in near if in_sight(table, unit.at, each.at)] if table.terrain else near


def arc_to(unit: Gunship, target: Gunship) -> Arc | None:
    """The arc that a target is in, or None from a launch, whose weapons fire all round (E1)."""
    return arc_of(unit.at, unit.facing, target.at) if isinstance(unit, Ship) else None


def open_arcs(unit: Gunship, key: str) -> tuple[Arc, ...]:
    """The arcs through which one of a unit's weapons can fire now. A launch fires all round."""
    if isinstance(unit, Launch):
        return ALL_ARCS
    weapon = unit.design.mounts[key]
    # A station fires anything through A (N6), but the house rule opens it only to guns (W6).
    return firing_arcs(weapon, unit.design.station or (unit.may_fire_aft and is_gun(weapon)))


def bears(unit: Gunship, key: str, inches: float, arc: Arc | None) -> bool:
    """Whether a unit's weapon reaches so far, and fires through this arc if one is given."""
    in_range = within(inches, reach(unit.design.mounts[key]))
    return in_range and (arc is None or arc in open_arcs(unit, key))


def screens_against(table: Table, start: Point, target: Gunship) -> int:
    """The row of W2 that fire from a point scores on. Dust adds a level, up to the most (N4)."""
    level = screens(table, target)
    dusty = table.terrain and dust_over(table, start, target.at)
    return min(level + 1, MOST_SCREENS) if dusty else level


def shot_at(table: Table, unit: Gunship, key: str, target: Gunship, inches: float) -> Shot:
    """What one gun would roll at a target at this range, whatever the arc."""
    weapon = unit.design.mounts[key]
    gun, halved = gun_rule(weapon), is_halved(table, unit, key)
    dice = gun.dice(weapon, inches)
    die = gun.die(weapon, inches, screens_against(table, unit.at, target) if gun.screened else 0)
    if gun.scatters:
        die = gun.defence_die(mark_of(target)) or die
    obscured = bool(table.terrain and dust_over(table, unit.at, target.at))
    if not halved:
        return Shot(key, weapon, dice, die, obscured=obscured)
    odd_die = gun.odd_die(die) if dice % 2 else None
    return Shot(key, weapon, halve(dice), die, halved, odd_die, obscured)


def shots_at(
    table: Table, unit: Gunship, target: Gunship, guns: list[str] | None = None
) -> list[Shot]:
    """A shot for each weapon that bears, out of these ready guns or else all of them."""
    if not in_sight(table, unit.at, target.at):
        return []
    inches, arc = distance(unit.at, target.at), arc_to(unit, target)
    return [
        shot_at(table, unit, key, target, inches)
        for key in (ready_guns(table, unit) if guns is None else guns)
        if bears(unit, key, inches, arc)
    ]


def in_handfuls(shots: Iterable[Shot]) -> list[list[Shot]]:
    """One ship's shots at one target, in the handfuls and the order in which they are rolled."""
    pools: dict[tuple[str, Die], list[Shot]] = {}
    for shot in shots:
        pool = shot.mount.kind if gun_rule(shot.mount).rolls_together else shot.weapon
        for handful in shot.handfuls():
            pools.setdefault((pool, handful.die), []).append(handful)
    return list(pools.values())


def has_target(table: Table, unit: Gunship) -> bool:
    guns = ready_guns(table, unit)
    for target in enemies_in_range(table, unit, guns):
        inches, arc = distance(unit.at, target.at), arc_to(unit, target)
        if any(bears(unit, key, inches, arc) for key in guns):
            return True
    return False


def why_not_fire(table: Table, unit: Gunship, key: str, target: Gunship) -> Refusal | None:
    """What keeps one weapon from one target. The reason follows the weapon's name."""
    weapon = unit.design.mounts[key]
    rule = weapon_rule(weapon).rule
    if not is_gun(weapon):
        return Refusal(rule, "is not fired in this step")
    if refusal := why_unready(table, unit, key):
        return refusal
    if needs_control(unit, key) and not fire_controls(unit):
        return Refusal("W1", "has no fire control")
    if not bears(unit, key, 0, arc_to(unit, target)):
        return Refusal("W1", "is out of arc")
    if not bears(unit, key, distance(unit.at, target.at), None):
        return Refusal(rule, "is out of range")
    return why_hidden(table, unit.at, target.at, "has a target that")


def needle_targets(table: Table, target: Gunship) -> list[str]:
    """The systems that a needle may name. A launch has none."""
    return ruleset(table).damage.needle_targets(target) if isinstance(target, Ship) else []


def check_volley(table: Table, volley: Volley) -> None:
    unit = table.gunship(volley.unit)
    used = set()
    for aim in volley.aims:
        _check_aim(table, unit, aim)
        if aim.weapon in used:
            raise Refusal("T4", f"{unit.name}'s {aim.weapon} fires only once a turn")
        used.add(aim.weapon)
    targets = {aim.target for aim in volley.aims if needs_control(unit, aim.weapon)}
    if len(targets) > (controls := fire_controls(unit)):
        raise Refusal("W1", f"{unit.name} has fire control for {counted(controls, 'target')}")


def _check_aim(table: Table, unit: Gunship, aim: Aim) -> None:
    weapon = unit.design.mounts.get(aim.weapon)
    if not weapon:
        raise Refusal("W1", f"{unit.name} has no weapon called {aim.weapon}")
    kinds: tuple[type[Gunship], ...] = (Ship, Launch)
    target = named(table, aim.target, kinds, table.enemy_of(unit.side), "W1")
    if refusal := why_not_fire(table, unit, aim.weapon, target):
        raise Refusal(refusal.rule, f"{unit.name}'s {weapon_name(weapon)} {refusal.reason}")
    if gun_rule(weapon).names_a_system:
        systems = needle_targets(table, target)
        if systems and aim.system not in systems:
            raise Refusal("W4", f"name one of {target.name}'s systems: {', '.join(systems)}")
