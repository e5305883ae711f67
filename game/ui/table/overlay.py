"""Marks on the table: ranges, arcs, ghosts, paths and arrows. Points and radii are in inches."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise

import pygame

from game.geometry.arcs import ALL_ARCS, Arc
from game.geometry.paths import HalfDisc
from game.geometry.plane import Path, Point, between, distance
from game.model.table import Table
from game.model.units import Unit
from game.rules.terrain.sight import rocks
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas, arc_points, polar
from game.ui.kit.layout import Box
from game.ui.kit.stamps import Stamps, Symbol
from game.ui.kit.theme import Colour, faded
from game.ui.table import symbols
from game.ui.table.art import Finish
from game.ui.table.camera import Camera
from game.ui.table.pieces import LONGEST, Miniature, draw_piece, inches_long, model_of
from game.ui.table.symbols import arc_span
from game.ui.table.terrain.sight import seen_rim, shade, shadow

_LEAST_ZOOM_FOR_PIECES = 22
"""Pieces are drawn to scale from this zoom up. Further out they shrink far more slowly."""
_LEAST_DIAL = 58
_LEAST_SHADOW_EDGE = 14
_ROOM_FOR_A_LABEL = 70
_SLIDES = (0, -10, 10, -19, 19)
"""An arc's name may stand so many degrees from the middle of its arc."""
_CROSSED = 400
"""A path through a name is as bad as this area of it covered."""
_STEPS_ASIDE = (0, -11, 11, -22, 22, -33, 33, -44, 44)


def length_on_screen(camera: Camera, unit: Unit) -> float:
    return inches_long(unit) * _zoom_for_pieces(camera)


def longest_on_screen(camera: Camera) -> float:
    return LONGEST * _zoom_for_pieces(camera)


def _zoom_for_pieces(camera: Camera) -> float:
    return max(camera.zoom, _LEAST_ZOOM_FOR_PIECES * min(1, camera.zoom / 12) ** 0.4)


def covered(box: Box, boxes: Sequence[Box]) -> float:
    """The area of some boxes that another lies over."""
    rect = pygame.FRect(box)
    overlaps = (rect.clip(boxes[index]) for index in rect.collidelistall(boxes))
    return sum(part.w * part.h for part in overlaps)


def clearest[T](spots: Iterable[T], hidden: Callable[[T], float]) -> T:
    """The first spot that hides nothing, or else the one that hides least."""
    costs = {}
    for spot in spots:
        if not (cost := hidden(spot)):
            return spot
        costs[spot] = cost
    return min(costs, key=costs.__getitem__)


class Overlay:
    def __init__(self, canvas: Canvas, camera: Camera, table: Table, stamps: Stamps) -> None:
        self.canvas = canvas
        self.camera = camera
        self.table = table
        self.stamps = stamps
        self.reserved: list[Box] = []
        """Boxes on screen that captions and the units' labels keep out of."""
        self.arc_names: list[Box] = []
        """These are reserved too, and stay clear even where a badge must cover something."""
        self.arrowheads: list[Box] = []
        """Those of the objectives. A label allows for its own, but other words must keep off."""
        self._range_labels: list[tuple[str, pygame.FRect]] = []

    def stamp(self, mark: Symbol, at: Point) -> None:
        """Draws a mark at a point on screen."""
        self.stamps.draw(self.canvas, mark, at)

    def caption(
        self, at: Point, text: str, colour: Colour = theme.TEXT, offset: Point = (0, 0)
    ) -> None:
        """A few words on a pill, whole if their place is in view. The offset is on screen."""
        x, y = self.camera.to_screen(at)
        pill = self._pill((x + offset[0], y + offset[1]), text)
        if self.camera.box.holds((x, y)):
            pill = pill.kept_in(self.camera.box.inset(2))
        self._badge(pill.centre, text, colour)

    def dot(self, at: Point, colour: Colour, radius: float = 4, hollow: bool = False) -> None:
        """A marker whose radius is on screen."""
        centre = self.camera.to_screen(at)
        self.canvas.disc(centre, radius + 1, colour if hollow else theme.SPACE)
        self.canvas.disc(centre, radius - hollow, theme.SPACE if hollow else colour)

    def range_ring(
        self, at: Point, radius: float, colour: Colour, label: str = "", fill: float = 0.06
    ) -> None:
        """A dashed ring, tinted to some opacity."""
        centre, reach = self.camera.to_screen(at), radius * self.camera.zoom
        self.stamp(symbols.RangeRing(reach, colour, fill), centre)
        if label:
            self._label_range(polar(centre, reach, 30), label, colour)

    def sight_ring(
        self, at: Point, radius: float, colour: Colour, label: str = "", fill: float = 0.06
    ) -> None:
        """A range ring that leaves out what the rocks hide (N2)."""
        near = tuple(x for x in rocks(self.table) if distance(at, x.centre) < radius + x.radius)
        if not near:
            self.range_ring(at, radius, colour, label, fill)
            return
        rim = seen_rim(at, radius, 0, 360, near)
        # The edges of a shadow are what a path is steered by, so they are drawn whole.
        for start, end in pairwise(rim):
            if abs(distance(at, start) - distance(at, end)) * self.camera.zoom > _LEAST_SHADOW_EDGE:
                self.path((start, end), faded(colour, 0.8), 1.5)
        self.range_outline(rim, colour, label, fill)

    def range_outline(self, rim: Path, colour: Colour, label: str = "", fill: float = 0.06) -> None:
        """A range of any shape, whose rim runs clockwise from the top."""
        points = [self.camera.to_screen(point) for point in rim]
        if fill:
            self.canvas.light(points, faded(colour, fill))
        self.canvas.lines(points, faded(colour, 0.8), dash=7)
        if label:
            self._label_range(points[len(points) // 12], label, colour)

    def arcs(self, at: Point, course: float, radius: float, colour: Colour = theme.MUTED) -> None:
        """The lines between the six arcs, and their names."""
        centre, reach = self.camera.to_screen(at), radius * self.camera.zoom
        for arc in ALL_ARCS:
            start, end = arc_span(course, arc)
            ends = polar(centre, min(16, reach), start), polar(centre, reach, start)
            self.canvas.line(*ends, faded(colour, 0.4))
            self._arc_name(polar(centre, min(reach * 0.8, 110), (start + end) / 2), arc, colour)

    def weapon_arcs(
        self,
        at: Point,
        course: float,
        arcs: Collection[Arc],
        radius: float,
        colour: Colour,
        band: float = 0,
        fill: float = 0.07,
    ) -> None:
        """Shades what is in sight in some arcs, with a line at each multiple of the band."""
        canvas, centre = self.canvas, self.camera.to_screen(at)
        bands = [band * n for n in range(1, math.ceil(radius / band))] if band else []
        for start, end in _runs(course, arcs):
            rim = self._seen_rim(at, radius, start, end)
            outline = rim if end - start >= 360 else [centre, *rim, centre]
            if fill:
                canvas.light(outline, faded(colour, fill))
            for reach in bands:
                canvas.lines(self._seen_rim(at, reach, start, end), faded(colour, 0.3))
            canvas.lines(outline, faded(colour, 0.55))

    def shadows(self, eye: Point) -> None:
        """Darkens and hatches what the rocks hide from a point (N2)."""
        camera = self.camera
        felt = camera.felt(self.table.size).overlap(camera.box)
        sight = distance(eye, camera.centre) + math.hypot(camera.box.w, camera.box.h) / camera.zoom
        near = (
            rock for rock in rocks(self.table) if distance(eye, rock.centre) < sight + rock.radius
        )
        outlines = filter(None, (shadow(eye, rock, 1.5 * sight) for rock in near))
        with self.canvas.clipped(felt):
            shade(self.canvas, tuple(tuple(map(camera.to_screen, each)) for each in outlines))

    def approach_zone(self, zone: HalfDisc, touched: bool = False) -> None:
        """The half-disc to keep out of (B5): hatched amber, and brighter if a path touches it."""
        mark = symbols.HatchedZone(zone.radius * self.camera.zoom, zone.course * 30, touched)
        self.stamp(mark, self.camera.to_screen(zone.centre))

    def boarding_ring(
        self,
        at: Point,
        course: float,
        lit: Arc | None = None,
        radius: float = 1,
        paths: Iterable[Path] = (),
    ) -> None:
        """The contact ring in a dial of arcs, whose names make way for some paths."""
        centre, inner = self.camera.to_screen(at), radius * self.camera.zoom
        outer = max(_LEAST_DIAL, inner + 36)
        self.stamp(symbols.ArcDial(outer, inner, course, lit), centre)
        dial = pygame.FRect(Box.around(centre, 2 * outer, 2 * outer))
        on_screen = (map(self.camera.to_screen, path) for path in paths)
        legs = [leg for path in on_screen for leg in pairwise(path) if dial.clipline(leg)]
        small = [*self.arrowheads, *(box for box in self.reserved if box.w < inner + 36)]

        def hidden(spot: Box) -> float:
            crossed = sum(bool(pygame.FRect(spot).inflate(6, 6).clipline(leg)) for leg in legs)
            return covered(spot, small) + _CROSSED * crossed

        for arc in ALL_ARCS:
            middle, width = arc_span(course, arc)[0] + 30, self.canvas.measure(arc, theme.CAPTION)
            spots = (Box.around(polar(centre, outer - 14, middle + x), width, 10) for x in _SLIDES)
            ink = theme.WHITE if arc is lit else symbols.arc_colour(arc)
            self._arc_name(clearest(spots, hidden).centre, arc, ink)
        self.reserved.append(Box(*dial))

    def ghost(
        self,
        unit: Unit,
        at: Point,
        course: float,
        colour: Colour | None = None,
        size: float = 1,
        solid: bool = False,
    ) -> None:
        """A unit's outline where it might be, at a share of its size; or the unit, if solid."""
        model = model_of(self.table, unit)
        if not solid:
            model = model._replace(colour=colour or model.colour, finish=Finish.GHOST, scars=0)
        length = length_on_screen(self.camera, unit) * size
        centre = self.camera.to_screen(at)
        draw_piece(self.canvas, Miniature(unit, centre, length, course, model.colour, model))

    def path(
        self, path: Path, colour: Colour, width: float = 2, dash: float = 0, head: bool = False
    ) -> None:
        """Straight legs, with an arrowhead at the end if asked."""
        points = [self.camera.to_screen(point) for point in path]
        self._polyline(points, colour, width, dash, head)

    def arrow(
        self, start: Point, end: Point, colour: Colour, label: str = "", dash: float = 0
    ) -> None:
        """Draws an arrow from one unit to another, stopping short of both."""
        first, last = self.camera.to_screen(start), self.camera.to_screen(end)
        short = min(max(16, self.camera.zoom * 0.7) / max(distance(first, last), 1), 0.3)
        first, last = between(first, last, short), between(first, last, 1 - short)
        self._polyline([first, last], colour, 1.5, dash, head=True)
        if label:
            x, y = between(first, last, 0.5)
            if distance(first, last) < _ROOM_FOR_A_LABEL:  # Or the pieces would cover it
                y = min(first[1], last[1]) - max(36, self.camera.zoom * 1.8)
            self._badge((x, y), label, colour)

    def reticle(self, centre: Point, radius: float, colour: Colour) -> None:
        """Four brackets round a point on screen, as on the selected unit."""
        self.stamp(symbols.Reticle(radius, colour), centre)

    def _seen_rim(self, at: Point, radius: float, start: float, end: float) -> list[Point]:
        """Traces an arc of a range on screen, drawn in wherever a rock is nearer."""
        if solid := tuple(rocks(self.table)):
            return [self.camera.to_screen(each) for each in seen_rim(at, radius, start, end, solid)]
        return arc_points(self.camera.to_screen(at), radius * self.camera.zoom, start, end)

    def _polyline(
        self, points: list[Point], colour: Colour, width: float, dash: float, head: bool
    ) -> None:
        """Its corners go to the nearest quarter of a pixel, so that a pan finds the same stamp."""
        if len(points) > 1:
            fine = 4 * self.canvas.scale
            left, top = (4 * round(each) for each in self.canvas.pixel(points[0]))
            quarters = ((round(x * fine) - left, round(y * fine) - top) for x, y in points)
            offsets = tuple((x / fine, y / fine) for x, y in quarters)
            self.stamp(symbols.Polyline(offsets, colour, width, dash, head), points[0])

    def _arc_name(self, at: Point, arc: Arc, colour: Colour) -> None:
        box = self.canvas.text(arc.value, at, theme.CAPTION, colour, "centre")
        self.reserved.append(box)
        self.arc_names.append(box)

    def _label_range(self, centre: Point, text: str, colour: Colour) -> None:
        """Rings that lie one on another share their label."""
        pill = pygame.FRect(self._pill(centre, text))
        if not any(text == words and pill.colliderect(box) for words, box in self._range_labels):
            self._range_labels.append((text, pill))
            self._badge(centre, text, colour)

    def _pill(self, centre: Point, text: str) -> Box:
        return Box.around(centre, self.canvas.measure(text, theme.CAPTION) + 16, 19)

    def _badge(self, centre: Point, text: str, colour: Colour) -> None:
        """It steps up or down a little, if that keeps it clear of pieces and other marks."""
        pill, taken = pygame.FRect(self._pill(centre, text)), self.reserved + self.arrowheads
        clear = (dy for dy in _STEPS_ASIDE if pill.move(0, dy).collidelist(taken) < 0)
        at = centre[0], centre[1] + next(clear, 0)
        self.reserved.append(figures.badge(self.canvas, at, text, colour))


def _runs(course: float, arcs: Collection[Arc]) -> list[tuple[float, float]]:
    """The spans of the arcs, with neighbours joined."""
    held = [arc in arcs for arc in ALL_ARCS]
    if all(held):
        return [(0, 360)]
    runs = []
    for index, arc in enumerate(ALL_ARCS):
        if held[index] and not held[index - 1]:
            start = arc_span(course, arc)[0]
            runs.append((start, start + 60 * (held[index:] + held).index(False)))
    return runs
