"""Smooth lines of any thickness, whole or in dashes, in native pixels."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.geometry.plane import Point, between, distance
from game.ui.kit.theme import Colour

Segment = tuple[Point, Point]

PERIOD = 1.7
"""One dash starts so many dash lengths after the last."""
HAIRLINE = 1.3
"""A line of fewer pixels across is drawn as one."""
_BROAD = 3
_LONG = 40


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
        leg = distance(start, end)
        along = -phase
        while leg and along < leg:
            if along + dash > 0:
                first, last = max(along, 0) / leg, min(along + dash, leg) / leg
                yield between(start, end, first), between(start, end, last)
            along += period
        phase = (phase + leg) % period


def bands(corners: Sequence[Point], clip: pygame.Rect, step: int) -> Iterator[pygame.Rect]:
    """Level strips of one height that fill as much of a polygon as is within a rectangle."""
    rows, middle = math.ceil(clip.h / step), clip.top + step / 2
    crossings: list[list[float]] = [[] for _ in range(rows)]
    levels = [min(max(math.ceil((y - middle) / step), 0), rows) for _, y in corners]
    for index, level in enumerate(levels):
        if level != (before := levels[index - 1]):
            (x0, y0), (x1, y1) = corners[index - 1], corners[index]
            slope = (x1 - x0) / (y1 - y0)
            x, each_row = x0 + (middle - y0) * slope, step * slope
            for row in range(min(level, before), max(level, before)):
                crossings[row].append(x + row * each_row)
    for top, xs in zip(range(clip.top, clip.bottom, step), crossings, strict=True):
        xs.sort()
        while xs:
            right, left = xs.pop(), xs.pop()
            if band := clip.clip(left, top, right - left, step):
                yield band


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
