"""A capture map as a picture: bands of light, to be added to the table."""

import math
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.geometry.plane import Point
from game.ui.kit import theme
from game.ui.kit.theme import Colour

if TYPE_CHECKING:
    from game.odds.planning.capture_map import CaptureMap

BANDS = 10
_RAMP = ((16, 9, 40), (24, 30, 88), (10, 66, 104), (12, 98, 90), (74, 120, 50))
"""It brightens all the way, so that it reads without colour too."""
_FINENESS = 16
"""Pixels to a cell in the picture that is scaled to the screen."""
_LEAST_GREY = 3


class Heat(NamedTuple):
    picture: pygame.Surface
    low: Point
    high: Point
    """Its bottom-left and top-right corners on the table."""


def scale_top(chart: "CaptureMap") -> float:
    """The chance at the bright end. Long odds would be all one colour on a scale to 100%."""
    return next((top for top in (0.1, 0.2, 0.5) if chart.chances.max() <= top), 1.0)


def light_of(band: int) -> Colour:
    place = band / (BANDS - 1) * (len(_RAMP) - 1)
    below = min(int(place), len(_RAMP) - 2)
    return theme.mix(_RAMP[below], _RAMP[below + 1], place - below)


def heat_of(chart: "CaptureMap") -> Heat | None:
    """The part of the map that has any colour."""
    import numpy as np

    # A border that repeats the edge carries the colour from the last cells' centres to the rim.
    greys = (np.pad(chart.chances, 1, mode="edge") / scale_top(chart) * 255).astype(np.uint8)
    rows, columns = (greys >= _LEAST_GREY).nonzero()
    if not rows.size:
        return None
    left, bottom = max(int(columns.min()) - 1, 0), max(int(rows.min()) - 1, 0)
    greys = greys[bottom : rows.max() + 2, left : columns.max() + 2][::-1].T
    across, up = (count - 1 for count in greys.shape)
    coarse = pygame.surfarray.make_surface(np.dstack([greys] * 3))
    fine = pygame.transform.smoothscale(coarse, (across * _FINENESS, up * _FINENESS))
    banded = pygame.surfarray.make_surface(pygame.surfarray.pixels_red(fine))
    lights = [light_of(grey * BANDS // 256) for grey in range(_LEAST_GREY, 256)]
    banded.set_palette([(0, 0, 0)] * _LEAST_GREY + lights)
    picture = pygame.Surface(banded.size, depth=32)
    picture.blit(banded)
    x, y = (left - 0.5) * chart.cell, (bottom - 0.5) * chart.cell
    return Heat(picture, (x, y), (x + across * chart.cell, y + up * chart.cell))


def scaled(
    picture: pygame.Surface, whole: pygame.Rect, clip: pygame.Rect
) -> tuple[pygame.Surface, Point] | None:
    """Only what is in view of a picture that would fill `whole`, and where that goes."""
    if not (shown := whole.clip(clip)):
        return None
    zoom = whole.w / picture.width
    corner = math.floor((shown.x - whole.x) / zoom), math.floor((shown.y - whole.y) / zoom)
    part = pygame.Rect(corner, (shown.w / zoom + 2, shown.h / zoom + 2)).clip(picture.get_rect())
    if not part:
        return None
    image = pygame.transform.smoothscale_by(picture.subsurface(part), zoom)
    return image, (whole.x + part.x * zoom, whole.y + part.y * zoom)
