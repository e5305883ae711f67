"""Draws each piece of terrain at any size, from pictures that are painted once and kept.

The window does not wait for a picture. Until a thread has painted it, a coarser one stands in.
"""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple

import pygame

from game.background import Soon
from game.files.limits import TERRAIN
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
_PAINTER = Soon(lambda slot, paint, args: slot.append(paint(*args)))
"""It takes no job while it has one, so none queues up for a size that the view has left."""


class _Look(NamedTuple):
    """All that a picture depends on, so that dragging a piece does not paint it again."""

    kind: str
    radius: float
    identity: str
    """It stays the same as the piece is resized."""
    seed: str


def draw_terrain(canvas: Canvas, camera: Camera, terrain: tuple[Terrain, ...]) -> None:
    """Solid pieces lie on top. Each has a rim on its true disc, dashed if it can be crossed."""
    for piece in sorted(terrain, key=lambda each: terrain_rule(each).solid):
        centre, radius = camera.to_screen(piece.at), piece.radius * camera.zoom
        if not is_in_view(canvas, centre, radius * _MARGIN):
            continue
        with canvas.pace():
            _draw_piece(canvas, _look_of(piece), centre, radius * canvas.scale)
        solid = terrain_rule(piece).solid
        draw_rim(canvas, centre, radius, theme.faded(INKS[piece.kind], 0.6), dash=0 if solid else 4)


def _draw_piece(canvas: Canvas, look: _Look, centre: Point, radius: float) -> None:
    """The radius is in pixels."""
    side, at = max(round(2 * _MARGIN * radius), 2), canvas.pixel(centre)
    if side <= _LARGEST:
        if picture := _at_least(look, side):
            canvas.image(_sized(picture, side), centre)
    elif look.kind in _FACETED and (cut := _painted(_cut, look, True)):
        facets.draw_facets(canvas.surface, cut, at, radius)
    elif look.kind in _FACETED or not _draw_part(canvas.surface, look, at, radius):
        picture, reach = _at_least(look, _LARGEST // 4), _MARGIN * radius
        if picture:
            _enlarge(canvas.surface, picture, (at[0] - reach, at[1] - reach), 2 * reach)


def _at_least(look: _Look, side: int) -> pygame.Surface | None:
    """The picture of the next power of two, so that a zoom seldom has to paint, or the last one."""
    latest = _slot(look.kind, look.identity)
    if picture := _painted(_whole, look, 2 ** (side - 1).bit_length()):
        latest[:] = [picture]
    return latest[0] if latest else None


def _painted[*Ts, T](paint: Callable[[*Ts], T], *args: *Ts, part: bool = False) -> T | None:
    if not (slot := (_slot_for_part if part else _slot)(paint, args)):
        _PAINTER(slot, paint, args)
    return slot[0] if slot else None


def _empty_slot(*key: Hashable) -> list[Any]:
    """A place to keep one thing, which is empty until then."""
    return []


# Apart, since a long pan paints any number of large parts.
_slot = lru_cache(maxsize=4 * TERRAIN)(_empty_slot)
_slot_for_part = lru_cache(maxsize=TERRAIN)(_empty_slot)


@lru_cache(maxsize=128)
def _sized(picture: pygame.Surface, side: int) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, (side, side))


def _whole(look: _Look, side: int) -> pygame.Surface:
    if look.kind not in _FACETED:
        return _square(look, -_MARGIN, -_MARGIN, 2 * _MARGIN, side)
    large = sprites.clear_surface((2 * side, 2 * side), INKS[look.kind])
    facets.draw_facets(large, _cut(look, side > 64), (side, side), side / _MARGIN)
    return pygame.transform.smoothscale(large, (side, side))


def _cut(look: _Look, finely: bool) -> tuple[facets.Facet, ...]:
    if look.kind == "debris":
        return facets.wreckage(look.seed, look.radius)
    return facets.boulder(look.seed, look.radius, min(round(7 + look.radius), 12) if finely else 5)


def _draw_part(surface: pygame.Surface, look: _Look, centre: Point, radius: float) -> bool:
    """Draws a square that holds all that is in view, if it is ready. A pan seldom leaves it."""
    (x, y), reach = centre, radius * _MARGIN
    shown = surface.get_clip().clip((x - reach, y - reach, 2 * reach, 2 * reach))
    if not shown:
        return True
    side = 2 * _MARGIN / 2 ** max(math.floor(math.log2(1.5 * reach / max(shown.size))), 0)
    left, top = (
        min(max((start / radius + _MARGIN) // (side / 4), 0) * side / 4, 2 * _MARGIN - side)
        - _MARGIN
        for start in (shown.x - x, shown.y - y)
    )
    if picture := _painted(_square, look, left, top, side, _LARGEST, part=True):
        _enlarge(surface, picture, (x + left * radius, y + top * radius), side * radius)
    return bool(picture)


def _enlarge(surface: pygame.Surface, picture: pygame.Surface, corner: Point, side: float) -> None:
    """Scales only what is in view of a picture that would fill a square, in pixels."""
    (x, y), grain = corner, side / picture.width
    if not (shown := surface.get_clip().clip((x, y, side, side))):
        return
    part = pygame.Rect(
        (shown.x - x) / grain, (shown.y - y) / grain, shown.w / grain, shown.h / grain
    )
    part = part.inflate(6, 6).clip(picture.get_rect())
    size = round(part.w * grain), round(part.h * grain)
    enlarged = pygame.transform.smoothscale(picture.subsurface(part), size)
    surface.blit(enlarged, (round(x + part.x * grain), round(y + part.y * grain)))


def _square(look: _Look, left: float, top: float, side: float, pixels: int) -> pygame.Surface:
    paint = clouds.planet if look.kind == "planet" else clouds.dust
    return paint(look.seed, clouds.Window(left, top, side, pixels))


def _look_of(piece: Terrain) -> _Look:
    """A named piece keeps its looks wherever it is put, and any other within a square foot."""
    x, y = piece.at
    square = f"{x // 12} {y // 12}"
    seed = piece.name or f"{square} {piece.radius}"
    return _Look(piece.kind, piece.radius, piece.name or square, seed)
