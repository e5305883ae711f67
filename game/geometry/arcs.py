"""The six 60° arcs around something that has a course."""

import math
from enum import StrEnum

from game.geometry.plane import EPSILON, Point, distance


class Arc(StrEnum):
    """Clockwise from the bow."""

    F = "F"
    FS = "FS"
    AS = "AS"
    A = "A"
    AP = "AP"
    FP = "FP"

    @property
    def is_front(self) -> bool:
        return self in (Arc.FP, Arc.F, Arc.FS)


ALL_ARCS = tuple(Arc)


def bearing(origin: Point, course: float, point: Point) -> float:
    """Degrees from the bow to a point, -180 to 180, positive to starboard. The centre is at 0."""
    if distance(origin, point) < EPSILON:
        return 0.0
    angle = math.degrees(math.atan2(point[1] - origin[1], point[0] - origin[0]))
    return (270 - 30 * course - angle) % 360 - 180


def arc_of(origin: Point, course: float, point: Point) -> Arc:
    """The arc that holds a point. One on the line between two is in the arc nearer the bow."""
    angle = bearing(origin, course, point)
    arcs_from_bow = int((abs(angle) + 30 - EPSILON) // 60)
    return ALL_ARCS[arcs_from_bow if angle > 0 else -arcs_from_bow]
