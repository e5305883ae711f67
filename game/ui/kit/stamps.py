"""Drawings that recur, kept as images.

Smooth lines are slow to draw, and most are the same from frame to frame but for where they are.
A stamp is found by all that its picture depends on, so it can never be out of date.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import groupby

import pygame

SIGHTINGS = 6
"""A drawing is kept once it has been made so often. One that keeps changing never is."""
_MOST_SEEN = 1024
_TILE = 16
"""A stamp is cut in squares of so many pixels, and the empty ones are dropped."""
_ROOM = 8_000_000
"""The stamps of all the marks together hold about this many pixels."""
_BLANK = 0, 0, 0, 1
"""Over any alpha but 0, pygame's blits and smooth lines both leave colours premultiplied."""


def blank_sheet(size: tuple[int, int]) -> pygame.Surface:
    sheet = pygame.Surface(size, pygame.SRCALPHA)
    sheet.fill(_BLANK)
    return sheet


class Stamp:
    def __init__(self, sheet: pygame.Surface, corner: tuple[int, int]) -> None:
        """Cuts out what has been drawn on a `blank_sheet`, whose top left was at a pixel."""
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
    def __init__(self) -> None:
        self.kept: dict[Hashable, Stamp] = {}
        self._pixels = 0
        self._seen: Counter[Hashable] = Counter()

    def recurs(self, key: Hashable) -> bool:
        """Counts one more drawing of a mark that has no stamp."""
        if len(self._seen) > _MOST_SEEN:
            self._seen.clear()
        self._seen[key] += 1
        return self._seen[key] >= SIGHTINGS

    def keep(self, key: Hashable, stamp: Stamp) -> None:
        if self._pixels > _ROOM:
            self.kept, self._pixels, self._seen = {}, 0, Counter()
        self.kept[key] = stamp
        self._pixels += stamp.pixels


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
