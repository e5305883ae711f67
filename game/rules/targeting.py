"""Which weapons can fire at what in step 9, and the dice that they would roll (W1 to W5)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.geometry.arcs import ALL_ARCS, Arc, arc_of
from game.geometry.plane import Point, distance, round_up
from game.model.answers import Aim, Volley
from game.model.data import shared
from game.model.designs import Armed, ShipDesign, Weapon
from game.model.events import Step
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship
from game.rules.capability import fire_controls, halved_weapons, ready_weapons, screens, why_unready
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
from game.rules.weapons.rule import Mark, Shot, halve

_TARGETS: tuple[type[Gunship], ...] = (Ship, Launch)


def ready_guns(table: Table, unit: Gunship) -> list[str]:
    """The weapons that it can fire in step 9."""
    guns = ready_weapons(table, unit, Step.FIRE)
    if not guns or fire_controls(unit):
        return guns
    return [key for key in guns if not needs_control(unit, key)]


def needs_control(unit: Gunship, key: str) -> bool:
    """Whether a gun's target takes up one of its ship's fire controls (W1, A4)."""
    return weapon_rule(unit.design.mounts[key]).needs_fire_control


def enemies_of(table: Table, unit: Gunship) -> list[Gunship]:
    """Every enemy that step 9 allows as a target, wherever it is."""
    enemy = table.enemy_of(unit.side)
    return [*table.active(Ship, enemy), *table.active(Launch, enemy)]


def targets_in_reach(table: Table, unit: Gunship) -> Iterator[tuple[Gunship, list[str]]]:
    """Each enemy that a unit can fire at now, with the ready guns that bear on it."""
    if not (guns := ready_guns(table, unit)):
        return
    where = table.enemy_of(unit.side), unit.at, _longest_reach(unit.design)
    near: list[Gunship] = [*table.near(Ship, *where), *table.near(Launch, *where)]
    for target in near:
        if bearing := guns_on(table, unit, target, guns):
            yield target, bearing


def has_target(table: Table, unit: Gunship) -> bool:
    return any(targets_in_reach(table, unit))


def guns_on(table: Table, unit: Gunship, target: Gunship, guns: Iterable[str]) -> list[str]:
    """Those of these guns that bear on a target: none if it is out of sight."""
    if not in_sight(table, unit.at, target.at):
        return []
    inches, arc = round_up(distance(unit.at, target.at)), arc_to(unit, target)
    bearing = _bearing(unit.design, _may_fire_aft(unit), inches, arc)
    return [key for key in guns if key in bearing]


@lru_cache(maxsize=1024)
def _longest_reach(design: Armed) -> int:
    return max(map(reach, design.weapons))


def arc_to(unit: Gunship, target: Gunship) -> Arc | None:
    """The arc that a target is in, or None from a launch, whose weapons fire all round (E1)."""
    return arc_of(unit.at, unit.facing, target.at) if isinstance(unit, Ship) else None


def open_arcs(unit: Gunship, key: str) -> tuple[Arc, ...]:
    """The arcs through which one of a unit's weapons can fire now. A launch fires all round."""
    return arcs_open_on(unit.design, _may_fire_aft(unit), unit.design.mounts[key])


def bears(unit: Gunship, key: str, inches: float, arc: Arc | None) -> bool:
    """Whether a unit's weapon reaches so far, and fires through this arc if one is given."""
    return key in _bearing(unit.design, _may_fire_aft(unit), round_up(inches), arc)


def _may_fire_aft(unit: Gunship) -> bool:
    return isinstance(unit, Ship) and unit.may_fire_aft


def arcs_open_on(design: Armed, aft: bool, weapon: Weapon) -> tuple[Arc, ...]:
    """`aft` says whether the house rule `aft_fire` has opened the A arc this turn."""
    if not isinstance(design, ShipDesign):
        return ALL_ARCS
    # A station fires anything through A (N6), but the house rule opens it only to guns (W6).
    return firing_arcs(weapon, design.station or (aft and is_gun(weapon)))


@lru_cache(maxsize=8192)
def _bearing(design: Armed, aft: bool, inches: int, arc: Arc | None) -> frozenset[str]:
    """Every range is a whole number of inches, so the part of an inch counts as all of it."""
    return frozenset(
        key
        for key, weapon in design.mounts.items()
        if inches <= reach(weapon) and (arc is None or arc in arcs_open_on(design, aft, weapon))
    )


def screens_against(table: Table, start: Point, target: Gunship) -> int:
    """The row of W2 that fire from a point scores on. Dust adds a level, up to the most (N4)."""
    level = screens(table, target)
    dusty = table.terrain and dust_over(table, start, target.at)
    return min(level + 1, MOST_SCREENS) if dusty else level


@lru_cache(maxsize=8192)
def shot_of(
    key: str, weapon: Weapon, halved: bool, inches: int, level: int, mark: Mark, obscured: bool
) -> Shot:
    """What a gun would roll at a sort of target with this level of screens, perhaps in dust."""
    gun = gun_rule(weapon)
    dice = gun.dice(weapon, inches)
    die = gun.die(weapon, inches, level if gun.screened else 0)
    if gun.scatters:
        die = gun.defence_die(mark) or die
    odd_die = gun.odd_die(die) if halved and dice % 2 else None
    return shared(
        Shot(key, weapon, halve(dice) if halved else dice, die, halved, odd_die, obscured)
    )


def shots_from(
    table: Table, unit: Gunship, guns: Iterable[str], target: Gunship, inches: float | None = None
) -> list[Shot]:
    """What these guns would roll at a target, whatever the arc: where it is, or at this range."""
    mounts, halved = unit.design.mounts, halved_weapons(table, unit)
    whole = round_up(distance(unit.at, target.at) if inches is None else inches)
    level, mark = screens_against(table, unit.at, target), mark_of(target)
    obscured = bool(table.terrain and dust_over(table, unit.at, target.at))
    return [shot_of(key, mounts[key], key in halved, whole, level, mark, obscured) for key in guns]


def shots_at(
    table: Table, unit: Gunship, target: Gunship, guns: list[str] | None = None
) -> list[Shot]:
    """A shot for each weapon that bears, out of these ready guns or else all of them."""
    ready = ready_guns(table, unit) if guns is None else guns
    return shots_from(table, unit, guns_on(table, unit, target, ready), target)


def in_handfuls(shots: Iterable[Shot]) -> list[list[Shot]]:
    """One ship's shots at one target, in the handfuls and the order in which they are rolled."""
    pools: dict[tuple[str, Die], list[Shot]] = {}
    for shot in shots:
        pool = shot.mount.kind if gun_rule(shot.mount).rolls_together else shot.weapon
        for handful in shot.handfuls():
            pools.setdefault((pool, handful.die), []).append(handful)
    return list(pools.values())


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
    used, guns, able = set(), ready_guns(table, unit), {}
    for aim in volley.aims:
        weapon = unit.design.mounts.get(aim.weapon)
        if not weapon:
            raise Refusal("W1", f"{unit.name} has no weapon called {aim.weapon}")
        if aim.target not in able:
            target = named(table, aim.target, _TARGETS, table.enemy_of(unit.side), "W1")
            able[aim.target] = guns_on(table, unit, target, guns)
        if aim.weapon not in able[aim.target]:
            refusal = why_not_fire(table, unit, aim.weapon, table.gunship(aim.target))
            assert refusal
            raise Refusal(refusal.rule, f"{unit.name}'s {weapon_name(weapon)} {refusal.reason}")
        if gun_rule(weapon).names_a_system:
            _check_system(table, aim)
        if aim.weapon in used:
            raise Refusal("T4", f"{unit.name}'s {aim.weapon} fires only once a turn")
        used.add(aim.weapon)
    targets = {aim.target for aim in volley.aims if needs_control(unit, aim.weapon)}
    if len(targets) > (controls := fire_controls(unit)):
        raise Refusal("W1", f"{unit.name} has fire control for {counted(controls, 'target')}")


def _check_system(table: Table, aim: Aim) -> None:
    target = table.gunship(aim.target)
    systems = needle_targets(table, target)
    if systems and aim.system not in systems:
        raise Refusal("W4", f"name one of {target.name}'s systems: {', '.join(systems)}")
