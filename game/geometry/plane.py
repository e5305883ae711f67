"""Points and clock courses on a plane whose y axis points up. Lengths are inches."""

import math

Point = tuple[float, float]
Path = tuple[Point, ...]

EPSILON = 1e-6
"""Lengths, and angles in degrees, that differ by less than this are equal."""

# Built on a square root, which unlike a sine is the same to the last bit on every machine.
_SINES = (0.0, 0.5, math.sqrt(3) / 2, 1.0, math.sqrt(3) / 2, 0.5)
_CLOCK_SINES = (*_SINES, *(-sine for sine in _SINES))
_DIGITS = 10
"""Other angles and sines are rounded to this many places, so that machines agree on them too."""

distance = math.dist


def within(length: float, limit: float) -> bool:
    return length < limit + EPSILON


def round_up(length: float, unit: float = 1) -> int:
    """How many whole units it takes to cover a length."""
    return math.ceil((length - EPSILON) / unit) if length > EPSILON else 0


def turned(course: float, points: int) -> int:
    """The point of the clock that is reached by turning clockwise from the nearest to a course."""
    return (int(course + 0.5) + points - 1) % 12 + 1


def clock_reading(course: float) -> float:
    """A course as a clock shows it, from 1 up to 13. A whole one is an `int`."""
    reading = round((round(course, _DIGITS) - 1) % 12 + 1, _DIGITS)
    return int(reading) if reading.is_integer() else reading


def clock_text(course: float) -> str:
    """A course to a tenth of a point: `3` or `10.9`."""
    return str(clock_reading(round(course, 1)))


def nearest_point(course: float) -> int:
    """The point of the clock nearest a course. From halfway it is the later one."""
    return turned(course, 0)


def points_between(course: float, other: float) -> float:
    """The shorter turn from one course to another: over -6 and up to 6, positive clockwise."""
    return 6 - (course - other + 6) % 12


def course_between(start: Point, end: Point) -> float:
    return clock_reading(math.atan2(end[0] - start[0], end[1] - start[1]) * 6 / math.pi)


def advance(start: Point, course: float, length: float) -> Point:
    if (point := int(course)) == course:
        across, up = _CLOCK_SINES[point % 12], _CLOCK_SINES[(point + 3) % 12]
    else:
        angle = course * math.pi / 6
        across, up = round(math.sin(angle), _DIGITS), round(math.cos(angle), _DIGITS)
    return start[0] + across * length, start[1] + up * length


def between(start: Point, end: Point, fraction: float) -> Point:
    return (start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction)


def towards(start: Point, goal: Point, limit: float) -> Point:
    """The point nearest the goal that is no further than the limit from the start."""
    gap = distance(start, goal)
    return goal if gap <= limit else between(start, goal, limit / gap)
