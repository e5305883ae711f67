"""Taut strings, followed backwards: from where they enter a target's ring, outwards."""

import heapq
import math
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from game.geometry.arcs import Arc, bearing
from game.geometry.plane import Point, advance, distance
from game.odds.planning.bends import Bend, crossings, direction, outwards
from game.odds.planning.obstacles import BARRED, CLEARANCE, MOST_AVOIDED, Leg, Obstacles

MOST_ROUTES = 1500
"""Bounds the work on a table that is crowded with defenders."""


class Route(NamedTuple):
    """As far out as the point at which it joins a bend."""

    bend: Bend
    heading: float
    length: float
    met: int
    arc: Arc | None
    """F for any front arc and A for any aft one. None at the target's centre."""
    avoided: int = 0
    """The defenders that it has bent round."""
    inner: "Route | None" = None


Priority = Callable[[Route], tuple[float, ...] | None]
"""Lowest first, and never lower further out. None for a route that is of no use."""


def routes(obstacles: Obstacles, priority: Priority) -> Iterator[Route]:
    """Each route, unless another gets to the same place as soon, past no other defenders."""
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
        rivals = kept.setdefault((route.bend, route.heading), [])
        if any(_as_good(rival, route) for rival in rivals):
            continue
        rivals.append(route)
        left -= 1
        yield route
        for leg in obstacles.legs(route.bend):
            add(extended(obstacles, route, leg))


def extended(obstacles: Obstacles, route: Route, leg: Leg) -> Route | None:
    """On round its bend and along a leg, unless that is barred or makes a bend pointless."""
    bend = route.bend
    sweep = bend.sweep(route.heading, leg.heading)
    met = route.met | leg.met
    for heading, bit in obstacles.marks(bend):
        if bend.sweep(route.heading, heading) < sweep:
            met |= bit
    avoided = route.avoided | obstacles.bends.get(leg.to, 0)
    if met & (avoided | BARRED):
        return None
    length = route.length + sweep * abs(bend.radius) + leg.length
    arc = route.arc or _end_entered(obstacles, leg.heading)
    return Route(leg.to, leg.heading, length, met, arc, avoided, route)


def waypoints(route: Route, step: float) -> list[Point]:
    """In the order in which they are flown, for a route that has been extended to its start."""
    points: list[Point] = []
    while inner := route.inner:
        if inner.arc:
            points += reversed(inner.bend.corners(inner.heading, route.heading, step))
        route = inner
    if route.bend.radius:
        points.append(route.bend.point(route.heading))
    return points


def bow_direction(obstacles: Obstacles) -> float:
    return direction((0, 0), advance((0, 0), obstacles.target.course, 1))


def _end_entered(obstacles: Obstacles, heading: float) -> Arc:
    off_bow = abs(bearing((0, 0), obstacles.target.course, outwards((0, 0), heading, 1)))
    return Arc.A if off_bow > math.degrees(obstacles.abeam) - 1e-9 else Arc.F


def _entries(obstacles: Obstacles) -> Iterator[Route]:
    """A shortest path is aimed at the centre, or at an end of the stretch of ring that it wants."""
    centre, radius, _ = obstacles.ring
    yield Route(Bend(centre), 0, 0, obstacles.unavoidable, None)
    headings = [bow_direction(obstacles) + side * obstacles.abeam for side in (1, -1)]
    for ring in obstacles.rings[1 : 1 + MOST_AVOIDED]:
        headings += crossings(centre, radius, ring.centre, ring.radius + CLEARANCE)
    size = obstacles.table.size
    for side, gap in enumerate((size.width - centre[0], size.height - centre[1], *centre)):
        if gap < radius:
            spread = math.acos((gap - CLEARANCE) / radius)
            headings += [side * math.pi / 2 + spread, side * math.pi / 2 - spread]
    for heading in headings:
        point = outwards(centre, heading, radius)
        if obstacles.table.holds(point):
            last = distance(point, centre) - obstacles.contact_range
            met = (
                obstacles.met_along(
                    outwards(centre, heading, obstacles.contact_range), heading, last
                )
                & ~BARRED
            )
            for bend in (Bend(point), Bend(centre, radius), Bend(centre, -radius)):
                arc = _end_entered(obstacles, heading)
                yield Route(bend, bend.heading_at(point), last, met | obstacles.unavoidable, arc)


def _as_good(route: Route, other: Route) -> bool:
    no_worse_arc = route.arc is Arc.A or route.arc is other.arc
    return no_worse_arc and route.length <= other.length and not route.met & ~other.met
