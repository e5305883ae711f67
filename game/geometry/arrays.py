"""Straight legs against circles and half-discs, many at once. `paths` judges one path at a time.

A point is a complex number, x + iy, in inches, and a heading is one of length 1. Every argument
may be an array. They broadcast together, and the result has the shape that they broadcast to.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.geometry.plane import EPSILON

Points = NDArray[Any] | complex
Inches = NDArray[Any] | float


def nearest_distances(starts: Points, ends: Points, point: Points) -> NDArray[np.float64]:
    """How close each leg comes to a point. A leg may have no length."""
    leg, offset = np.subtract(ends, starts), np.subtract(point, starts)
    share = (offset * leg.conj()).real / np.maximum(leg.real**2 + leg.imag**2, EPSILON**2)
    gaps: NDArray[np.float64] = np.abs(offset - leg * np.minimum(np.maximum(share, 0), 1))
    return gaps


def touch_circle(starts: Points, ends: Points, centre: Points, radius: Inches) -> NDArray[np.bool_]:
    """Whether each leg touches a circle, its edge included."""
    return nearest_distances(starts, ends, centre) < radius + EPSILON


def touch_half_disc(
    starts: Points, ends: Points, centre: Points, heading: Points, radius: Inches, behind: float = 0
) -> NDArray[np.bool_]:
    """Whether each leg touches the half of a disc that lies towards a heading, edges included.

    `behind` moves the straight edge back by that many inches, to leave room for error.
    """
    first, last = (np.subtract(at, centre) * np.conj(heading) for at in (starts, ends))
    edge, leg = -behind - EPSILON, last - first
    first_in, last_in = first.real > edge, last.real > edge
    # Only the part of a leg that is ahead of the straight edge can touch.
    cut = first + leg * ((edge - first.real) / np.where(first_in == last_in, 1, leg.real))
    ahead = np.where(first_in, first, cut), np.where(last_in, last, cut)
    touched: NDArray[np.bool_] = (first_in | last_in) & touch_circle(*ahead, 0, radius)
    return touched
