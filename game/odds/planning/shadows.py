"""The wedges that rocks cut out of defenders' rings, in which a launch is not engaged (N2)."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.bends import HAIR, TERRAIN_CLEARANCE, clearance, crossings
from game.geometry.discs import shadow_edges
from game.geometry.paths import Ring
from game.geometry.plane import EPSILON, Point, distance

Places = NDArray[np.complex128]
"""Each is a point of the table, x + iy, in inches."""


class ShadowEdge(NamedTuple):
    """One straight side of a shadow. A point is so many inches inside it as `depth` says."""

    inwards: complex
    offset: float

    def depth(self, point: complex) -> float:
        return (point * self.inwards.conjugate()).real - self.offset

    def crossings(self, centre: Point, radius: float) -> list[float]:
        """The directions, from a circle's centre, in which it crosses this side's line."""
        if abs(depth := self.depth(complex(*centre))) >= radius:
            return []
        return [cmath.phase(self.inwards) + way * math.acos(-depth / radius) for way in (1, -1)]


class Shadow(NamedTuple):
    """It lies between two lines of sight, and beyond the chord that joins them across the rock."""

    left: ShadowEdge
    right: ShadowEdge
    chord: ShadowEdge

    def depth(self, point: complex) -> float:
        return min(side.depth(point) for side in self)


class ShadedRing(NamedTuple):
    """A defender's ring, less its shadows. Both already leave a launch its clearance."""

    centre: Point
    radius: float
    shadows: list[Shadow]

    def covers(self, point: complex) -> bool:
        if abs(point - complex(*self.centre)) > self.radius - HAIR:
            return False
        return not self.hides(point)

    def hides(self, point: complex) -> bool:
        return any(shadow.depth(point) > -HAIR for shadow in self.shadows)

    def corners(self) -> Iterator[Point]:
        """Where the edge of a shadow meets the ring, which is where a taut string may turn."""
        for shadow in self.shadows:
            others = [other for other in self.shadows if other is not shadow]
            for way in (way for edge in shadow[:2] for way in edge.crossings(*self[:2])):
                at = complex(*self.centre) + cmath.rect(self.radius, way)
                if shadow.depth(at) > -HAIR and all(other.depth(at) < 0 for other in others):
                    yield at.real, at.imag

    def edge_crossings(self, centre: Point, radius: float, deeper: float = 0) -> list[float]:
        """The directions, from a circle's centre, in which it may pass into a shadow."""
        edges = (edge for shadow in self.shadows for edge in shadow[:2])
        moved = (ShadowEdge(inwards, offset + deeper) for inwards, offset in edges)
        return [way for edge in moved for way in edge.crossings(centre, radius)]

    def covered_points(self, centre: Point, radius: float) -> list[Point]:
        """A point of each stretch of a circle that is in range and in sight."""
        ways = crossings(centre, radius, *self[:2]) + self.edge_crossings(centre, radius)
        ways = sorted(way % math.tau for way in ways) or [0.0]
        middles = (
            sum(ends) / 2 for ends in zip(ways, [*ways[1:], ways[0] + math.tau], strict=True)
        )
        points = (complex(*centre) + cmath.rect(radius, way) for way in middles)
        return [(at.real, at.imag) for at in points if self.covers(at)]


def shadows_in(ring: Ring, rocks: Sequence[Ring], start: Point | None) -> list[Shadow]:
    """Finds the shadows that begin in a ring, each narrowed as far as the start allows."""
    eye, found = complex(*ring.centre), []

    def edge(inwards: complex) -> ShadowEdge:
        side = _side(inwards, eye)
        room = side.depth(complex(*start)) if start else math.inf
        return ShadowEdge(inwards, side.offset + clearance(room, TERRAIN_CLEARANCE))

    for rock in rocks:
        if rock.radius <= distance(ring.centre, rock.centre) < math.hypot(ring.radius, rock.radius):
            (grazed, right), (_, left) = shadow_edges(ring.centre, rock)
            away = complex(*rock.centre) - eye
            chord = _side(away / abs(away), complex(*grazed))
            found.append(Shadow(edge(complex(*left) * -1j), edge(complex(*right) * 1j), chord))
    return found


class Shade:
    """The shadows of several rings, laid out to judge many legs at once."""

    def __init__(self, rings: Sequence[ShadedRing]) -> None:
        most = max(len(ring.shadows) for ring in rings)
        # A ring with fewer shadows than the most repeats some. Shape (3, most, rings, 2).
        sides = np.array([(ring.shadows * most)[:most] for ring in rings]).transpose(2, 1, 0, 3)
        self._inwards, self._offsets = sides[..., 0].conj(), sides[..., 1].real - HAIR - EPSILON
        self._centres = np.array([complex(*ring.centre) for ring in rings])
        self._radii = np.array([ring.radius - HAIR for ring in rings])

    def hides(
        self, rings: NDArray[np.intp], starts: Places, ways: Places, lengths: NDArray[np.float64]
    ) -> NDArray[np.bool_]:
        """Whether each leg is in shadow for as long as it is within the ring of that index.

        A leg touches its ring, crosses no rock, and has a way of length 1. All have shape (legs,).
        """
        centres = (self._centres[rings] - starts) * ways.conj()
        half = np.sqrt(np.maximum(self._radii[rings] ** 2 - centres.imag**2, 0))
        hidden_to, end = (
            np.maximum(centres.real - half, 0),
            np.minimum(centres.real + half, lengths),
        )
        inwards = self._inwards[..., rings]
        depths, slopes = (starts * inwards).real - self._offsets[..., rings], (ways * inwards).real
        cuts = -depths / np.where(slopes == 0, HAIR**2, slopes)
        # These are the inches along each leg between which it is in each shadow.
        firsts = np.where(slopes >= 0, cuts, -np.inf).max(axis=0)
        lasts = np.where(slopes >= 0, np.inf, cuts).min(axis=0)
        for _ in firsts:
            hidden_to = np.where(firsts <= hidden_to, lasts, -np.inf).max(axis=0)
        hidden: NDArray[np.bool_] = hidden_to >= end
        return hidden

    def in_clearance(self, points: Places) -> NDArray[np.bool_]:
        """Whether each point is hidden within a ring, but by less than the clearance."""
        depths = (points[:, None, None, None] * self._inwards).real - self._offsets
        in_range = np.abs(points[:, None] - self._centres) < self._radii
        deepest = np.where(depths[:, 2] > 0, depths[:, :2].min(axis=1), -np.inf).max(axis=1)
        close: NDArray[np.bool_] = (in_range & (deepest < 0) & (deepest > -TERRAIN_CLEARANCE)).any(
            axis=1
        )
        return close


def _side(inwards: complex, through: complex) -> ShadowEdge:
    return ShadowEdge(inwards, (through * inwards.conjugate()).real)
