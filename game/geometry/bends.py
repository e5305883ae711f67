"""The geometry of taut strings: bends, and the straight legs between them. Angles are radians."""

import math
from typing import NamedTuple

from game.geometry.plane import EPSILON, Point

HAIR = 1e-7
"""Lets a leg touch the ring that it is tangent to."""
CLEARANCE = 0.011
"""A path keeps so many inches from every boundary: 0.01, and a little for rounding."""

TERRAIN_CLEARANCE = 0.002
"""Rocks and shadows are passed so much more closely, since the rules' own way round grazes them."""


class Bend(NamedTuple):
    """A circle, and the way round it. With a radius of 0, it is a point."""

    centre: Point
    radius: float = 0.0
    """It is in inches, and positive for anticlockwise."""

    def point(self, heading: float, stretch: float = 1) -> Point:
        """Where something that follows the bend has this heading."""
        reach = self.radius * stretch
        x, y = self.centre
        return x + reach * math.sin(heading), y - reach * math.cos(heading)

    def heading_at(self, point: Point) -> float:
        """The heading where the bend is nearest to a point."""
        return direction(self.centre, point) + math.copysign(math.pi / 2, self.radius)

    def sweep(self, heading: float, to: float) -> float:
        """How far round the bend it is from one heading to another."""
        turn = to - heading if self.radius > 0 else heading - to
        return max(0, (turn + HAIR) % math.tau - HAIR) if self.radius else 0.0

    def corners(self, heading: float, to: float, step: float) -> list[Point]:
        """Waypoints that go round the outside of the bend, turning at most a step at each."""
        sweep = self.sweep(heading, to)
        count = max(1, math.ceil(sweep / step))
        turn = math.copysign(sweep / count, self.radius)
        stretch = 1 / math.cos(turn / 2)
        return [self.point(heading + (index + 0.5) * turn, stretch) for index in range(count)]


def clearance(room: float, most: float = CLEARANCE) -> float:
    """As much of the clearance as is left to a launch that starts this far outside a boundary."""
    return min(room, most) if room >= EPSILON else most


def direction(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def tangent(start: Bend, end: Bend) -> tuple[float, float] | None:
    """The heading and length of the leg from one bend to another, if there is one."""
    gap, offset = math.dist(start.centre, end.centre), end.radius - start.radius
    if not gap or gap < abs(offset) - HAIR:
        return None
    length = math.sqrt(max(0, gap * gap - offset * offset))
    return direction(start.centre, end.centre) - math.atan2(offset, length), length


def crossings(centre: Point, radius: float, other: Point, other_radius: float) -> list[float]:
    """The directions, from the first centre, in which two circles cross."""
    gap = math.dist(centre, other)
    if not abs(radius - other_radius) < gap < radius + other_radius:
        return []
    cosine = (gap * gap + radius * radius - other_radius * other_radius) / (2 * gap * radius)
    spread = math.acos(max(-1, min(1, cosine)))
    return [direction(centre, other) + side * spread for side in (1, -1)]


def outwards(centre: Point, heading: float, length: float) -> Point:
    return centre[0] + length * math.cos(heading), centre[1] + length * math.sin(heading)
