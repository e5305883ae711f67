"""What a ship or launch can do now, given its damage (D2, S8) and a prize's stations (B10)."""

from functools import lru_cache

from msgspec.structs import replace

from game.model.designs import ShipDesign
from game.model.events import Step
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship, Station
from game.rules.craft.launch_types import is_heavy
from game.rules.crew import mans
from game.rules.equipment import FIRE_CONTROL, PDS, SHROUD, magazine_of, numbered
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset
from game.rules.weapons.armoury import weapon_rule

SHROUD_SCREENS = 2  # A7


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
    rating = ruleset(table).damage.shields(ship) if mans(ship, Station.SUPPORT) else 0
    return max(0, min(rating - ship.distortions, ship.chaff))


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
    if not unit.hits:
        return fitted
    return sum(system not in unit.hits for system in numbered(FIRE_CONTROL, fitted))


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
    if weapon in unit.shots:
        return weapon
    mount = unit.design.mounts[weapon]
    return magazine_of(unit.design, mount) if weapon_rule(mount).uses_magazine else None


def why_unready(table: Table, unit: Gunship, weapon: str) -> Refusal | None:
    """What keeps one of a unit's weapons from being used now, whatever the target."""
    if weapon in unit.fired:
        return Refusal("T4", "has already fired")
    store = store_of(unit, weapon)
    if store and not unit.shots.get(store):
        return Refusal(weapon_rule(unit.design.mounts[weapon]).rule, "has no shots left")
    if isinstance(unit, Launch):
        return None if unit.endurance else Refusal("B2", "cannot fire without endurance")
    if unit.ready_turn > table.turn:
        return Refusal("B12", "cannot fire until next turn")
    if unit.shrouded:
        return Refusal("A7", "cannot fire through the shroud")
    if weapon in unit.recharging:
        return Refusal("A6", "fired last turn")
    if not mans(unit, Station.WEAPONS):
        return Refusal("B10", "is not manned")
    rule = ruleset(table).damage
    if unit.hits and not (rule.works(unit, weapon) and rule.works(unit, store or weapon)):
        return Refusal(rule.knock_out_rule, "is knocked out")
    return None


def ready_weapons(table: Table, unit: Gunship, step: Step) -> list[str]:
    """Those of a unit's weapons that are used in this step, and can be now."""
    return [
        key
        for key, weapon in unit.design.mounts.items()
        if weapon_rule(weapon).step is step and not why_unready(table, unit, key)
    ]


def is_halved(table: Table, unit: Gunship, weapon: str) -> bool:
    """Whether a weapon that still works has been hit (S8)."""
    return isinstance(unit, Ship) and ruleset(table).damage.is_halved(unit, weapon)


def after_firing[G: Gunship](unit: G, systems: list[str]) -> G:
    """The unit with these weapons and PDS marked as used, and their shots spent."""
    shots = dict(unit.shots)
    for system in systems:
        if system in unit.design.mounts and (store := store_of(unit, system)):
            shots[store] -= 1
    return replace(unit, fired=(*unit.fired, *systems), shots=shots)
