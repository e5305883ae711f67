"""How well a side stands on a table, in points (V3)."""

from game.model.table import Table
from game.model.units import Group, Launch, Ship, Status
from game.players.appraisal.boarding_targets import wave_chance, wave_of, wave_quarry
from game.players.appraisal.worth import prize_worth, stake
from game.rules.craft.fighter_types import FULL_GROUP
from game.rules.crew import is_manned
from game.rules.damage.hull import boxes_left
from game.rules.victory import scores

_SCORED = 0.3
"""The weight of the points already scored, against that of the strength left to score more."""
_AFLOAT = 0.2
"""The share of a ship's worth that it keeps until its last box."""
_FIGHTERS = 2
"""A fighter group is worth this many times its points, since its carrier is little without it."""
_THREAT = 0.25
"""The share of a prize's worth that is credited to launches which have yet to go for her."""
_VICTORY = 0.5
"""What winning adds, as a share of the points of all the ships."""


def standing(table: Table, side: str) -> float:
    enemy, points = table.enemy_of(side), scores(table)
    scored = 1 if table.outcome else _SCORED
    value = scored * (points[side] - points[enemy])
    value += (1 - scored) * (_strength(table, side) - _strength(table, enemy))
    if table.outcome and table.outcome.winner:
        prize = _VICTORY * sum(stake(table, ship) for ship in table.every(Ship))
        value += prize if table.outcome.winner == side else -prize
    return value


def _strength(table: Table, side: str) -> float:
    total = 0.0
    if quarry := wave_quarry(table, side):
        chance = wave_chance(table, wave_of(table, side), quarry) * (quarry.side != side)
        total += _THREAT * chance * prize_worth(table, quarry)
    for unit in table.units.values():
        if unit.side != side or unit.status is Status.DESTROYED:
            continue
        if isinstance(unit, Ship) and _counts(table, unit):
            whole = boxes_left(unit) / (unit.hull + unit.design.armour)
            total += stake(table, unit) * (_AFLOAT + (1 - _AFLOAT) * whole)
        elif isinstance(unit, Group):
            total += _FIGHTERS * unit.points * unit.fighters / FULL_GROUP
        elif isinstance(unit, Launch):
            total += unit.points
    return total


def _counts(table: Table, ship: Ship) -> bool:
    """A ship that has left is lost to its side, unless it is a prize that has got safely home."""
    return is_manned(table, ship) and (
        ship.status is not Status.LEFT or ship.side != ship.first_side
    )
