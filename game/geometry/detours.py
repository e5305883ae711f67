"""The shortest way round solid discs."""

import heapq
import math
from collections.abc import Callable, Sequence
from itertools import count

from game.geometry.bends import Bend, tangent
from game.geometry.discs import crosses
from game.geometry.paths import Ring, length
from game.geometry.plane import Path, Point, distance

_STEP = math.radians(10)
"""A bend is flown as legs that each turn this much, which is a 400th longer than the curve."""
_PLACES = 9
"""Corners are rounded to this many decimals, since sines differ a little between machines."""


def way_round(
    start: Point, end: Point, discs: Sequence[Ring], allowed: Callable[[Point], bool], most: float
) -> Path | None:
    """The shortest path that crosses no disc and turns only at allowed points.

    It is None if there is none that is at most `most` inches long, unless the straight line is
    clear. The search follows tangents from bend to bend, the most promising first (A*).
    """
    if not any(crosses((start, end), disc) for disc in discs):
        return start, end
    if not (allowed(start) and allowed(end)):
        return None
    near = [
        d
        for d in discs
        if distance(start, d.centre) + distance(d.centre, end) < most + 2 * d.radius
    ]
    goal = Bend(end)
    bends = [goal, *(Bend(disc.centre, way * disc.radius) for disc in near for way in (1, -1))]
    order = count()
    # An entry has a lower bound, a tie-break, the checked path, its next legs and their bend.
    waiting: list[tuple[float, int, Path, Path, Bend, float]] = [
        (0, 0, (start,), (), Bend(start), 0)
    ]
    reached = set()
    while waiting:
        *_, path, onward, bend, heading = heapq.heappop(waiting)
        legs = (path[-1], *onward)
        if (bend, heading) in reached or not all(map(allowed, onward)):
            continue
        if any(crosses(legs, disc) for disc in near):
            continue
        reached.add((bend, heading))
        path += onward
        if bend == goal:
            return (*path[:-1], end)
        for further in bends:
            if line := tangent(bend, further):
                corners = bend.corners(heading, line[0], _STEP) if bend.radius else []
                points = (*corners, further.point(line[0]))
                onward = tuple((round(x, _PLACES), round(y, _PLACES)) for x, y in points)
                if (bound := length((*path, *onward, end))) <= most:
                    heapq.heappush(waiting, (bound, next(order), path, onward, further, line[0]))
    return None
