"""The approach zone as something to steer round (B5)."""

import cmath
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.arrays import Points, touch_half_disc
from game.geometry.bends import CLEARANCE, HAIR, Bend, clearance, crossings
from game.geometry.paths import HalfDisc, first_touch
from game.geometry.plane import EPSILON, Point, advance


class ApproachZone(NamedTuple):
    """The half-disc, with its curve and its straight edge each moved out by a margin."""

    centre: complex
    bow: complex
    """This is the target's heading, and has length 1."""
    radius: float
    margin: float = CLEARANCE

    @property
    def bends(self) -> list[Bend]:
        """A taut string may follow its curve either way, and turn at either corner."""
        reach = self.radius + self.margin
        abeam = math.sqrt(reach**2 - self.margin**2)
        curves = [Bend(self._point(0), way * reach) for way in (1, -1)]
        return curves + [Bend(self._point(complex(-self.margin, y))) for y in (abeam, -abeam)]

    def met_by(self, starts: Points, ends: Points) -> NDArray[np.bool_]:
        """Whether each leg cuts into it, and does more than graze the margin."""
        margin = self.margin - HAIR - EPSILON
        return touch_half_disc(starts, ends, self.centre, self.bow, self.radius + margin, margin)

    def crossings(self, centre: Point, radius: float) -> list[Point]:
        """The points at which a circle cuts into it."""
        margin, at = self.margin - HAIR, (complex(*centre) - self.centre) / self.bow
        reach = self.radius + margin
        curve = [cmath.rect(reach, way) for way in crossings((0, 0), reach, _xy(at), radius)]
        found = [point for point in curve if point.real > -margin]
        if (squared := radius**2 - (at.real + margin) ** 2) > 0:
            edge = (complex(-margin, at.imag + side * math.sqrt(squared)) for side in (1, -1))
            found += [point for point in edge if abs(point) < reach]
        return [self._point(point) for point in found]

    def room(self, points: Points) -> NDArray[np.float64]:
        """The widest margin, in inches, that would leave each point outside. Negative inside."""
        offsets = np.subtract(points, self.centre) / self.bow
        room: NDArray[np.float64] = np.maximum(np.abs(offsets) - self.radius, -offsets.real)
        return room

    def _point(self, offset: complex) -> Point:
        """Places a point that is given in inches ahead of the target, and to port."""
        return _xy(self.centre + offset * self.bow)


def zone_to_avoid(half: HalfDisc, start: Point | None) -> ApproachZone | None:
    """Returns None if the launch starts in the zone, and so cannot avoid it."""
    zone = ApproachZone(
        complex(*half.centre), complex(*advance((0, 0), half.course, 1)), half.radius
    )
    if start is None or math.dist(start, half.centre) > half.radius + CLEARANCE:
        return zone
    if first_touch((start,), half):
        return None
    return zone._replace(margin=clearance(float(zone.room(complex(*start)))))


def _xy(point: complex) -> Point:
    return point.real, point.imag
