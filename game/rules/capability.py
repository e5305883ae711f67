"""What a ship or launch can do now, given its damage (D2, S8) and a prize's stations (B10)."""

from typing import TypeVar

from msgspec.structs import replace

from game.model.scenario import DamageModel
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship, Station
from game.rules.armoury import PATTERNS, Effect, effect_of
from game.rules.craft.launch_types import is_heavy
from game.rules.crew import mans
from game.rules.damage.rule import DamageRule
from game.rules.damage.ships_systems import ShipsSystems
from game.rules.damage.thresholds import Thresholds
from game.rules.equipment import FIRE_CONTROL, MAGAZINE, PDS, numbered
from game.rules.refusal import Refusal

G = TypeVar("G", bound=Gunship)

_DAMAGE_RULES: dict[DamageModel, DamageRule] = {
    DamageModel.THRESHOLDS: Thresholds(),
    DamageModel.SYSTEMS: ShipsSystems(),
}


def damage_rule(table: Table) -> DamageRule:
    return _DAMAGE_RULES[table.damage]


def thrust(table: Table, ship: Ship) -> int:
    return damage_rule(table).thrust(ship) if mans(ship, Station.DRIVES) else 0


def overthrust(table: Table, ship: Ship) -> int:
    return damage_rule(table).overthrust(ship) if mans(ship, Station.DRIVES) else 0


def screens(table: Table, unit: Gunship) -> int:
    """The row of W2 that beams score on."""
    if isinstance(unit, Launch):
        return int(is_heavy(unit.design))  # B7
    return damage_rule(table).screens(unit) if mans(unit, Station.SUPPORT) else 0


def shield_room(table: Table, ship: Ship) -> int:
    """S5 and S11: how many more distortions its Shields can take this turn."""
    rating = damage_rule(table).shields(ship) if mans(ship, Station.SUPPORT) else 0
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
    return max(0, damage_rule(table).point_defence(unit) - unit.overheats)


def ready_pds(table: Table, unit: Gunship) -> list[str]:
    """The PDS that work and have not fired this turn (T4, B8)."""
    if not unit.design.pds or unit.ready_turn > table.turn:  # B12
        return []
    if isinstance(unit, Launch):
        working = list(numbered(PDS, unit.design.pds)) if unit.endurance else []
    else:
        working = supported(unit, PDS, unit.design.pds)[: damage_rule(table).point_defence(unit)]
    return [pds for pds in working if pds not in unit.fired][: pds_rating(table, unit)]


def store_of(unit: Gunship, weapon: str) -> str | None:
    """Where a weapon's shots come from, if it can run out."""
    if weapon in unit.shots:
        return weapon
    return MAGAZINE if PATTERNS[unit.design.mounts[weapon].kind].uses_magazine else None


def why_unready(table: Table, unit: Gunship, weapon: str) -> Refusal | None:
    """What keeps one of a unit's weapons from being used now, whatever the target."""
    if weapon in unit.fired:
        return Refusal("T4", "has already fired")
    store = store_of(unit, weapon)
    if store and not unit.shots.get(store):
        return Refusal(PATTERNS[unit.design.mounts[weapon].kind].rule, "has no shots left")
    if isinstance(unit, Launch):
        return None if unit.endurance else Refusal("B2", "cannot fire without endurance")
    if unit.ready_turn > table.turn:
        return Refusal("B12", "cannot fire until next turn")
    if not mans(unit, Station.WEAPONS):
        return Refusal("B10", "is not manned")
    rule = damage_rule(table)
    if unit.hits and not (rule.works(unit, weapon) and rule.works(unit, store or weapon)):
        return Refusal(rule.knock_out_rule, "is knocked out")
    return None


def ready_weapons(table: Table, unit: Gunship, *effects: Effect) -> list[str]:
    return [
        key
        for key, weapon in unit.design.mounts.items()
        if effect_of(weapon) in effects and not why_unready(table, unit, key)
    ]


def weakened(table: Table, unit: Gunship, weapon: str, full: int) -> int:
    """S8: the dice, or the torpedo damage, that a weapon still manages."""
    return damage_rule(table).weakened(unit, weapon, full) if isinstance(unit, Ship) else full


def after_firing(unit: G, systems: list[str]) -> G:
    """With these weapons and PDS marked as used, and their shots spent."""
    shots = dict(unit.shots)
    for system in systems:
        if system in unit.design.mounts and (store := store_of(unit, system)):
            shots[store] -= 1
    return replace(unit, fired=(*unit.fired, *systems), shots=shots)
