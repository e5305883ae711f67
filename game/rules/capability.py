"""What a ship or launch can do now, given its damage (D2, S8) and a prize's stations (B10)."""

from collections.abc import Collection
from functools import lru_cache

from msgspec.structs import replace

from game.model.designs import Armed, ShipDesign
from game.model.events import Step
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship, Station
from game.rules.craft.launch_types import is_heavy
from game.rules.crew import mans
from game.rules.equipment import FIRE_CONTROL, PDS, SHROUD, magazine_of, numbered, unhit
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset
from game.rules.weapons.armoury import weapon_rule

SHROUD_SCREENS = 2  # A7

type _Reason = tuple[str, str]
"""The rule and the words of a Refusal, which is slow to make."""


def thrust(table: Table, ship: Ship) -> int:
    return ruleset(table).damage.thrust(ship) if mans(ship, Station.DRIVES) else 0


def overthrust(table: Table, ship: Ship) -> int:
    return ruleset(table).damage.overthrust(ship) if mans(ship, Station.DRIVES) else 0


def screens(table: Table, unit: Gunship) -> int:
    """The row of W2 that beams score on."""
    if isinstance(unit, Launch):
        return int(is_heavy(unit.design))  # B7
    if unit.shrouded:
        return SHROUD_SCREENS
    return ruleset(table).damage.screens(unit) if mans(unit, Station.SUPPORT) else 0


def has_shroud(ship: Ship) -> bool:
    """Whether it has a vapour shroud that it could raise (A7)."""
    return ship.design.shroud and SHROUD not in ship.hits and mans(ship, Station.SUPPORT)


def shield_room(table: Table, ship: Ship) -> int:
    """How many more distortions its Shields can take this turn (S5, S11)."""
    if not (ship.chaff and mans(ship, Station.SUPPORT)):
        return 0
    return max(0, min(ruleset(table).damage.shields(ship) - ship.distortions, ship.chaff))


def distorted(ship: Ship, count: int) -> Ship:
    return replace(ship, distortions=ship.distortions + count, chaff=ship.chaff - count)


def supported(ship: Ship, family: str, fitted: int) -> list[str]:
    """The working hangars, bays, PDS or ADFC of a ship."""
    if not mans(ship, Station.SUPPORT):
        return []
    return [system for system in numbered(family, fitted) if system not in ship.hits]


def fire_controls(unit: Gunship) -> int:
    fitted = unit.design.fire_controls
    if isinstance(unit, Launch):
        return fitted
    if not mans(unit, Station.WEAPONS):
        return 0
    return unhit(unit, FIRE_CONTROL, fitted)


def pds_rating(table: Table, unit: Gunship) -> int:
    """The most dice that its PDS can roll at one target at this moment (S12)."""
    if isinstance(unit, Launch):
        return unit.design.pds
    return max(0, point_defence(table, unit) - unit.overheats)


def point_defence(table: Table, ship: Ship) -> int:
    """How many of its PDS work, with the guns that can act as one (A5)."""
    rule = ruleset(table).damage
    return rule.point_defence(ship) + sum(rule.works(ship, gun) for gun in _pds_guns(ship.design))


@lru_cache(maxsize=1024)
def _pds_guns(design: ShipDesign) -> tuple[str, ...]:
    return tuple(key for key, weapon in design.mounts.items() if weapon_rule(weapon).acts_as_pds)


@lru_cache(maxsize=1024)
def _scatterguns(design: ShipDesign) -> tuple[str, ...]:
    return tuple(key for key, weapon in design.mounts.items() if weapon_rule(weapon).scatters)


def ready_scatterguns(table: Table, unit: Gunship) -> list[str]:
    """Those that can defend. A launch's are only guns (A4)."""
    fitted = _scatterguns(unit.design) if isinstance(unit, Ship) else ()
    return [key for key in fitted if not why_unready(table, unit, key)]


def ready_pds(table: Table, unit: Gunship) -> list[str]:
    """The PDS that work and have not fired this turn (T4, B8), and then any such pulsers (A5)."""
    guns = _pds_guns(unit.design) if isinstance(unit, Ship) else ()
    if not (unit.design.pds or guns) or unit.ready_turn > table.turn:  # B12
        return []
    if isinstance(unit, Launch):
        working = list(numbered(PDS, unit.design.pds)) if unit.endurance else []
    elif unit.shrouded:
        return []
    else:
        working = supported(unit, PDS, unit.design.pds)[: ruleset(table).damage.point_defence(unit)]
        working += (gun for gun in guns if not why_unready(table, unit, gun))
    return [pds for pds in working if pds not in unit.fired][: pds_rating(table, unit)]


def store_of(unit: Gunship, weapon: str) -> str | None:
    """Where a weapon's shots come from, if it can run out."""
    return weapon if weapon in unit.shots else _feeds(unit.design).get(weapon)


@lru_cache(maxsize=1024)
def _feeds(design: Armed) -> dict[str, str]:
    """The magazine of each launcher that uses one (W6)."""
    mounts = design.mounts.items()
    return {key: magazine_of(design, w) for key, w in mounts if weapon_rule(w).uses_magazine}


@lru_cache(maxsize=1024)
def used_in(design: Armed, step: Step) -> tuple[str, ...]:
    """The weapons of a design that are used in this step of the turn."""
    return tuple(key for key, weapon in design.mounts.items() if weapon_rule(weapon).step is step)


def why_unready(table: Table, unit: Gunship, weapon: str) -> Refusal | None:
    """What keeps one of a unit's weapons from being used now, whatever the target."""
    reason = _why_silent(table, unit) or _out_of_use(table, unit).get(weapon)
    return Refusal(*reason) if reason else None


def ready_weapons(table: Table, unit: Gunship, step: Step) -> list[str]:
    """Those of a unit's weapons that are used in this step, and can be now."""
    if not (fitted := used_in(unit.design, step)) or _why_silent(table, unit):
        return []
    unusable = _out_of_use(table, unit)
    return [key for key in fitted if key not in unusable]


def _why_silent(table: Table, unit: Gunship) -> _Reason | None:
    """What keeps all of a unit's weapons from being used."""
    if isinstance(unit, Launch):
        return None if unit.endurance else ("B2", "cannot fire without endurance")
    if unit.ready_turn > table.turn:
        return "B12", "cannot fire until next turn"
    if unit.shrouded:
        return "A7", "cannot fire through the shroud"
    return None if mans(unit, Station.WEAPONS) else ("B10", "is not manned")


def _out_of_use(table: Table, unit: Gunship) -> dict[str, _Reason]:
    """Why each of some systems cannot be used. Of several reasons, the last here is given."""
    reasons, feeds = {}, _feeds(unit.design)
    if isinstance(unit, Ship):
        rule = ruleset(table).damage
        for key in (*unit.hits, *feeds):
            if not rule.works(unit, key) or (key in feeds and not rule.works(unit, feeds[key])):
                reasons[key] = rule.knock_out_rule, "is knocked out"
        for key in unit.recharging:
            reasons[key] = "A6", "fired last turn"
    for key in (*unit.shots, *feeds):
        if key in unit.design.mounts and not unit.shots.get(store_of(unit, key) or key):
            reasons[key] = weapon_rule(unit.design.mounts[key]).rule, "has no shots left"
    for key in unit.fired:
        reasons[key] = "T4", "has already fired"
    return reasons


def halved_weapons(table: Table, unit: Gunship) -> Collection[str]:
    """The weapons that have been hit, and fire at half strength if they still work (S8)."""
    return ruleset(table).damage.halved(unit) if isinstance(unit, Ship) else ()


def is_halved(table: Table, unit: Gunship, weapon: str) -> bool:
    return weapon in halved_weapons(table, unit)


def after_firing[G: Gunship](unit: G, systems: list[str]) -> G:
    """The unit with these weapons and PDS marked as used, and their shots spent."""
    shots = dict(unit.shots)
    for system in systems if shots else ():
        if system in unit.design.mounts and (store := store_of(unit, system)):
            shots[store] -= 1
    return replace(unit, fired=(*unit.fired, *systems), shots=shots)
