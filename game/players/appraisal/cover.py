"""What rocks hide and dust obscures (N2, N4), for many places at once, and the way round.

Points are complex numbers in inches. Arrays broadcast together, as in `game.geometry.arrays`.
"""

import numpy as np

from game.geometry.arrays import Points, nearest_distances
from game.geometry.detours import way_round
from game.geometry.paths import Ring, length
from game.geometry.plane import EPSILON, Point, between, distance
from game.model.table import Table
from game.odds.fire import mean_score
from game.players.appraisal.move_arrays import Array
from game.rules.terrain.dust import SIGHTING
from game.rules.terrain.kinds import terrain_rule
from game.rules.terrain.sight import rocks

_THROUGH_DUST = 0.75 * mean_score(SIGHTING)
"""The share of gunfire that tells through dust: it must find its target, and then its screens."""
_BERTH = 1.5
"""The inches by which a ship means to clear a rock."""
_LONGEST_DETOUR = 60


def hidden(table: Table, starts: Points, ends: Points) -> Array:
    """Whether a rock lies across each line."""
    blocked = np.zeros(np.broadcast(starts, ends).shape, bool)
    for centre, radius in rocks(table):
        blocked |= nearest_distances(starts, ends, complex(*centre)) < radius - 2 * EPSILON
    return blocked


def exposure(table: Table, starts: Points, ends: Points) -> Array:
    """About what share of the gunfire along each line gets through, in either direction."""
    dusty = _in_dust(table, starts) | _in_dust(table, ends)
    shares: Array = np.where(dusty, _THROUGH_DUST, 1) * ~hidden(table, starts, ends)
    return shares


def _in_dust(table: Table, at: Points) -> Array:
    inside = np.zeros(np.shape(at), bool)
    for piece in table.terrain:
        if terrain_rule(piece).obscures:
            inside |= np.abs(at - complex(*piece.at)) < piece.radius
    return inside


def shadows(table: Table, eye: Point, inches: float) -> list[Point]:
    """The places just behind the rocks that are within so many inches of a point."""
    return [
        between(eye, centre, 1 + (radius + 0.25) / gap)
        for centre, radius in rocks(table)
        if 0 < (gap := distance(eye, centre)) < inches + radius
    ]


def unfolded(table: Table, start: Point, goal: Point) -> complex | None:
    """Where a goal would lie if a ship's way round the rocks were pulled straight.

    To steer for that point is to set off the right way. It is None if nothing is in the way.
    """
    for berth in (_BERTH, _BERTH / 4):  # A narrow gap is better than none.
        discs = [
            Ring(centre, min(radius + berth, room))
            for centre, radius in rocks(table)
            if (room := min(distance(start, centre), distance(goal, centre)) - 0.05) > 0
        ]
        most = distance(start, goal) + _LONGEST_DETOUR
        if path := way_round(start, goal, discs, table.holds, most):
            leg = complex(*path[1]) - complex(*start)
            return complex(*start) + leg / abs(leg) * length(path) if len(path) > 2 else None
    return None
