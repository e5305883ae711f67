"""Being in an area at the end, to hold it or to deny it to the enemy (V2)."""

import numpy as np

from game.geometry.plane import distance
from game.model.scenario import Area
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.cover import unfolded
from game.players.appraisal.helms import helm
from game.players.appraisal.move_arrays import Array, Poses
from game.players.appraisal.objectives import exits, is_protected
from game.rules.capability import thrust

_SPARE_TURNS = 6
"""To deny an area, a ship sets off this many turns before it would have to at a steady pace."""
_PULL = 0.02
_THERE = 0.5
"""These are shares of a ship's points: for each inch short, and for being there at the end."""


def area_for(table: Table, ship: Ship) -> Area | None:
    """The area that it is time for a ship to make for. Ships take its side's areas in turn."""
    if not any(side.goals for side in table.sides):
        return None
    own, enemy = (
        [goal.hold for goal in table.side(side).goals if goal.hold]
        for side in (ship.side, table.enemy_of(ship.side))
    )
    if not (areas := own or enemy) or exits(table, ship):
        return None
    friends = [friend.id for friend in table.active(Ship, ship.side)]
    if is_protected(table, ship) and len(friends) > 1:
        return None
    area = areas[friends.index(ship.id) % len(areas)]
    turns = distance(ship.at, area.at) / max(1, thrust(table, ship))
    return area if own or table.last_turn - table.turn <= turns + _SPARE_TURNS else None


def holding(table: Table, ship: Ship, ends: Poses) -> Array:
    """What each order is worth in points, for the area that it nears. Shape (orders,)."""
    if not (area := area_for(table, ship)):
        return np.zeros(len(ends.at))
    centre, rating = complex(*area.at), max(1, thrust(table, ship))
    if table.turn >= table.last_turn:
        there: Array = _THERE * ship.points * (np.abs(ends.at - centre) <= area.radius)
        return there
    aim = unfolded(table, ship.at, area.at) or centre
    # It judges by where it could pull up, so that it slows in time.
    rest = ends.ahead(1) + ends.heading * ends.speed * np.maximum(0, ends.speed / rating - 2) / 2
    short = np.maximum(0, np.abs(rest - aim) - area.radius / 2)
    astray = helm(table).astray(ends, aim - ends.at)
    value: Array = -_PULL * ship.points * (short + np.minimum(short, 2 * rating) * astray)
    return value
