"""A capture map as a picture: a smooth wash of colour, with a contour at each tenth."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.geometry.paths import Ring
from game.geometry.plane import Point
from game.odds.planning.capture_map import CaptureMap
from game.ui.kit import theme
from game.ui.kit.theme import Colour

Field = NDArray[np.float32]

CONTOURS = 10
_RAMP = ((11, 19, 32), (15, 50, 84), (13, 84, 108), (20, 116, 106), (74, 142, 88))
"""It brightens all the way, so that it reads without colour, and avoids the sky's violet."""
_WIDEST = 1600
_FINEST = 40
"""These bound the pixels across, and to the inch, in the picture that is scaled to the screen."""
_ROWS_A_STEP = 96
_OPACITY = 238
_FAINTEST = 0.012
"""Below this share of the scale, the wash fades into the sky."""
_SHADES, _LINE_SHADES = 2048, 16
_BLUR = 1.25
"""This many cells of smoothing make contours curves, and not stairs."""
_BORDER = 4
"""Smoothing carries the colour this many cells past the last one that has any."""


class Heat(NamedTuple):
    picture: pygame.Surface
    low: Point
    high: Point
    """These are its bottom-left and top-right corners on the table."""


def scale_top(chart: CaptureMap) -> float:
    """The chance at the bright end. Long odds would be all one colour on a scale to 100%."""
    best = chart.chances.max()
    return next((top for top in (0.1, 0.2, 0.5) if best <= top), 1.0)


def colour_of(share: float) -> Colour:
    """The colour at a share of the way up the scale."""
    place = share * (len(_RAMP) - 1)
    below = min(int(place), len(_RAMP) - 2)
    return theme.mix(_RAMP[below], _RAMP[below + 1], place - below)


def heat_of(chart: CaptureMap, rocks: Sequence[Ring] = ()) -> Iterator[Heat | None]:
    """Paints the part of the map that has any colour. It yields None until that is done."""
    shares = (_under_rocks(chart, rocks) / scale_top(chart)).astype(np.float32)
    rows, columns = (shares > _FAINTEST / 8).nonzero()
    if not rows.size:
        return
    left, bottom = (max(int(found.min()) - _BORDER, 0) for found in (columns, rows))
    shares = shares[bottom : rows.max() + 1 + _BORDER, left : columns.max() + 1 + _BORDER][::-1]
    up, across = shares.shape
    times = max(1, int(min(_FINEST * chart.cell, _WIDEST / max(across, up))))
    wide, tall = shares @ _smoothing(across, times).T, _smoothing(up, times)
    strips = []
    for top in range(0, up * times, _ROWS_A_STEP):
        strips.append(_painted(tall[top : top + _ROWS_A_STEP + 1] @ wide))
        yield None
    picture = pygame.image.frombytes(b"".join(strips), (across * times, up * times), "BGRA")
    x, y = left * chart.cell, bottom * chart.cell
    yield Heat(picture, (x, y), (x + across * chart.cell, y + up * chart.cell))


def _under_rocks(chart: CaptureMap, rocks: Sequence[Ring]) -> NDArray[np.float64]:
    """Carries each rock's surroundings in under it, or smoothing would give it a dark halo."""
    chances = chart.chances.copy()
    rows, columns = np.indices(chances.shape)
    for centre, radius in rocks:
        middle = complex(*centre) / chart.cell
        offsets = np.asarray(columns + 0.5 + 1j * (rows + 0.5) - middle)
        under = np.abs(offsets) < radius / chart.cell
        beside = middle + np.exp(1j * np.angle(offsets[under])) * (radius / chart.cell + 0.75)
        cells = beside.imag.astype(int), beside.real.astype(int)
        chances[under] = chances.flat[np.ravel_multi_index(cells, chances.shape, mode="clip")]
    return chances


def _smoothing(cells: int, times: int) -> Field:
    """Gaussian weights that turn cells into pixels. Shape (pixels + 1, cells)."""
    gaps = (np.arange(cells * times + 1)[:, None] + 0.5) / times - (np.arange(cells) + 0.5)
    weights = np.exp(-np.minimum((gaps / _BLUR) ** 2 / 2, 30))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


def _painted(field: Field) -> bytes:
    """The pixels for shares of the scale. The last row and column only give the slope."""
    shares = field[:-1, :-1]
    slope = np.sqrt((field[1:, :-1] - shares) ** 2 + (field[:-1, 1:] - shares) ** 2)
    slope = slope * CONTOURS + 1e-6
    level = shares * CONTOURS
    pixels_off = np.abs(level - np.rint(level).clip(1, CONTOURS - 1)) / slope
    # Contours fade where they crowd together, at the edge of a ring or of the zone.
    line = (1.2 - pixels_off).clip(0, 1) * (1.3 - slope * 7).clip(0, 1)
    index = (line * (_LINE_SHADES - 1)).astype(np.int32) * _SHADES
    index += (shares.clip(0, 1) * (_SHADES - 1)).astype(np.int32)
    return bytes(_palette().take(index).data)


@cache
def _palette() -> NDArray[np.uint32]:
    """Pixels in the screen's byte order, to blend quickly. Shape (line shades, shades)."""
    shares = np.linspace(0, 1, _SHADES)
    fills = np.array([colour_of(share)[2::-1] for share in shares])
    pixels = np.empty((_LINE_SHADES, _SHADES, 4), np.uint8)
    pixels[..., :3] = fills + (255 - fills) * np.linspace(0, 0.17, _LINE_SHADES)[:, None, None]
    pixels[..., 3] = _OPACITY * (shares / _FAINTEST).clip(0, 1)
    return pixels.view(np.uint32)[..., 0]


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
