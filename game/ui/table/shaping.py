"""Moving and resizing terrain, areas and zones by hand."""

import math
from collections.abc import Container
from itertools import product

from msgspec.structs import replace

from game.editing.sites import Shape, Site, shapes, with_shape
from game.files.limits import RADII
from game.geometry.plane import Point, distance
from game.model.scenario import Scenario, Zone
from game.model.table import Table
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.layout import Box
from game.ui.table.camera import Camera
from game.ui.table.overlay import Overlay
from game.ui.table.rims import draw_rim

_GRIP = 9
_GRIP_REACH = 9


class Shaping:
    """A drag moves a shape and selects it. The selected one has grips, which resize it."""

    def __init__(self, camera: Camera, stops_per_inch: int, kinds: Container[type[Shape]]) -> None:
        self.camera = camera
        self.stops_per_inch = stops_per_inch
        self.kinds = kinds
        self.selected: Site | None = None
        self.to_draw: Site | None = None
        """The next drag draws this zone."""
        self.held: Site | None = None
        self._anchor: Point | None = None
        """This point stays still while the held shape is resized. There is none in a move."""
        self._start: tuple[Point, Shape] | None = None
        """The pointer and the shape, as they were when it was taken hold of."""

    def shape(self, scenario: Scenario) -> Shape | None:
        """The selected shape, unless it has gone."""
        return shapes(scenario).get(self.selected) if self.selected else None

    def grabs_grip(self, scenario: Scenario, table: Table, at: Point) -> bool:
        """Takes hold of a grip, or begins a zone. These come before any unit that is there."""
        self.held, self._anchor = None, None
        if self.to_draw:
            self.held, self._anchor = self.to_draw, table.clamp(self._snapped(at))
        elif anchor := self._anchor_at(scenario, self.camera.to_screen(at)):
            self.held, self._anchor = self.selected, anchor
        return self.held is not None

    def grabs(self, scenario: Scenario, at: Point) -> bool:
        """Takes hold of the smallest shape that is there."""
        under = {
            site: shape
            for site, shape in shapes(scenario).items()
            if site.kind in self.kinds and self._holds(shape, at)
        }
        self.held = min(under, key=lambda site: _size(under[site]), default=None)
        self._start = (at, under[self.held]) if self.held else None
        return self.held is not None

    def dragged(self, scenario: Scenario, table: Table, to: Point) -> Scenario:
        site, anchor = self.held, self._anchor
        shape = shapes(scenario).get(site) if site else None
        if not site or not (shape or self.to_draw):  # It has been undone while it was held.
            return scenario
        self.selected, self.to_draw = site, None
        if anchor is None:
            return with_shape(scenario, site, self._moved(table, to))
        if shape is None or isinstance(shape, Zone):
            across, up = zip(anchor, table.clamp(self._snapped(to)), strict=True)
            return with_shape(scenario, site, Zone((min(across), min(up)), (max(across), max(up))))
        radius = self._snapped((distance(anchor, to), 0))[0]
        return with_shape(
            scenario, site, replace(shape, radius=min(max(radius, RADII[0]), RADII[1]))
        )

    def draw(self, over: Overlay, scenario: Scenario, mouse: Point) -> None:
        if not (shape := self.shape(scenario)):
            return
        canvas, camera, grips = over.canvas, self.camera, self._grips(shape)
        if isinstance(shape, Zone):
            canvas.lines([grips[corner][0] for corner in (0, 1, 3, 2, 0)], theme.ACCENT, 1.5)
            width, depth = (abs(a - b) for a, b in zip(shape.start, shape.end, strict=True))
            size = f'{width:g}" × {depth:g}"'
        else:
            centre = camera.to_screen(shape.at)
            draw_rim(canvas, centre, shape.radius * camera.zoom, theme.ACCENT, 1.5)
            size = f'Radius {shape.radius:g}"'
        for grip, _ in grips:
            lit = distance(grip, mouse) <= _GRIP_REACH
            box = Box.around(grip, _GRIP + 2 * lit, _GRIP + 2 * lit)
            canvas.panel(box, theme.WHITE if lit else theme.ACCENT, theme.INK, 2)
            if lit and not self.held:
                over.caption(camera.to_table(grip), "Drag to resize", offset=(0, -22))
        if self.held and self._anchor:
            over.caption(camera.to_table(mouse), size, theme.ACCENT, offset=(0, -22))

    def _moved(self, table: Table, to: Point) -> Shape:
        """A zone stays wholly on the table, and a disc keeps its centre there."""
        assert self._start
        (from_x, from_y), shape = self._start
        dx, dy = self._snapped((to[0] - from_x, to[1] - from_y))
        if not isinstance(shape, Zone):
            return replace(
                shape, at=table.clamp(self._snapped((shape.at[0] + dx, shape.at[1] + dy)))
            )
        (left, right), (low, high) = map(sorted, zip(shape.start, shape.end, strict=True))
        dx = max(min(dx, table.size.width - right), -left)
        dy = max(min(dy, table.size.height - high), -low)
        return Zone((left + dx, low + dy), (right + dx, high + dy))

    def _grips(self, shape: Shape) -> list[tuple[Point, Point]]:
        """Where each grip is on screen, with the point of the table that stays still for it."""
        to_screen = self.camera.to_screen
        if isinstance(shape, Zone):
            corners = [(x, y) for x, y in product(*zip(shape.start, shape.end, strict=True))]
            return list(zip(map(to_screen, corners), corners[::-1], strict=True))
        radius = max(shape.radius * self.camera.zoom, 2 * _GRIP_REACH)
        return [(polar(to_screen(shape.at), radius, way), shape.at) for way in (90, 270)]

    def _anchor_at(self, scenario: Scenario, point: Point) -> Point | None:
        grips = self._grips(shape) if (shape := self.shape(scenario)) else ()
        return next((still for at, still in grips if distance(at, point) <= _GRIP_REACH), None)

    def _holds(self, shape: Shape, at: Point) -> bool:
        slack = 3 / self.camera.zoom
        if isinstance(shape, Zone):
            return distance(at, shape.clamp(at)) <= slack
        return distance(at, shape.at) <= shape.radius + slack

    def _snapped(self, point: Point) -> Point:
        stops = self.stops_per_inch
        return round(point[0] * stops) / stops, round(point[1] * stops) / stops


def _size(shape: Shape) -> float:
    """This is its area, in square inches."""
    if isinstance(shape, Zone):
        return abs(math.prod(a - b for a, b in zip(shape.start, shape.end, strict=True)))
    return math.pi * shape.radius**2
