"""What each system would do for its ship in this battle, on the scale of damage a turn."""

from functools import lru_cache

from msgspec.structs import replace

from game.geometry.plane import advance, distance, round_up
from game.model.data import kept_for_last
from game.model.designs import Weapon
from game.model.events import Step
from game.model.table import Table
from game.model.units import Group, Launch, Salvo, Ship
from game.odds.fire import damage_through, expected_damage
from game.odds.salvos import mean_salvo_damage
from game.players.appraisal.objectives import exits, must_be_captured
from game.players.appraisal.ordnance import bolt_damage
from game.players.lookahead import mended
from game.rules import equipment
from game.rules.capability import fire_controls, screens, store_of, thrust, used_in
from game.rules.damage.ratings import HITS_TO_ZERO
from game.rules.ruleset import ruleset
from game.rules.targeting import open_arcs, shots_from
from game.rules.weapons.armoury import gun_rule, is_gun, ordnance_rule, reach, weapon_rule
from game.rules.weapons.rule import Shot

VITAL = 50
"""The worth of a system without which the ship, or the battle, is lost."""
_SLIGHT = 0.2
"""The worth of a system that has no work now, but may have later."""
_SALVO_FINDS = 0.25
"""The chance that a launcher has a mark in a turn, and that its salvo finds it."""
_TURNS_ADRIFT = 4


def mending_worth(table: Table, ship: Ship, system: str) -> float:
    """What repairing a system would add. One that is only halved has half as much to gain."""
    halved = ruleset(table).damage.works(ship, system)
    return system_worth(table, ship, system) * (0.5 if halved else 1)


def system_worth(table: Table, ship: Ship, system: str) -> float:
    """What a system is worth in full working order, with the rest of the ship as it is."""
    enemies = table.active(Ship, table.enemy_of(ship.side))
    foe = min(enemies, key=lambda enemy: distance(ship.at, enemy.at), default=ship)
    if system in ship.design.mounts:
        return _weapon_worth(table, ship, system, foe) * (1 if fire_controls(ship) else _SLIGHT)
    match equipment.family_of(system):
        case equipment.DRIVE | equipment.THRUST:
            if _is_drifting_off(table, ship) or exits(table, ship):
                return VITAL
            return 2 + _firepower(table, ship, foe) / 3
        case equipment.OVERTHRUST:
            return 1 if exits(table, ship) or not thrust(table, ship) else _SLIGHT
        case equipment.FIRE_CONTROL:
            others = fire_controls(mended(ship, [system])) - 1
            share = 0.1 * (len(enemies) > others) if others else 1
            return share * max(_firepower(table, ship, foe), _SLIGHT * bool(ship.design.weapons))
        case equipment.MAGAZINE:
            fed = (key for key in ship.design.mounts if store_of(ship, key) == system)
            return sum(_weapon_worth(table, ship, key, foe) for key in fed)
        case equipment.SCREEN | equipment.SHIELDS:
            return _SLIGHT + _damage_stopped(table, ship, system, foe)
        case equipment.SHROUD:
            return 2 * _SLIGHT
        case equipment.POINT_DEFENCE:
            return _pds_worth(table, ship) * ship.design.pds
        case equipment.PDS | equipment.ADFC:
            return _pds_worth(table, ship)
        case equipment.HANGAR | equipment.BAY:
            return 3 if any(craft.berth == system for craft in table.carried_by(ship)) else _SLIGHT
    return _SLIGHT


def _weapon_worth(table: Table, ship: Ship, key: str, foe: Ship) -> float:
    """Its mean damage, at the present range and closer in. Each arc adds a little."""
    weapon = ship.design.mounts[key]
    if not ship.shots.get(store_of(ship, key) or key, 1):
        return 0
    if weapon_rule(weapon).step is Step.SALVOS:
        if ordnance_rule(weapon).burst_range:
            return _SALVO_FINDS * bolt_damage(weapon, screens(table, foe))
        pds = ruleset(table).damage.point_defence(foe)
        return _SALVO_FINDS * mean_salvo_damage(pds, single=ordnance_rule(weapon).single)
    if not is_gun(weapon):
        return _SLIGHT
    damage = _gun_damage(weapon, round_up(distance(ship.at, foe.at)), screens(table, foe))
    rule = weapon_rule(weapon)
    guarding = _pds_worth(table, ship) if rule.acts_as_pds or rule.scatters else 0
    return damage * (0.85 + 0.05 * len(open_arcs(ship, key))) + guarding


@lru_cache(maxsize=4096)
def _gun_damage(weapon: Weapon, inches: int, level: int) -> float:
    """The mean damage of a whole gun through screens, at this range, at half and point blank."""
    gun = gun_rule(weapon)
    shots = (
        Shot("", weapon, gun.dice(weapon, each), gun.die(weapon, each, level * gun.screened))
        for each in (inches, inches / 2, 1)
        if each <= reach(weapon)
    )
    return sum(map(expected_damage, shots)) / 3


def _working(table: Table, ship: Ship) -> list[str]:
    rule = ruleset(table).damage
    return [key for key in ship.design.mounts if rule.works(ship, key)]


def _firepower(table: Table, ship: Ship, foe: Ship) -> float:
    return sum(_weapon_worth(table, ship, key, foe) for key in _working(table, ship))


def _damage_stopped(table: Table, ship: Ship, system: str, foe: Ship) -> float:
    """How much less the nearest enemy's guns would do with this system than without it."""
    mounts = foe.design.mounts
    guns = [key for key in _working(table, foe) if is_gun(mounts[key])]
    inches = distance(ship.at, foe.at) / 2

    def damage(target: Ship) -> float:
        shots = [*shots_from(table, foe, [k], target, min(inches, reach(mounts[k]))) for k in guns]
        return damage_through(table, target, shots)

    fresh = replace(mended(ship, [system]), distortions=0)
    return damage(replace(fresh, hits=ship.hits | {system: HITS_TO_ZERO})) - damage(fresh)


def _pds_worth(table: Table, ship: Ship) -> float:
    """What one PDS saves, which is nothing if the enemy has no missiles, fighters or boarders."""
    if not needs_defences(table, ship):
        return 0
    return _SALVO_FINDS * (mean_salvo_damage(0) - mean_salvo_damage(1))


def needs_defences(table: Table, ship: Ship) -> bool:
    """Whether the enemy has anything that point defence could meet."""
    return must_be_captured(table, ship) or _has_small_attackers(table, table.enemy_of(ship.side))


@kept_for_last
def _has_small_attackers(table: Table, side: str) -> bool:
    """Whether a side has craft or salvos, on the table or still aboard."""
    return any(table.active(kind, side) for kind in (Group, Launch, Salvo)) or any(
        _has_missiles(ship)
        or ((ship.design.hangars or ship.design.bays) and table.carried_by(ship))
        for ship in table.active(Ship, side)
    )


def _has_missiles(ship: Ship) -> bool:
    return any(
        ship.shots.get(store_of(ship, key) or key, 1) for key in used_in(ship.design, Step.SALVOS)
    )


def _is_drifting_off(table: Table, ship: Ship) -> bool:
    """Whether it has no thrust, and must mend it now to coast a turn (S9) and then brake."""
    inches = min(_TURNS_ADRIFT, table.last_turn - table.turn) * ship.speed
    return not (thrust(table, ship) or table.holds(advance(ship.at, ship.course, inches)))
