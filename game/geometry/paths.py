"""Paths of straight legs, and where they meet rings."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

lazy import pymunk
lazy from pymunk.autogeometry import to_convex_hull

from game.geometry.plane import EPSILON, Path, Point, advance, between, distance


class Ring(NamedTuple):
    centre: Point
    radius: float


class HalfDisc(NamedTuple):
    """The half of a disc that lies towards a course."""

    centre: Point
    radius: float
    course: float


def length(path: Path) -> float:
    return math.fsum(map(distance, path, path[1:], strict=False))


def split(path: Path, along: float) -> tuple[Path, Path]:
    """The path up to a distance along it, and the rest. Both hold the point of the cut."""
    for index, (start, end) in enumerate(pairwise(path), 1):
        leg = distance(start, end)
        if along < leg:
            cut = between(start, end, max(along, 0) / leg)
            return (*path[:index], cut), (cut, *path[index:])
        along -= leg
    return path, path[-1:]


def convex_hull(points: list[Point]) -> list[Point]:
    """The corners of the smallest convex shape that holds the points, in order round it."""
    return [(x, y) for x, y in to_convex_hull(points, EPSILON)[:-1]]


def nearest_distance(path: Path, point: Point) -> float:
    """How close a path comes to a point."""
    legs = (_placed(pymunk.Segment(None, *leg, 0)) for leg in _legs(path))
    return min((leg.point_query(point).distance for leg in legs), default=distance(path[0], point))


def inside(point: Point, centre: Point, radius: float) -> bool:
    """Whether a point is in a ring or on it."""
    return _ring(radius).point_query(_from(centre, point)).distance < EPSILON


@lru_cache(maxsize=256)
def entering(path: Path, centre: Point, radius: float) -> Path | None:
    """The path as far as it first crosses into a ring from outside, if it ever does."""
    for index, (start, end) in enumerate(pairwise(path), 1):
        if inside(start, centre, radius):
            continue
        leg = _from(centre, start), _from(centre, end)
        # The exact ring gives the exact point; the padded one catches tangents.
        hit = _ring(radius).segment_query(*leg) or _ring(radius + EPSILON).segment_query(*leg)
        if hit:
            return (*path[:index], between(start, end, hit.alpha))
    return None


def rings_met(path: Path, rings: Mapping[str, Ring]) -> dict[str, float]:
    """How far along the path it first touches each ring that it meets, in the order given."""
    legs = [(start, end, distance(start, end)) for start, end in _legs(path)]
    met = {}
    for name, (centre, radius) in rings.items():
        reach, flown = radius + EPSILON, 0.0
        if distance(path[0], centre) < reach:
            met[name] = 0.0
            continue
        for start, end, leg in legs:
            near = distance(start, centre) + distance(end, centre) <= leg + 2 * reach
            if hit := near and _ring(reach).segment_query(_from(centre, start), _from(centre, end)):
                met[name] = flown + hit.alpha * leg
                break
            flown += leg
    return met


@lru_cache(maxsize=256)
def first_touch(path: Path, half: HalfDisc) -> Point | None:
    """Where a path first touches a half-disc, its edges included, if it ever does."""
    # A half-disc is the overlap of a circle and a box, so a leg is in it once it is in both.
    shapes = _ring(half.radius + EPSILON), _front_box(half.radius, half.course)
    for start, end in _legs(path) or [(path[0], path[0])]:
        first, last = _from(half.centre, start), _from(half.centre, end)
        hits = [hit for shape in shapes if (hit := shape.segment_query(first, last))]
        if len(hits) == len(shapes):
            share = max(hit.alpha for hit in hits)
            at = between(first, last, share)
            if all(shape.point_query(at).distance < EPSILON / 1000 for shape in shapes):
                return between(start, end, share)
    return None


def _legs(path: Path) -> list[tuple[Point, Point]]:
    return [(start, end) for start, end in pairwise(path) if start != end]


def _from(centre: Point, point: Point) -> Point:
    return point[0] - centre[0], point[1] - centre[1]


def _placed(shape: pymunk.Shape) -> pymunk.Shape:
    """A shape that belongs to no space, made ready for queries."""
    shape.update(pymunk.Transform.identity())
    return shape


@lru_cache(maxsize=64)
def _ring(radius: float) -> pymunk.Shape:
    return _placed(pymunk.Circle(None, radius))


@lru_cache(maxsize=64)
def _front_box(radius: float, course: float) -> pymunk.Shape:
    """It covers the front of a ring at the origin, and has the ring's beam for an edge."""
    corners = [
        advance(advance((0, 0), course, ahead), course + 3, abeam)
        for ahead in (-EPSILON, 2 * radius)
        for abeam in (-2 * radius, 2 * radius)
    ]
    return _placed(pymunk.Poly(None, corners))
