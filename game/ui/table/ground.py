"""What lies under the pieces: the sky, the table's edge, its grid, terrain and rulers."""

import math

import pygame

from game.background import is_late
from game.model.scenario import Edge
from game.model.table import Table
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.table.areas import draw_areas
from game.ui.table.camera import Camera
from game.ui.table.sky import draw_sky
from game.ui.table.terrain.pictures import draw_terrain

_EDGE = (62, 78, 114)
_FIGURES = (120, 134, 164)
_MAJOR = (15, 19, 28)
_MINOR = (5, 7, 10)
"""Light that the grid adds, so that it shows as well over the nebula as over the dark."""
_SPACINGS = (1, 6, 12, 24, 48, 96, 192, 384)
"""Grid lines are one of these many inches apart. The rules' ranges are multiples of six."""


class Ground:
    """While the view is still, it is drawn from a copy, so that terrain costs a frame nothing."""

    def __init__(self) -> None:
        self._outlook: object = None
        self._copy: pygame.Surface | None = None
        self._names: list[tuple[str, Box]] = []
        self._boxes: list[Box] = []

    def draw(self, canvas: Canvas, camera: Camera, table: Table) -> list[Box]:
        """Returns the boxes of the names that are written on it."""
        view = canvas.clip, canvas.scale, camera.box, camera.centre, camera.zoom
        outlook = view, table.size, table.terrain, table.sides, not table.turn
        rect, still = canvas.surface.get_clip(), outlook == self._outlook
        if still and self._copy:
            canvas.surface.blit(self._copy, rect)
            canvas.texts += self._names
            return self._boxes
        written = len(canvas.texts)
        drift = -camera.centre[0] * 16, camera.centre[1] * 16
        draw_sky(canvas, camera.box, drift, often=not still and self._outlook is not None)
        _draw_felt(canvas, camera, table)
        draw_terrain(canvas, camera, table.terrain)
        self._boxes = draw_areas(canvas, camera, table)
        self._outlook, self._names = outlook, canvas.texts[written:]
        worth_keeping = still and rect and not is_late()
        self._copy = canvas.surface.subsurface(rect).copy() if worth_keeping else None
        return self._boxes


def _draw_felt(canvas: Canvas, camera: Camera, table: Table) -> None:
    felt = camera.felt(table.size)
    major = _spacing(camera, 44, least=6)
    for spacing, colour in ((1, _MINOR), (major, _MAJOR)):
        if spacing * camera.zoom >= 26:
            _grid(canvas, camera, felt.overlap(camera.box), spacing, colour)
    for edge in edges_of(felt).values():
        canvas.fill(edge, _EDGE)


def draw_rulers(canvas: Canvas, camera: Camera) -> None:
    """Inch marks along the table's top and left, which stay in view when those edges do not."""
    box, spacing = camera.box, _spacing(camera, 60)
    left, top = camera.to_screen((0, camera.size.height))
    left, top = max(left - 6, box.x + 27), max(top - 10, box.y + 11)
    across, up = _marks(camera, spacing)
    for inches, x in across:
        if left + 4 < x < box.right - 12:
            canvas.text(f'{inches}"', (x, top), theme.TINY, _FIGURES, "centre")
    for inches, y in up:
        if top + 8 < y < box.bottom - 8:
            canvas.text(f'{inches}"', (left, y), theme.TINY, _FIGURES, "right")


def edges_of(felt: Box) -> dict[Edge, Box]:
    return {
        Edge.LEFT: felt.cut_left(1)[0],
        Edge.RIGHT: felt.cut_right(1)[0],
        Edge.TOP: felt.cut_top(1)[0],
        Edge.BOTTOM: felt.cut_bottom(1)[0],
    }


def _grid(canvas: Canvas, camera: Camera, shown: Box, spacing: int, colour: theme.Colour) -> None:
    across, up = _marks(camera, spacing)
    hairline = max(1, int(canvas.scale)) / canvas.scale
    lines = [Box(x, shown.y, hairline, shown.h) for _, x in across]
    for line in lines + [Box(shown.x, y, shown.w, hairline) for _, y in up]:
        canvas.surface.fill(colour, canvas.rect(line), pygame.BLEND_RGB_ADD)


def _spacing(camera: Camera, room: float, least: int = 1) -> int:
    """The closest spacing that leaves some room between marks."""
    roomy = (gap for gap in _SPACINGS if gap >= least and gap * camera.zoom >= room)
    return next(roomy, _SPACINGS[-1])


def _marks(camera: Camera, spacing: int) -> tuple[list[tuple[int, float]], list[tuple[int, float]]]:
    """The multiples of a spacing in view, across and up, each with where it is on screen."""
    left, top = camera.to_table((camera.box.x, camera.box.y))
    right, bottom = camera.to_table((camera.box.right, camera.box.bottom))

    def multiples(low: float, high: float) -> range:
        return range(math.ceil(max(low, 0) / spacing) * spacing, math.floor(high) + 1, spacing)

    return (
        [(x, camera.to_screen((x, 0))[0]) for x in multiples(left, min(right, camera.size.width))],
        [(y, camera.to_screen((0, y))[1]) for y in multiples(bottom, min(top, camera.size.height))],
    )
