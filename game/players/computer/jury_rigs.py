"""Step 12 under Ship's Systems: when a Jury Rig is worth a free one, or an order (S9)."""

from msgspec.structs import replace

from game.geometry.plane import advance, distance
from game.model.answers import Repair, Repairs
from game.model.questions import AskJuryRigs
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.players.computer.hazards import can_coast
from game.players.computer.move_arrays import moves_of
from game.players.computer.objectives import exits
from game.players.computer.situation import Situation
from game.players.suggestions.upkeep import system_worth
from game.rules.capability import overthrust, thrust
from game.rules.damage.hull import is_disabled
from game.rules.damage.ships_systems import free_jury_rigs
from game.rules.equipment import POINT_DEFENCE, THRUST
from game.rules.repairs import repairable
from game.rules.ruleset import ruleset

_WORTH_A_FREE_ONE = 2
_WORTH_AN_ORDER = 2
_VITAL = 20
"""All on the scale of a weapon's mass."""
_TURNS_ADRIFT = 4
_OUT_OF_THE_FIGHT = 40
"""Inches from the enemy at which a ship can spare an order for any repair."""
_POINTS_A_MASS = 0.025
"""What a mass of weapon is worth over the rest of a battle, as a share of its ship's points."""


def make_jury_rigs(situation: Situation, question: AskJuryRigs) -> Repairs:
    ships = map(situation.table.ship, question.ships)
    return Repairs(
        tuple(Repair(ship.id, key) for ship in ships for key in _jury_rigs(situation, ship))
    )


def _jury_rigs(situation: Situation, ship: Ship) -> list[str]:
    table = situation.table
    gains = {system: _gain(table, ship, system) for system in repairable(table, ship)}
    ranked = sorted((key for key in gains if gains[key]), key=lambda key: -gains[key])
    free = free_jury_rigs(ship)
    # A free one is kept for a real loss, unless one more volley could disable the ship and void it.
    lapsing = not ship.jury_rigs and 4 * ship.hull_lost >= ship.hull and not is_disabled(ship)
    chosen = [key for key in ranked[:free] if lapsing or gains[key] >= _WORTH_A_FREE_ONE]
    if len(chosen) == free < len(ranked) and _can_spare_an_order(
        situation, ship, gains[ranked[free]]
    ):
        chosen.append(ranked[free])
    return chosen


def _gain(table: Table, ship: Ship, system: str) -> float:
    if system == POINT_DEFENCE and not _fears_small_things(table, ship):
        return 0
    if system == THRUST and _is_drifting_off(table, ship):
        return _VITAL
    return system_worth(ship, system) * (0.5 if ruleset(table).damage.works(ship, system) else 1)


def _is_drifting_off(table: Table, ship: Ship) -> bool:
    """With no Thrust, and so soon that it must mend it now, coast a turn (S9) and then brake."""
    turns = min(_TURNS_ADRIFT, table.last_turn - table.turn)
    end = advance(ship.at, ship.course, turns * ship.speed)
    return not (thrust(table, ship) or exits(table, ship) or table.holds(end))


def _fears_small_things(table: Table, ship: Ship) -> bool:
    enemy = table.enemy_of(ship.side)
    ships = table.active(Ship, enemy)
    if any(any(other.shots.values()) or table.carried_by(other) for other in ships):
        return True
    return bool(table.active(Group, enemy) or table.active(Launch, enemy))


def _can_spare_an_order(situation: Situation, ship: Ship, gain: float) -> bool:
    table = situation.table
    if not (thrust(table, ship) or overthrust(table, ship)):
        return True
    unbound = replace(ship, forfeited_turn=0)
    if not can_coast(table, ship, moves_of(table, unbound)):
        return False
    if situation.expert:
        values = situation.option_values[situation.ours.spans[situation.ours.ships.index(ship)]]
        return bool(values.max() - values[0] < gain * _POINTS_A_MASS * ship.points)
    gaps = (distance(ship.at, enemy.at) for enemy in table.active(Ship, situation.enemy))
    return gain >= _WORTH_AN_ORDER or min(gaps, default=0) > _OUT_OF_THE_FIGHT
