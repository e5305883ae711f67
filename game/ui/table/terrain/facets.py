"""Asteroids and debris, cut in flat facets and lit as the ships are, so sharp at any size."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Vector3

from game.geometry.plane import Path, Point
from game.ui.kit.theme import Colour, mix
from game.ui.table.art import LIGHT

_SUN = Vector3(*LIGHT, 0.62).normalize()
_NIGHT: Colour = (15, 18, 30)
_STONES = ((176, 160, 140), (150, 152, 162), (180, 146, 120), (158, 150, 134), (140, 146, 150))
_METALS = ((220, 228, 244), (164, 172, 188), (200, 192, 168), (236, 150, 100), (130, 142, 166))
_SHARDS_TO_THE_SQUARE_INCH = 2.6
_MOST_SHARDS = 420
_DEEPEST_DENT = 1.2
"""A rock falls no more inches than this short of its rim, or the gap would pass for space."""


class Facet(NamedTuple):
    outline: Path
    """It lies in a disc of radius 1 about the origin, with y down."""
    colour: Colour


def draw_facets(
    surface: pygame.Surface, facets: tuple[Facet, ...], centre: Point, radius: float
) -> None:
    """The centre and radius are in pixels."""
    (x, y), clip = centre, surface.get_clip()
    left, right = (clip.left - x) / radius, (clip.right - x) / radius
    top, bottom = (clip.top - y) / radius, (clip.bottom - y) / radius
    for outline, colour in facets:
        xs, ys = zip(*outline, strict=True)
        if max(xs) >= left and min(xs) <= right and max(ys) >= top and min(ys) <= bottom:
            pygame.draw.polygon(
                surface, colour, [(x + a * radius, y + b * radius) for a, b in outline]
            )


@lru_cache(maxsize=128)
def boulder(seed: str, inches: float, rings: int) -> tuple[Facet, ...]:
    """A cratered dome of 6 × rings² triangles, which all but fills its disc."""
    dice = Random(seed)
    stone = dice.choice(_STONES)
    lobes = [(count, dice.uniform(0, math.tau)) for count in (2, 3, 5, 8)]
    swells = [
        (dice.uniform(-n, n), dice.uniform(-n, n), dice.uniform(0, math.tau), 0.14 / n)
        for n in (3, 4, 6, 9, 12)
    ]
    craters = [
        (_polar(dice.uniform(0.1, 0.8), index * 2.4 + dice.random()), size * dice.uniform(0.8, 1.2))
        for index, size in enumerate((0.3, 0.22, 0.19, 0.15, 0.13, 0.11))
    ]

    def corner(ring: int, index: int) -> Vector3:
        angle = (index + dice.uniform(-0.3, 0.3)) / max(6 * ring, 1) * math.tau
        out = math.sin((ring + dice.uniform(-0.3, 0.3) * (ring < rings)) / rings * 1.25) / 0.949
        dent = sum(0.5 + 0.5 * math.sin(count * angle + phase) for count, phase in lobes) / 4
        x, y = _polar(out * (1 - min(0.22, _DEEPEST_DENT / inches) * dent**2), angle)
        height = 0.8 * math.sqrt(max(1.03 - out * out, 0)) + dice.uniform(-0.07, 0.07) / rings
        height += sum(tall * math.sin(a * x + b * y + phase) for a, b, phase, tall in swells)
        for at, size in craters:
            gap = math.dist(at, (x, y)) / size
            height += size * (0.42 * (gap * gap - 1) + 0.12 if gap < 1 else 0.12 / gap**4)
        return Vector3(x, y, height)

    circles = [[corner(ring, n) for n in range(max(6 * ring, 1))] for ring in range(rings + 1)]
    return tuple(
        _lit(triangle, stone) for pair in pairwise(circles) for triangle in _stitched(*pair)
    )


@lru_cache(maxsize=128)
def wreckage(seed: str, inches: float) -> tuple[Facet, ...]:
    """Torn plates and girders, strewn over a disc of some radius."""
    dice, facets = Random(seed), []
    count = min(round(math.pi * inches**2 * _SHARDS_TO_THE_SQUARE_INCH) + 14, _MOST_SHARDS)
    for index in range(count):
        size = (0.4 + 1.9 * (index / count) ** 9) * dice.uniform(0.7, 1.2) / math.sqrt(count)
        x, y = _polar(dice.random() ** 0.55 * max(0.98 - size, 0), dice.uniform(0, math.tau))
        lie, slim, metal = dice.uniform(0, math.tau), dice.uniform(0.3, 0.9), dice.choice(_METALS)
        corners = []
        for quarter in range(4):
            a, b = _polar(size * dice.uniform(0.6, 1), (quarter + dice.random()) * math.tau / 4)
            across, down = pygame.Vector2(a, b * slim).rotate_rad(lie)
            corners.append(Vector3(x + across, y + down, 0))
        peak = Vector3(x, y, size * slim * 0.4)
        facets += [_lit((peak, corners[n - 1], corners[n]), metal) for n in range(4)]
    return tuple(facets)


def _polar(reach: float, angle: float) -> Point:
    return reach * math.cos(angle), reach * math.sin(angle)


def _stitched(inner: list[Vector3], outer: list[Vector3]) -> Iterator[tuple[Vector3, ...]]:
    """The triangles between two circles of corners."""
    few, many = len(inner), len(outer)
    for index in range(many):
        here, onward = (round(n * few / many) % few for n in (index, index + 1))
        yield inner[here], outer[index], outer[(index + 1) % many]
        if here != onward:
            yield inner[here], outer[(index + 1) % many], inner[onward]


def _lit(triangle: tuple[Vector3, ...], colour: Colour) -> Facet:
    first, second, third = triangle
    normal = (second - first).cross(third - first)
    facing = normal.dot(_SUN) / math.copysign(normal.length() or 1, normal.z)
    light = 0.1 + 0.9 * max(0.15 + 0.85 * facing, 0) ** 1.5
    return Facet(tuple((x, y) for x, y, _ in triangle), mix(_NIGHT, colour, round(light, 2)))
