"""Points and clock courses on a plane whose y axis points up. Lengths are inches."""

import math

Point = tuple[float, float]
Path = tuple[Point, ...]

EPSILON = 1e-6
"""Lengths, and angles in degrees, that differ by less than this are equal."""

# Built on a square root, which unlike a sine is the same to the last bit on every machine.
_SINES = (0.0, 0.5, math.sqrt(3) / 2, 1.0, math.sqrt(3) / 2, 0.5)
_CLOCK_SINES = (*_SINES, *(-sine for sine in _SINES))

distance = math.dist


def within(length: float, limit: float) -> bool:
    return length < limit + EPSILON


def round_up(length: float, unit: float = 1) -> int:
    """How many whole units it takes to cover a length."""
    return max(0, math.ceil((length - EPSILON) / unit))


def turned(course: int, points: int) -> int:
    """The course after turning clockwise by some points of the clock."""
    return (course + points - 1) % 12 + 1


def advance(start: Point, course: int, length: float) -> Point:
    return (
        start[0] + _CLOCK_SINES[course % 12] * length,
        start[1] + _CLOCK_SINES[(course + 3) % 12] * length,
    )


def between(start: Point, end: Point, fraction: float) -> Point:
    return (start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction)


def towards(start: Point, goal: Point, limit: float) -> Point:
    """The point nearest the goal that is no further than the limit from the start."""
    gap = distance(start, goal)
    return goal if gap <= limit else between(start, goal, limit / gap)
