"""Smooth drawing in logical units, on a surface of any size."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from itertools import pairwise

import pygame

from game.background import hurried
from game.geometry.plane import EPSILON, Point
from game.ui.kit import sprites, strokes, theme
from game.ui.kit import text as glyphs
from game.ui.kit.layout import Align, Box, Column
from game.ui.kit.theme import Colour, Style

FADE = 20
_FADE_STEPS = 10
_FINE_SCALE = 1.75
_LIGHT_STEP = 3
_SMALL_PANEL = 30_000
_KEPT_RADII = range(33, 500)
"""In pixels: see-through discs whose images are worth their memory."""
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """A point on screen, at an angle clockwise from straight up: 30° for each point of course."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def arc_points(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Points along a circle, between two angles as `polar` takes them."""
    steps = max(2, math.ceil(abs(end - start) / 360 * (12 + 6 * math.sqrt(radius))))
    x, y = centre
    return [(x + radius * dx, y + radius * dy) for dx, dy in _directions(start, end, steps)]


@lru_cache(maxsize=512)
def _directions(start: float, end: float, steps: int) -> list[Point]:
    return [polar((0, 0), 1, start + (end - start) * i / steps) for i in range(steps + 1)]


class Canvas:
    """Any colour may be see-through (`theme.faded`). Such lines are mixed with the dark of space
    rather than blended, which looks the same on this theme and costs nothing."""

    def __init__(self, surface: pygame.Surface, scale: float = 1) -> None:
        self.texts: list[tuple[str, Box]] = []
        """What has been written, and where."""
        self.attach(surface, scale)

    def attach(self, surface: pygame.Surface, scale: float) -> None:
        """Starts a new picture."""
        self.surface = surface
        self.scale = scale
        self.box = Box(0, 0, surface.width / scale, surface.height / scale)
        self.clip = self.box
        self.texts = []

    def pixel(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def rect(self, box: Box) -> pygame.Rect:
        """Halves go up: `round` takes them to even, and a hairline from 1.5 to 2.5 would vanish."""
        (x, y, w, h), scale = box, self.scale
        left, top = (x * scale + 0.5) // 1, (y * scale + 0.5) // 1
        right, bottom = ((x + w) * scale + 0.5) // 1, ((y + h) * scale + 0.5) // 1
        return pygame.Rect(left, top, right - left, bottom - top)

    def pace(self) -> AbstractContextManager[object]:
        """Surrounds drawing that the window may leave for a later frame. No other picture can."""
        return hurried(None)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Nothing outside the box is drawn, or takes input."""
        outer = self.clip
        self.clip = outer.overlap(box)
        self.surface.set_clip(self.rect(self.clip))
        try:
            yield
        finally:
            self.clip = outer
            self.surface.set_clip(self.rect(outer))

    @contextmanager
    def dissolving(self, box: Box, top: bool, bottom: bool) -> Iterator[None]:
        """Clips to a box. At an edge where there is more, what is drawn fades instead of ending."""
        step, steps = FADE / _FADE_STEPS, range(_FADE_STEPS)
        bands = [(box.cut_top(step)[0].moved(0, n * step), n) for n in steps if top]
        bands += [(box.cut_bottom(step)[0].moved(0, -n * step), n) for n in steps if bottom]
        with self.clipped(box):
            rects = [(self.rect(band).clip(self.surface.get_clip()), n) for band, n in bands]
            behind = [(self.surface.subsurface(rect).copy(), rect, n) for rect, n in rects if rect]
            yield
            for strip, rect, n in behind:
                strip.set_alpha(255 - 255 * n // _FADE_STEPS)
                self.surface.blit(strip, rect)

    # Text

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        width: float | None = None,
    ) -> Box:
        """Draws a line of text, centred on the point's y and cut to a width. Returns its box."""
        face, scale = self._face(style), self.scale
        if width is not None:
            text = glyphs.shortened(text, face, round(width * scale))
        image = glyphs.rendered(text, face, colour)
        w, h = image.size
        x = round(at[0] * scale - w * _SHARE_LEFT_OF_ANCHOR[align])
        y = round(at[1] * scale - h / 2)
        box = Box(x / scale, y / scale, w / scale, h / scale)
        if self.surface.blit(image, (x, y)):
            self.texts.append((text, box))
        return box

    def label(
        self,
        text: str,
        box: Box,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> Box:
        """Draws one line in a box, which it never overflows."""
        at = box.x + box.w * _SHARE_LEFT_OF_ANCHOR[align], box.y + box.h / 2
        return self.text(text, at, style, colour, align, box.w)

    def paragraph(
        self,
        text: str,
        column: Column,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        max_lines: int | None = None,
    ) -> None:
        """Wrapped text, as the next row of a column."""
        lines = self.wrap(text, column.box.w, style, max_lines)
        rows = Column(column.take(len(lines) * style.line))
        for line in lines:
            row = rows.take(style.line)
            if row.bottom > self.clip.y and row.y < self.clip.bottom:
                self.label(line, row, style, colour, align)

    def wrap(
        self, text: str, width: float, style: Style = theme.BODY, max_lines: int | None = None
    ) -> tuple[str, ...]:
        face, room = self._face(style), round(width * self.scale)
        lines = glyphs.wrapped(text, face, room)
        if max_lines is None or len(lines) <= max_lines:
            return lines
        last = max(max_lines, 1) - 1
        return (*lines[:last], glyphs.shortened(lines[last] + "…", face, room))

    def fitting(self, text: str, width: float, *styles: Style) -> Style:
        """The first of the styles in which the text fits, or else the last."""
        return next((style for style in styles if self.measure(text, style) <= width), styles[-1])

    def measure(self, text: str, style: Style = theme.BODY) -> float:
        return glyphs.width_of(text, self._face(style)) / self.scale

    # Shapes

    def panel(
        self,
        box: Box,
        fill: Colour | None = theme.PANEL,
        border: Colour | None = None,
        radius: float = theme.RADIUS,
        width: float = 1,
    ) -> None:
        """Draws a rounded rectangle."""
        rect = self.rect(box)
        if rect.w <= 0 or rect.h <= 0:
            return
        corner = min(round(radius * self.scale), rect.w // 2, rect.h // 2)
        look = corner, fill, border, self._thickness(width)
        if rect.w * rect.h < _SMALL_PANEL or 4 in (len(fill or ()), len(border or ())):
            self.surface.blit(sprites.glass_panel(rect.size, *look), rect)
        else:
            sprites.paint_panel(self.surface, rect, *look)

    def fill(self, box: Box, colour: Colour) -> None:
        """Draws a plain rectangle. A hairline keeps its pixel in a window that is scaled down."""
        rect = self.rect(box)
        rect.size = max(rect.w, box.w >= 1), max(rect.h, box.h >= 1)
        rect = rect.clip(self.surface.get_clip())
        if len(colour) == 3:
            self.surface.fill(colour, rect)
        else:
            veil = pygame.Surface(rect.size)
            veil.fill(colour[:3])
            veil.set_alpha(colour[3])
            self.surface.blit(veil, rect)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        self.lines((start, end), colour, width)

    def lines(
        self, points: Sequence[Point], colour: Colour, width: float = 1, dash: float = 0
    ) -> None:
        """A line through points: solid, or in dashes of a length."""
        pixels = self._pixels(points)
        if dash:
            self._stroke(strokes.dashes(pixels, dash * self.scale), colour, width)
        elif len(pixels) > 2 and width * self.scale < strokes.HAIRLINE:
            pygame.draw.aalines(self.surface, _on_space(colour), False, pixels)
        else:
            self._stroke(pairwise(pixels), colour, width)

    def ring(
        self, centre: Point, radius: float, colour: Colour, width: float = 1, dash: float = 0
    ) -> None:
        if dash:
            count = max(4, round(math.tau * radius / (dash * strokes.PERIOD)))
            dashes = strokes.ring_dashes(self.pixel(centre), radius * self.scale, count)
            self._stroke(dashes, colour, width)
        else:
            thickness = self._thickness(width)
            outer = radius * self.scale + thickness / 2
            pygame.draw.aacircle(
                self.surface, _on_space(colour), self.pixel(centre), outer, thickness
            )

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        if len(colour) == 4 and (size := round(radius * self.scale)) in _KEPT_RADII:
            self.image(sprites.tint(size, colour), centre)
        elif len(colour) == 4:
            self.polygon(arc_points(centre, radius, 0, 360), colour)
        else:
            pygame.draw.aacircle(self.surface, colour, self.pixel(centre), radius * self.scale)

    def sector(
        self,
        centre: Point,
        radius: float,
        start: float,
        end: float,
        colour: Colour,
        inner: float = 0,
    ) -> None:
        """A slice of a disc, or of a ring, between two angles as `polar` takes them."""
        hub = arc_points(centre, inner, end, start) if inner else [centre]
        self.polygon(arc_points(centre, radius, start, end) + hub, colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        pixels = self._pixels(points)
        xs, ys = zip(*pixels, strict=True)
        x, y = math.floor(min(xs)) - 1, math.floor(min(ys)) - 1
        bounds = pygame.Rect(x, y, max(xs) - x + 3, max(ys) - y + 3)
        area = bounds.clip(self.surface.get_clip())
        if not area:
            return
        # Small shapes are drawn large and shrunk. Large ones get a smooth outline instead.
        zoom = 4 if max(bounds.size) <= 64 else 1
        layer = sprites.clear_surface((area.w * zoom, area.h * zoom), colour)
        # Pygame rounds down, and a corner on a whole pixel must not fall to the one before.
        left, top = area.x - EPSILON, area.y - EPSILON
        local = [((x - left) * zoom, (y - top) * zoom) for x, y in pixels]
        pygame.draw.polygon(layer, colour, local)
        if zoom > 1:
            layer = pygame.transform.smoothscale(layer, area.size)
        elif len(colour) == 3:
            pygame.draw.aalines(layer, colour, True, local)
        self.surface.blit(layer, area)

    def light(self, points: Sequence[Point], colour: Colour) -> None:
        """Adds a faint see-through colour to a large polygon, far quicker than `polygon` blends it.

        Its edges are in steps, so it needs an outline.
        """
        # With no alpha at all, a stamp would take it for blank.
        light, surface = (*theme.mix((0, 0, 0), colour, colour[3] / 255), 1), self.surface
        step = self._thickness(_LIGHT_STEP)
        for band in strokes.bands(self._pixels(points), surface.get_clip(), step):
            surface.fill(light, band, pygame.BLEND_RGBA_ADD)

    def glow(self, centre: Point, radius: float, colour: Colour, strength: float = 0.6) -> None:
        # In steps, so that a glow that swells or fades reuses its images.
        size = max(2, round(radius * self.scale / 2) * 2)
        self.image(sprites.glow(size, theme.faded(colour, round(strength * 16) / 16)), centre)

    def image(self, image: pygame.Surface, centre: Point) -> None:
        """An image that is already in native pixels."""
        (x, y), (w, h), scale = centre, image.size, self.scale
        self.surface.blit(image, (round(x * scale - w / 2), round(y * scale - h / 2)))

    def paste(self, picture: Canvas, x: float, y: float) -> None:
        """Another canvas of the same scale, by its top left corner."""
        self.surface.blit(picture.surface, self.rect(Box(x, y, 0, 0)))
        top, bottom = self.clip.y - y, self.clip.bottom - y
        shown = (each for each in picture.texts if each[1].y < bottom and each[1].bottom > top)
        self.texts += [(text, box.moved(x, y)) for text, box in shown]

    def _stroke(self, legs: Iterable[strokes.Segment], colour: Colour, width: float) -> None:
        if self.scale >= _FINE_SCALE:
            strokes.draw_fine_legs(self.surface, legs, _on_space(colour), self._thickness(width))
        else:
            strokes.draw_legs(self.surface, legs, _on_space(colour), width * self.scale)

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        scale = self.scale
        return [(x * scale, y * scale) for x, y in points]

    def _face(self, style: Style) -> glyphs.Face:
        return round(style.size * self.scale) or 1, style.bold

    def _thickness(self, width: float) -> int:
        return max(1, round(width * self.scale))


def _on_space(colour: Colour) -> Colour:
    return theme.mix(theme.SPACE, colour, colour[3] / 255) if len(colour) == 4 else colour
