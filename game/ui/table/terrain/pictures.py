"""Draws each piece of terrain at any size, from pictures that are painted once and kept."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.geometry.plane import Point
from game.model.scenario import Terrain
from game.rules.terrain.kinds import terrain_rule
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour
from game.ui.table.camera import Camera
from game.ui.table.rims import draw_rim, is_in_view
from game.ui.table.terrain import facets
lazy from game.ui.table.terrain import clouds

INKS: dict[str, Colour] = {
    "asteroid": (186, 176, 160),
    "planet": (170, 196, 226),
    "dust": (190, 160, 226),
    "debris": (214, 164, 120),
}
"""Each kind's rim and name are drawn in its colour."""
_FACETED = ("asteroid", "debris")
_MARGIN = 1.08
"""A picture reaches this many radii from its centre, to leave room for a planet's air."""
_LARGEST = 512
"""No picture is wider in pixels. Of a larger piece, only the part in view is drawn."""


class _Look(NamedTuple):
    """All that a picture depends on, so that dragging a piece does not paint it again."""

    kind: str
    radius: float
    seed: str


def draw_terrain(canvas: Canvas, camera: Camera, terrain: tuple[Terrain, ...]) -> None:
    """Solid pieces lie on top. Each has a rim on its true disc, dashed if it can be crossed."""
    for piece in sorted(terrain, key=lambda each: terrain_rule(each).solid):
        centre, radius = camera.to_screen(piece.at), piece.radius * camera.zoom
        if not is_in_view(canvas, centre, radius * _MARGIN):
            continue
        look, side = _look_of(piece), max(round(2 * _MARGIN * radius * canvas.scale), 2)
        if side <= _LARGEST:
            canvas.image(_sized(look, side), centre)
        elif piece.kind in _FACETED:
            _draw_faceted(canvas.surface, look, canvas.pixel(centre), radius * canvas.scale)
        else:
            _draw_part(canvas.surface, look, canvas.pixel(centre), radius * canvas.scale)
        solid = terrain_rule(piece).solid
        draw_rim(canvas, centre, radius, theme.faded(INKS[piece.kind], 0.6), dash=0 if solid else 4)


@lru_cache(maxsize=128)
def _sized(look: _Look, side: int) -> pygame.Surface:
    """It is shrunk from the next power of two, so that a zoom seldom has to paint."""
    return pygame.transform.smoothscale(_whole(look, 2 ** (side - 1).bit_length()), (side, side))


@lru_cache(maxsize=192)
def _whole(look: _Look, side: int) -> pygame.Surface:
    if look.kind not in _FACETED:
        return _square(look, -_MARGIN, -_MARGIN, 2 * _MARGIN, side)
    large = sprites.clear_surface((2 * side, 2 * side), INKS[look.kind])
    _draw_faceted(large, look, (side, side), side / _MARGIN)
    return pygame.transform.smoothscale(large, (side, side))


def _draw_faceted(surface: pygame.Surface, look: _Look, centre: Point, radius: float) -> None:
    if look.kind == "debris":
        cut = facets.wreckage(look.seed, look.radius)
    else:
        rings = 5 if radius < 64 else min(round(7 + look.radius), 12)
        cut = facets.boulder(look.seed, look.radius, rings)
    facets.draw_facets(surface, cut, centre, radius)


def _draw_part(surface: pygame.Surface, look: _Look, centre: Point, radius: float) -> None:
    """Paints a square that holds all that is in view. It is on a grid, so a pan keeps it."""
    (x, y), reach = centre, radius * _MARGIN
    shown = surface.get_clip().clip((x - reach, y - reach, 2 * reach, 2 * reach))
    if not shown:
        return
    side = 2 * _MARGIN / 2 ** max(math.floor(math.log2(1.5 * reach / max(shown.size))), 0)
    left, top = (
        min(max((start / radius + _MARGIN) // (side / 4), 0) * side / 4, 2 * _MARGIN - side)
        - _MARGIN
        for start in (shown.x - x, shown.y - y)
    )
    picture, grain = _square(look, left, top, side, _LARGEST), side * radius / _LARGEST
    x, y = x + left * radius, y + top * radius
    part = pygame.Rect(
        (shown.x - x) / grain, (shown.y - y) / grain, shown.w / grain, shown.h / grain
    )
    part = part.inflate(6, 6).clip(picture.get_rect())
    size = round(part.w * grain), round(part.h * grain)
    enlarged = pygame.transform.smoothscale(picture.subsurface(part), size)
    surface.blit(enlarged, (round(x + part.x * grain), round(y + part.y * grain)))


@lru_cache(maxsize=24)
def _square(look: _Look, left: float, top: float, side: float, pixels: int) -> pygame.Surface:
    paint = clouds.planet if look.kind == "planet" else clouds.dust
    return paint(look.seed, clouds.Window(left, top, side, pixels))


def _look_of(piece: Terrain) -> _Look:
    """A named piece keeps its looks wherever it is put, and any other within a square foot."""
    x, y = piece.at
    return _Look(piece.kind, piece.radius, piece.name or f"{x // 12} {y // 12} {piece.radius}")
