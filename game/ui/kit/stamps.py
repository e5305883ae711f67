"""Marks that are drawn again and again, kept as images.

Smooth lines are slow to draw, and most are the same from frame to frame but for where they are.
A stamp is found by all that its picture depends on, so it can never be out of date.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import groupby

import pygame

_SIGHTINGS = 3
"""A mark is kept once it has been drawn so often. One that keeps changing never is."""
_MOST_SEEN = 4096
_TILE = 16
"""A stamp is cut in squares of so many pixels, and the empty ones are dropped."""
_ROOM = 8_000_000
"""All the stamps together hold about this many pixels."""
_BLANK = 0, 0, 0, 1
"""Over any alpha but 0, pygame's blits and smooth lines both leave colours premultiplied."""

type Stamp = list[tuple[pygame.Surface, int, int]]
"""Images with premultiplied alpha, each with the place of its corner from the mark's origin."""


class Stamps:
    def __init__(self) -> None:
        self.kept: dict[Hashable, Stamp] = {}
        self._pixels = 0
        self._seen: Counter[Hashable] = Counter()

    def recurs(self, key: Hashable) -> bool:
        """Counts one more drawing of a mark that has no stamp."""
        if len(self._seen) > _MOST_SEEN:
            self._seen.clear()
        self._seen[key] += 1
        return self._seen[key] >= _SIGHTINGS

    def keep(
        self, key: Hashable, bounds: pygame.Rect, paint: Callable[[pygame.Surface], object]
    ) -> Stamp:
        """`paint` gets a blank surface that covers the bounds, which are from the mark's origin."""
        if self._pixels > _ROOM:
            self.kept, self._pixels, self._seen = {}, 0, Counter()
        sheet = pygame.Surface(bounds.size, pygame.SRCALPHA)
        sheet.fill(_BLANK)
        paint(sheet)
        stamp = self.kept[key] = []
        for strip in _inked(sheet):
            image = sheet.subsurface(strip).copy()
            image.fill(_BLANK, special_flags=pygame.BLEND_RGBA_SUB)
            stamp.append((image, bounds.x + strip.x, bounds.y + strip.y))
            self._pixels += strip.w * strip.h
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


STAMPS = Stamps()
