"""Drawings that recur, kept as images.

Smooth lines are slow to draw, and most are the same from frame to frame but for where they are.
A stamp is found by all that its picture depends on, so it can never be out of date.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

import pygame
from msgspec import Struct

from game.geometry.plane import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box

SIGHTINGS = 6
"""A drawing is kept once it has been made so often. One that keeps changing never is."""
_MOST_SEEN = 1024
_TILE = 16
"""A stamp is cut in squares of so many pixels, and the empty ones are dropped."""
_LARGEST = 4_000_000
_ROOM = 5_000_000
_A_FRAME = 600_000
"""In pixels: the largest stamp, all the marks' together, and what one frame has time to make."""
_WIDEST_AREA = 1_600_000
"""In logical units: more than this is mostly out of view, and not worth a stamp."""
_BLANK = 0, 0, 0, 1
"""Over any alpha but 0, pygame's blits and smooth lines both leave colours premultiplied."""


class Symbol(Struct, frozen=True):
    """A drawing, with no text in it, that depends on nothing but its fields."""

    @property
    def bounds(self) -> Box:
        """It paints nothing outside this box, which is from its origin."""
        raise NotImplementedError

    def paint(self, canvas: Canvas, at: Point) -> None:
        raise NotImplementedError


class Stamp:
    def __init__(self, sheet: pygame.Surface, corner: tuple[int, int]) -> None:
        """Cuts out what has been drawn on a `Stamps.sheet`, whose top left was at a pixel."""
        self._strips = [
            (sheet.subsurface(strip).copy(), corner[0] + strip.x, corner[1] + strip.y)
            for strip in _inked(sheet)
        ]
        self.pixels = 0
        for image, _, _ in self._strips:
            image.fill(_BLANK, special_flags=pygame.BLEND_RGBA_SUB)
            self.pixels += image.width * image.height

    def press(self, surface: pygame.Surface, across: int, down: int) -> None:
        """Draws it so many pixels from where it was first drawn."""
        strips = [(image, (x + across, y + down)) for image, x, y in self._strips]
        surface.fblits(strips, pygame.BLEND_PREMULTIPLIED)


class Stamps:
    """Those of one view. It makes none until its first `new_frame`."""

    def __init__(self) -> None:
        self.kept: dict[tuple[Symbol, float], Stamp] = {}
        self._seen = Counter[tuple[Symbol, float]]()
        self._pixels = self._allowance = 0

    def new_frame(self) -> None:
        self._allowance = _A_FRAME
        if self._pixels > _ROOM:
            self.kept, self._pixels = {}, 0
        if len(self._seen) > _MOST_SEEN:
            self._seen.clear()

    @property
    def has_time(self) -> bool:
        """Whether this frame may make another."""
        return self._allowance > 0

    def sheet(self, size: tuple[int, int], scale: float) -> Canvas | None:
        """A blank to cut a stamp from, unless it would be too large."""
        if size[0] * size[1] > min(_LARGEST, _WIDEST_AREA * scale**2):
            return None
        self._allowance -= size[0] * size[1]
        sheet = Canvas(pygame.Surface(size, pygame.SRCALPHA), scale)
        sheet.surface.fill(_BLANK)
        return sheet

    def draw(self, canvas: Canvas, mark: Symbol, at: Point) -> None:
        """Draws a mark from the nearest pixel."""
        scale = canvas.scale
        x, y = round(at[0] * scale), round(at[1] * scale)
        if stamp := self.kept.get((mark, scale)) or self._cut(canvas, mark):
            stamp.press(canvas.surface, x, y)
        else:
            mark.paint(canvas, (x / scale, y / scale))

    def _cut(self, canvas: Canvas, mark: Symbol) -> Stamp | None:
        key = mark, (scale := canvas.scale)
        self._seen[key] += 1
        if self._seen[key] < SIGHTINGS or not self.has_time:
            return None
        rect = canvas.rect(mark.bounds)
        if not (sheet := self.sheet(rect.size, scale)):
            return None
        mark.paint(sheet, (-rect.x / scale, -rect.y / scale))
        stamp = self.kept[key] = Stamp(sheet.surface, rect.topleft)
        self._pixels += stamp.pixels
        del self._seen[key]
        return stamp


def _inked(sheet: pygame.Surface) -> Iterator[pygame.Rect]:
    """Each run of tiles in a row that has something on it."""
    ink, tile = pygame.mask.from_surface(sheet, _BLANK[3]), pygame.Mask((_TILE, _TILE), fill=True)
    for y in range(0, sheet.height, _TILE):
        x = 0
        row = [bool(ink.overlap(tile, (left, y))) for left in range(0, sheet.width, _TILE)]
        for inked, run in groupby(row):
            width = _TILE * len(list(run))
            if inked:
                yield sheet.get_rect().clip(x, y, width, _TILE)
            x += width
