"""Taut strings, followed backwards: from where they enter a target's ring, outwards."""

import heapq
import math
from collections.abc import Callable, Iterator
from itertools import compress, count
from typing import NamedTuple

from game.geometry.bends import CLEARANCE, Bend, crossings, direction, outwards
from game.geometry.plane import Point
from game.odds.planning.obstacles import BARRED, Leg, Obstacles

MOST_ROUTES = 1500
"""Bounds the work on a table that is crowded with defenders."""
_JUST_INSIDE = 0.002
"""A last waypoint this many inches inside the ring is still inside once it is rounded."""


class Route(NamedTuple):
    """It runs from the target's ring as far out as the point at which it joins a bend."""

    bend: Bend
    heading: float
    length: float
    met: int
    avoided: int = 0
    """These are the bits of what it has bent round."""
    inner: Route | None = None


Priority = Callable[[Route], tuple[float, ...] | None]
"""Lowest first, and never lower further out. None for a route that is of no use."""


def routes(obstacles: Obstacles, priority: Priority) -> Iterator[Route]:
    """Yields each route, unless another gets to the same place as soon, past nothing more."""
    waiting: list[tuple[tuple[float, ...], int, Route]] = []
    order = count()

    def add(route: Route | None) -> None:
        if route and (key := priority(route)):
            heapq.heappush(waiting, (key, next(order), route))

    for entry in _entries(obstacles):
        add(entry)
    kept: dict[tuple[Bend, float], list[Route]] = {}
    left = MOST_ROUTES
    while waiting and left:
        route = heapq.heappop(waiting)[-1]
        # At a point, a route may turn any way, so its heading does not matter.
        rivals = kept.setdefault((route.bend, route.heading if route.bend.radius else 0), [])
        if any(_as_good(rival, route) for rival in rivals):
            continue
        rivals.append(route)
        left -= 1
        yield route
        for leg in obstacles.legs(route.bend):
            add(extended(obstacles, route, leg))


def extended(obstacles: Obstacles, route: Route, leg: Leg) -> Route | None:
    """Goes on round its bend and along a leg, unless that is barred or makes a bend pointless."""
    bend = route.bend
    met, avoided = route.met | leg.met, route.avoided | obstacles.bends.get(leg.to, 0)
    if met & (barred := avoided | BARRED):
        return None
    sweep = bend.sweep(route.heading, leg.heading)
    for heading, bit in obstacles.marks(bend):
        if bit & ~met and bend.sweep(route.heading, heading) < sweep:
            met |= bit
            if bit & barred:
                return None
    length = route.length + sweep * abs(bend.radius) + leg.length
    return Route(leg.to, leg.heading, length, met, avoided, route)


def waypoints(obstacles: Obstacles, route: Route, step: float, round_rocks: bool) -> list[Point]:
    """In the order in which they are flown, for a route that has been extended to its start.

    Without `round_rocks`, the bends round rocks are left for the rules to find (N2).
    """
    points: list[Point] = []
    last = route
    while inner := route.inner:
        if inner.bend != obstacles.centre and (round_rocks or not obstacles.is_rock(inner.bend)):
            points += reversed(inner.bend.corners(inner.heading, route.heading, step))
        last, route = route, inner
    if route.bend.radius:
        points.append(route.bend.point(route.heading))
    if obstacles.rock_in_ring:  # The rules would steer round it, on their way to the centre.
        centre, aimed = obstacles.target.at, route.bend == obstacles.centre
        way = last.heading if aimed else direction(centre, route.bend.point(route.heading))
        points.append(outwards(centre, way, obstacles.contact_range - _JUST_INSIDE))
    return points


def _entries(obstacles: Obstacles) -> Iterator[Route]:
    """A shortest path is aimed at the centre, or at an end of the stretch of ring that it wants."""
    centre, radius, _ = obstacles.ring
    yield Route(obstacles.centre, 0, 0, obstacles.unavoidable)
    headings = [obstacles.bow + side * obstacles.abeam for side in (1, -1)]
    for ring in obstacles.avoided:
        headings += crossings(centre, radius, ring.centre, ring.radius + CLEARANCE)
        if ring.bit == BARRED:  # A way in that hugs a rock may be hidden all the way.
            headings += crossings(centre, obstacles.contact_range - _JUST_INSIDE, *ring[:2])
        if shaded := obstacles.shaded.get(ring.bit):
            edges = shaded.edge_crossings(centre, radius, CLEARANCE)
            points_on = (complex(*outwards(centre, heading, radius)) for heading in edges)
            headings += compress(edges, map(shaded.hides, points_on))
    size = obstacles.table.size
    for side, gap in enumerate((size.width - centre[0], size.height - centre[1], *centre)):
        if gap < radius:
            spread = math.acos((gap - CLEARANCE) / radius)
            headings += [side * math.pi / 2 + spread, side * math.pi / 2 - spread]
    points = [Bend(outwards(centre, heading, radius)) for heading in headings]
    for leg in obstacles.entries(points):
        met = leg.met | obstacles.unavoidable
        for bend in (leg.to, Bend(centre, radius), Bend(centre, -radius)):
            yield Route(bend, bend.heading_at(leg.to.centre), leg.length, met)


def _as_good(route: Route, other: Route) -> bool:
    return route.length <= other.length and not route.met & ~other.met
