"""Smooth lines of any thickness, whole or in dashes, in native pixels."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import batched, groupby, pairwise

import pygame

from game.geometry.plane import Point
from game.ui.kit.theme import Colour

Segment = tuple[Point, Point]

PERIOD = 1.7
"""One dash starts so many dash lengths after the last."""
HAIRLINE = 1.3
"""A line of fewer pixels across is drawn as one."""
_BROAD = 3
_LONG = 16


def draw_legs(
    surface: pygame.Surface, legs: Iterable[Segment], colour: Colour, thickness: float
) -> None:
    """As hairlines side by side, but for long, broad legs, whose few joints hardly show."""
    offsets, aaline = _strands(thickness), pygame.draw.aaline
    reach = surface.get_clip().inflate(2 * thickness, 2 * thickness)
    for start, end in legs:
        if start == end or not reach.clipline(start, end):
            continue
        if thickness < HAIRLINE:
            aaline(surface, colour, start, end)
            continue
        (x0, y0), (x1, y1), length = start, end, math.dist(start, end)
        if thickness > _BROAD and length > _LONG:
            aaline(surface, colour, start, end, round(thickness))
            continue
        dx, dy = (y0 - y1) / length, (x1 - x0) / length
        for out in offsets:
            aaline(surface, colour, (x0 + dx * out, y0 + dy * out), (x1 + dx * out, y1 + dy * out))


def draw_fine_legs(
    surface: pygame.Surface, legs: Iterable[Segment], colour: Colour, thickness: int
) -> None:
    """Pygame's own thick lines are much quicker, and their lumps are lost among small pixels."""
    reach = surface.get_clip().inflate(2 * thickness, 2 * thickness)
    for start, end in legs:
        if start != end and reach.clipline(start, end):
            pygame.draw.aaline(surface, colour, start, end, thickness)


def dashes(points: Sequence[Point], dash: float) -> Iterator[Segment]:
    period, phase = dash * PERIOD, 0.0
    for start, end in pairwise(points):
        if not (leg := math.dist(start, end)):
            continue
        x, y = start
        dx, dy, along = (end[0] - x) / leg, (end[1] - y) / leg, -phase
        while along < leg:
            if along + dash > 0:
                first, last = max(along, 0), min(along + dash, leg)
                yield (x + dx * first, y + dy * first), (x + dx * last, y + dy * last)
            along += period
        phase = (phase + leg) % period


def bands(corners: Sequence[Point], clip: pygame.Rect, step: int) -> Iterator[pygame.Rect]:
    """Level strips that fill as much of a polygon as is within a rectangle, in rows of a height."""
    rows, middle = math.ceil(clip.h / step), clip.top + step / 2
    crossings: list[list[float]] = [[] for _ in range(rows)]
    left, right, last_row = clip.left, clip.right, clip.top + rows * step
    levels = [
        0 if y <= middle else rows if y >= last_row else math.ceil((y - middle) / step)
        for _, y in corners
    ]
    for index, level in enumerate(levels):
        if level != (before := levels[index - 1]):
            (x0, y0), (x1, y1) = corners[index - 1], corners[index]
            slope = (x1 - x0) / (y1 - y0)
            for row in range(before, level) if before < level else range(level, before):
                x = x0 + (middle + row * step - y0) * slope
                crossings[row].append(left if x < left else right if x > right else x)
    top = clip.top
    for xs, alike in groupby(crossings):
        height = step * len(list(alike))
        for start, end in batched(sorted(xs), 2, strict=True):
            if start < end:
                yield pygame.Rect(start, top, end - start, height)
        top += height


def ring_dashes(centre: Point, radius: float, count: int) -> Iterator[Segment]:
    x, y = centre
    for x0, y0, x1, y1 in _unit_dashes(count):
        yield (x + radius * x0, y + radius * y0), (x + radius * x1, y + radius * y1)


@lru_cache(maxsize=64)
def _unit_dashes(count: int) -> list[tuple[float, float, float, float]]:
    step = math.tau / count
    ends = ((index * step, (index + 1 / PERIOD) * step) for index in range(count))
    return [(math.sin(a), -math.cos(a), math.sin(b), -math.cos(b)) for a, b in ends]


@lru_cache(maxsize=64)
def _strands(thickness: float) -> tuple[float, ...]:
    """The offsets of the hairlines that make a line. pygame's own thick lines join in lumps."""
    spread = thickness - 1
    gaps = max(math.ceil(spread / 0.5), 1)
    return tuple(spread * (index / gaps - 0.5) for index in range(gaps + 1))
