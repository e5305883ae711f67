"""Circles on the table that may be far larger than the screen."""

import math

from game.geometry.plane import Point, distance
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.theme import Colour

_STEPS = 96


def is_in_view(canvas: Canvas, centre: Point, radius: float) -> bool:
    box, (x, y) = canvas.clip, centre
    nearest = min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)
    return distance(nearest, centre) <= radius


def draw_rim(
    canvas: Canvas, centre: Point, radius: float, colour: Colour, width: float = 1, dash: float = 0
) -> None:
    """Of a great circle, only the arc that passes the view is drawn."""
    box = canvas.clip
    reach, gap = math.hypot(box.w, box.h) / 2, distance(box.centre, centre)
    if radius <= 2 * reach:
        canvas.ring(centre, radius, colour, width, dash)
    elif abs(gap - radius) < reach:
        middle = math.degrees(math.atan2(box.centre[0] - centre[0], centre[1] - box.centre[1]))
        half = math.degrees(math.asin(reach / gap))
        turns = (half * (2 * step / _STEPS - 1) for step in range(_STEPS + 1))
        canvas.lines([polar(centre, radius, middle + turn) for turn in turns], colour, width, dash)
