"""A capture map as a picture: bands of colour, with a contour between each and the next."""

import math
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.geometry.plane import Point
from game.ui.kit import theme
from game.ui.kit.theme import Colour

if TYPE_CHECKING:
    from game.odds.planning.capture_map import CaptureMap

BANDS = 10
_RAMP = ((24, 16, 50), (30, 34, 88), (18, 60, 98), (14, 84, 88), (44, 106, 66))
"""It brightens all the way, so that it reads without colour too."""
_WIDEST = 1400
_FINEST = 40
"""Pixels across, and to the inch, in the picture that is scaled to the screen."""
_SOFTENINGS = {0.5: 1, 0.25: 2}
"""By the size of cell: how often to blur it, so that contours are curves and not stairs."""
_OPACITY = 216
_LEAST_GREY = 3


class Heat(NamedTuple):
    picture: pygame.Surface
    low: Point
    high: Point
    """Its bottom-left and top-right corners on the table."""


def scale_top(chart: "CaptureMap") -> float:
    """The chance at the bright end. Long odds would be all one colour on a scale to 100%."""
    return next((top for top in (0.1, 0.2, 0.5) if chart.chances.max() <= top), 1.0)


def colour_of(band: int) -> Colour:
    place = band / (BANDS - 1) * (len(_RAMP) - 1)
    below = min(int(place), len(_RAMP) - 2)
    return theme.mix(_RAMP[below], _RAMP[below + 1], place - below)


def heat_of(chart: "CaptureMap") -> Heat | None:
    """The part of the map that has any colour."""
    import numpy as np

    # A border that repeats the edge carries the colour from the last cells' centres to the rim.
    chances = np.pad(chart.chances, 1, mode="edge")
    for _ in range(_SOFTENINGS.get(chart.cell, 0)):
        wide = np.pad(chances, 1, mode="edge")
        wide = wide[:-2] + 2 * wide[1:-1] + wide[2:]
        chances = (wide[:, :-2] + 2 * wide[:, 1:-1] + wide[:, 2:]) / 16
    greys = (chances / scale_top(chart) * 255).astype(np.uint8)
    rows, columns = (greys >= _LEAST_GREY).nonzero()
    if not rows.size:
        return None
    left, bottom = max(int(columns.min()) - 1, 0), max(int(rows.min()) - 1, 0)
    greys = greys[bottom : rows.max() + 2, left : columns.max() + 2][::-1].T
    across, up = (count - 1 for count in greys.shape)
    coarse = pygame.surfarray.make_surface(np.dstack([greys] * 3))
    times = max(1, int(min(_FINEST * chart.cell, _WIDEST / max(across, up))))
    picture = _banded(pygame.transform.smoothscale(coarse, (across * times, up * times)))
    x, y = (left - 0.5) * chart.cell, (bottom - 0.5) * chart.cell
    return Heat(picture, (x, y), (x + across * chart.cell, y + up * chart.cell))


def _banded(greys: pygame.Surface) -> pygame.Surface:
    import numpy as np

    band_of = np.array(
        [0] * _LEAST_GREY + [1 + g * BANDS // 256 for g in range(_LEAST_GREY, 256)], np.uint8
    )
    bands = band_of[pygame.surfarray.pixels_red(greys).T]
    contour = (bands[1:, 1:] != bands[:-1, 1:]) | (bands[1:, 1:] != bands[1:, :-1])
    bands[1:, 1:] += contour * np.uint8(BANDS + 1)
    fills = [colour_of(band) for band in range(BANDS)]
    lines = [theme.mix(fill, theme.WHITE, 0.1) for fill in fills[1:]]
    lines = [fills[0], fills[0], *lines]  # The outermost edge needs none.
    palette = [(*fills[0], 0), *((*colour, _OPACITY) for colour in (*fills, *lines))]
    # In the byte order of the screen, which is several times quicker to blend.
    pixels = np.array(palette, np.uint8)[:, [2, 1, 0, 3]].copy().view(np.uint32).ravel()[bands]
    return pygame.image.frombytes(pixels.tobytes(), greys.size, "BGRA")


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
