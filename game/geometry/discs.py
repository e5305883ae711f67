"""Solid discs: the lines that cross them, and the shadows that they cast. Grazing is a miss."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

lazy from pymunk import Vec2d

from game.geometry.bends import Bend, tangent
from game.geometry.paths import Ring, entering, inside, length
from game.geometry.plane import EPSILON, Path, Point, between, distance


def crossed_at(path: Path, disc: Ring) -> float | None:
    """How far along a path it first gets inside a disc, if it ever does."""
    core, flown = disc.radius - 2 * EPSILON, 0.0  # `inside` and `entering` add one back.
    for leg in list(pairwise(path)) or [(at, at) for at in path]:
        inches = distance(*leg)
        # Most legs are so far off that going by way of the centre would add over a diameter.
        if distance(leg[0], disc.centre) + distance(disc.centre, leg[1]) < inches + 2 * disc.radius:
            if inside(leg[0], disc.centre, core):
                return flown
            if way_in := entering(leg, disc.centre, core):
                return flown + length(way_in)
        flown += inches
    return None


def crosses(path: Path, disc: Ring) -> bool:
    """Whether a path, which may be a single point, gets inside a disc."""
    return crossed_at(path, disc) is not None


def shadow_edges(eye: Point, disc: Ring) -> Iterator[tuple[Point, Point]]:
    """Finds where a line of sight grazes each side of a disc, and that line's direction."""
    for way in (1, -1):
        bend = Bend(disc.centre, way * disc.radius)
        if line := tangent(Bend(eye), bend):
            yield bend.point(line[0]), (math.cos(line[0]), math.sin(line[0]))


def first_seen(path: Path, ring: Ring, discs: Sequence[Ring]) -> float | None:
    """How far along a path it is first both within a ring and in sight of the ring's centre."""
    eye, reach = ring
    near = [disc for disc in discs if distance(eye, disc.centre) < reach + disc.radius]
    edges = [Vec2d(*way) for disc in near for _, way in shadow_edges(eye, disc)]
    flown = 0.0
    for start, end in list(pairwise(path)) or [(path[0], path[0])]:
        # A leg can come into view only at its start, at the ring, or at the edge of a shadow.
        leg, offset, inches = Vec2d(*end) - start, Vec2d(*eye) - start, distance(start, end)
        shares = [0.0, *(offset.cross(edge) / leg.cross(edge) for edge in edges if leg.cross(edge))]
        if way_in := entering((start, end), eye, reach):
            shares.append(length(way_in) / inches)
        for share in sorted(share for share in shares if 0 <= share <= 1):
            at = between(start, end, share)
            if inside(at, eye, reach + EPSILON) and not any(crosses((eye, at), d) for d in near):
                return flown + share * inches
        flown += inches
    return None
