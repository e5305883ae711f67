"""Paints blueprints as lit, bevelled miniatures, once for each size and heading."""

import math
import random
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.background import OutOfTime, rationed
from game.geometry.plane import Path, Point, between
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour, mix
from game.ui.table.blueprints import blueprint_of
from game.ui.table.slabs import Slab, Spot, Tone

LIGHT = (-0.55, -0.83)
"""Towards the sun, on screen."""
_SHADOW: Colour = (5, 7, 13)
_REACH = 0.82
"""The tip of the exhaust is this many lengths from the centre."""
_DETAIL_FROM = 70
"""The length in pixels from which plating is worth drawing."""
_SMALL = 160
_SIZE_STEP = 1.06
_DEGREE_STEP = 3

Materials = tuple[Colour, Colour, Colour, Colour]
"""The colours of frame, hull, plate and cargo, before a side's colour tints them."""


class Finish(StrEnum):
    UNDER_WAY = auto()
    STILL = auto()
    """Its engines are cold."""
    WRECK = auto()
    GHOST = auto()


class Model(NamedTuple):
    shape: str
    """A key of a school in `blueprints`."""
    school: int
    colour: Colour
    finish: Finish = Finish.UNDER_WAY
    scars: int = 0
    """This runs from 0, for an unhurt hull, to 4."""

    @property
    def outline(self) -> Model:
        """Models that have the same one are alike at a glance."""
        finish = Finish.GHOST if self.finish is Finish.GHOST else Finish.STILL
        return self._replace(finish=finish, scars=0)


_LAST_PAINTED: dict[Model, tuple[pygame.Surface, int, int]] = {}
"""Each outline's latest small image, with its length in pixels and its heading in degrees."""


def draw_model(canvas: Canvas, model: Model, centre: Point, length: float, course: float) -> None:
    """Draws a model of some length, facing a course on the clock, which need not be whole."""
    draw_models(canvas, model, (centre,), length, course)


def draw_models(
    canvas: Canvas, model: Model, centres: Iterable[Point], length: float, course: float
) -> None:
    scale = canvas.scale
    steps = round(math.log(max(length * scale, 4), _SIZE_STEP))
    degrees = round(course * 30 / _DEGREE_STEP) * _DEGREE_STEP % 360
    pixels = round(_SIZE_STEP**steps)
    sprite = _SPRITES[min(pixels // _SMALL, 2)]
    try:
        with canvas.pace():
            image, (left, top) = sprite(model, pixels, degrees)
    except OutOfTime:
        image, (left, top) = _stand_in(model, pixels, degrees)
    for x, y in centres:
        canvas.surface.blit(image, (round(x * scale + left), round(y * scale + top)))


def _stand_in(model: Model, length: int, degrees: int) -> tuple[pygame.Surface, Point]:
    """For a frame or two: the last sprite that was painted of the model, turned and resized."""
    nothing = pygame.Surface((0, 0)), length, 0
    image, was_length, was_degrees = _LAST_PAINTED.get(model.outline, nothing)
    image = pygame.transform.rotozoom(image, was_degrees - degrees, length / was_length)
    return image, (-image.width / 2, -image.height / 2)


@rationed
def _sprite(model: Model, length: int, degrees: int) -> tuple[pygame.Surface, Point]:
    """The image, and where its corner is from the model's centre."""
    oversample = 4 if length < 48 else 3 if length < 110 else 2
    half = math.ceil(length * _REACH) + 2
    painter = _PAINTERS[model.school](model, length, degrees, half, oversample)
    image = pygame.transform.smoothscale(painter.paint(), (2 * half, 2 * half))
    if length < _SMALL:
        _LAST_PAINTED[model.outline] = image, length, degrees
    used = image.get_bounding_rect()
    image = image.subsurface(used).copy()
    if model.finish is Finish.GHOST:
        image.set_alpha(190)
    return image, (used.x - half, used.y - half)


# Apart, so that many small sprites can be kept without as many large ones.
_SPRITES = [lru_cache(maxsize=most)(_sprite) for most in (2048, 192, 48)]


class _Painter:
    """It paints the first human school. Each of the others overrides what differs."""

    deck_share = 0.9, 0.3
    """How much of a slab's length and width is flat on top."""
    materials: Materials = (40, 46, 60), (92, 101, 120), (164, 172, 188), (150, 146, 128)

    def __init__(self, model: Model, length: int, degrees: int, half: int, oversample: int) -> None:
        self.model = model
        self.blueprint = blueprint_of(model.school, model.shape)
        self.detailed = length >= _DETAIL_FROM
        self.unit = length * oversample / 100
        self.hairline = max(1, round(oversample * min(0.3 + length / 200, 1.2)))
        self.rim = round(oversample * min(1.2 + length / 90, 3))
        self.middle = half * oversample
        self.ahead = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
        self.random = random.Random(model.shape)
        self.colour = theme.FAINT if model.finish is Finish.WRECK else model.colour
        self.surface = sprites.clear_surface((2 * self.middle, 2 * self.middle), self.colour)

    def paint(self) -> pygame.Surface:
        finish, slabs = self.model.finish, self.blueprint.slabs
        if finish is Finish.UNDER_WAY:
            for engine in _twinned(self.blueprint.engines):
                self._exhaust(*engine)
        outlines = [self._placed(slab.outline) for slab in slabs]
        rim = self.colour if finish is Finish.GHOST else mix(self.colour, _SHADOW, 0.3)
        for outline in outlines:
            pygame.draw.polygon(self.surface, rim, outline, self.rim + (finish is Finish.GHOST) * 3)
        if finish is Finish.GHOST:
            for outline in outlines:
                pygame.draw.polygon(self.surface, theme.faded(self.colour, 0.25), outline)
            return self.surface
        for slab, outline in zip(slabs, outlines, strict=True):
            self._slab(slab, outline)
        for turret in _twinned(self.blueprint.turrets):
            self._turret(*turret)
        for _ in range(self.model.scars * 2):
            self._scar()
        if finish is Finish.WRECK:
            self._break_up()
        return self.surface

    def _at(self, x: float, y: float) -> Point:
        dx, dy = self.ahead
        return self.middle + (x * dx - y * dy) * self.unit, self.middle + (
            x * dy + y * dx
        ) * self.unit

    def _placed(self, path: Path) -> list[Point]:
        return [self._at(x, y) for x, y in path]

    def _tone(self, tone: Tone) -> Colour:
        colour = _palette(self.materials, self.colour)[tone]
        if not self.detailed and tone is not Tone.GLASS:  # From afar, the side matters most
            colour = mix(colour, self.colour, 0.22)
        return mix(colour, _SHADOW, 0.55) if self.model.finish is Finish.WRECK else colour

    def _slab(self, slab: Slab, outline: list[Point]) -> None:
        colour, draw = self._tone(slab.tone), pygame.draw
        if slab.tone is Tone.GLASS or self.model.shape == "fighter":
            draw.polygon(self.surface, colour, outline)
            return
        xs, ys = zip(*slab.outline, strict=True)
        cx, cy = (min(xs) + max(xs)) / 2, sum(ys) / len(ys)
        long, wide = self.deck_share
        flat = tuple((cx + (x - cx) * long, cy + (y - cy) * wide) for x, y in slab.outline)
        deck = self._placed(flat)
        draw.polygon(self.surface, colour, outline)
        for index, (start, end) in enumerate(zip(outline, outline[1:] + outline[:1], strict=True)):
            bevel = start, end, deck[(index + 1) % len(deck)], deck[index]
            draw.polygon(self.surface, _lit(colour, start, end), bevel)
        draw.polygon(self.surface, colour, deck)
        if self.detailed and slab.tone is not Tone.PAINT:
            self._plating(slab.outline, flat, colour)
        draw.polygon(self.surface, mix(colour, _SHADOW, 0.72), outline, self.hairline)

    def _plating(self, outline: Path, deck: Path, colour: Colour) -> None:
        """Seams down each long bevel, with a lit port between some of them."""
        seam = mix(colour, _SHADOW, 0.45)
        for index in range(len(outline)):
            edge, top = (outline[index - 1], outline[index]), (deck[index - 1], deck[index])
            count = int(math.dist(*edge) // 6)
            for plate in range(1, count):
                ends = between(*edge, plate / count), between(*top, plate / count)
                pygame.draw.lines(
                    self.surface, seam, False, self._placed(ends), self.hairline // 2 + 1
                )
                if self.random.random() < 0.4:
                    share = (plate + 0.5) / count
                    port = self._at(*between(between(*edge, share), between(*top, share), 0.5))
                    pygame.draw.circle(self.surface, self._tone(Tone.GLASS), port, self.unit * 0.42)

    def _turret(self, x: float, y: float, radius: float) -> None:
        dark, bright = mix(self._tone(Tone.FRAME), _SHADOW, 0.5), self._tone(Tone.PLATE)
        for side in (-0.36, 0.36):
            barrel = self._placed(((x, y + side * radius), (x + radius * 2.1, y + side * radius)))
            pygame.draw.lines(
                self.surface, dark, False, barrel, max(1, round(radius * self.unit * 0.36))
            )
        (cx, cy), size = self._at(x, y), radius * self.unit
        pygame.draw.circle(self.surface, dark, (cx, cy), size)
        pygame.draw.circle(self.surface, self._tone(Tone.HULL), (cx, cy), size * 0.8)
        glint = cx + LIGHT[0] * size * 0.2, cy + LIGHT[1] * size * 0.2
        pygame.draw.circle(self.surface, mix(bright, theme.WHITE, 0.2), glint, size * 0.52)

    def _exhaust(self, x: float, y: float, radius: float) -> None:
        layers = 10 if self.detailed else 4
        for layer in range(layers):
            heat = (layer + 1) / layers
            reach, half = min(radius * 6, 30) * (1.15 - heat * 0.85), radius * (1.5 - heat)
            side = ((x + 2, half * 0.7), (x - reach * 0.2, half), (x - reach * 0.6, half * 0.6))
            flame = (*side, (x - reach, 0), *((fx, -fy) for fx, fy in reversed(side)))
            colour = theme.faded(mix(self.colour, theme.WHITE, heat**3 * 0.9), heat**1.8)
            pygame.draw.polygon(self.surface, colour, [self._at(fx, fy + y) for fx, fy in flame])

    def _scar(self) -> None:
        x, y, size = self.random.uniform(-34, 30), self.random.uniform(-4, 4), 3.6
        embers = (1.3, (24, 20, 24)), (0.6, (190, 60, 30)), (0.28, (255, 205, 120))
        for share, colour in embers[: 1 if self.model.finish is Finish.WRECK else 3]:
            blot = [
                self._at(x + math.cos(turn) * reach * 1.3, y + math.sin(turn) * reach)
                for turn in (step * math.tau / 9 for step in range(9))
                for reach in [size * share * self.random.uniform(0.55, 1.15)]
            ]
            pygame.draw.polygon(self.surface, colour, blot)

    def _break_up(self) -> None:
        for x in (-14, 18):
            crack = tuple((x + self.random.uniform(-7, 7), y) for y in range(-42, 43, 7))
            gap = theme.faded(self.colour, 0)
            pygame.draw.lines(self.surface, gap, False, self._placed(crack), round(self.unit * 6))


class _HammerPainter(_Painter):
    deck_share = 0.86, 0.68


class _TalonPainter(_Painter):
    """Kra'Vak hulls are ridged bronze and black glass, with slits where humans have ports."""

    deck_share = 0.8, 0.08
    materials = (26, 22, 32), (58, 48, 50), (190, 142, 78), (112, 92, 84)

    def _plating(self, outline: Path, deck: Path, colour: Colour) -> None:
        """Grooves slant across each long facet, and every third one glows."""
        dark, lit = mix(colour, _SHADOW, 0.55), mix(self._tone(Tone.PAINT), theme.WHITE, 0.35)
        for index in range(len(outline)):
            edge, top = (outline[index - 1], outline[index]), (deck[index - 1], deck[index])
            if edge[0][0] < edge[1][0]:  # So that both sides of the ship slant the same way
                edge, top = edge[::-1], top[::-1]
            count = int(math.dist(*edge) // 4.5)
            for groove in range(1, count - 1):
                ends = between(*edge, groove / count), between(*top, (groove + 1) / count)
                slit = self._placed((between(*ends, 0.25), between(*ends, 0.75)))
                ink = dark if groove % 3 else lit
                pygame.draw.lines(self.surface, ink, False, slit, self.hairline // 2 + 1)

    def _turret(self, x: float, y: float, radius: float) -> None:
        """An eye: a dark lozenge with a burning slit."""
        tones = (
            mix(self._tone(Tone.FRAME), _SHADOW, 0.5),
            *map(self._tone, (Tone.PAINT, Tone.GLASS)),
        )
        for colour, share in zip(tones, (1, 0.62, 0.3), strict=True):
            long, wide = radius * (0.6 + 1.4 * share), radius * share * 0.8
            lozenge = (x + long, y), (x, y + wide), (x - long * 0.7, y), (x, y - wide)
            pygame.draw.polygon(self.surface, colour, self._placed(lozenge))

    def _exhaust(self, x: float, y: float, radius: float) -> None:
        """Their drive burns nothing, and leaves a wake of ripples."""
        for ripple in range(4):
            near, heat = x - 1 - ripple * min(radius * 1.1, 6), 1 - ripple / 4
            half, deep = radius * (0.55 + 0.75 * heat), min(radius, 5)
            chevron = (near, half), (near - deep * 1.3, 0), (near, -half), (near - deep * 0.55, 0)
            colour = theme.faded(mix(self.colour, theme.WHITE, heat**2 * 0.7), heat)
            pygame.draw.polygon(self.surface, colour, [self._at(cx, cy + y) for cx, cy in chevron])


class _ShellPainter(_Painter):
    """Phalon hulls are grown: domes of bone over dark flesh, with glowing blisters."""

    materials = (74, 34, 62), (142, 118, 122), (226, 212, 180), (132, 160, 116)

    def _slab(self, slab: Slab, outline: list[Point]) -> None:
        colour = self._tone(slab.tone)
        if slab.tone is Tone.GLASS or self.model.shape == "fighter":
            pygame.draw.polygon(self.surface, colour, outline)
            return
        xs, ys = zip(*outline, strict=True)
        centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        lift = min(math.dist(centre, point) for point in outline) * 0.5
        crown = centre[0] + LIGHT[0] * lift, centre[1] + LIGHT[1] * lift
        layers = min(max(round(lift / 2), 6), 24) if self.detailed else 3
        coarse = outline[:: 1 if self.detailed else 2]
        for layer in range(layers):
            height = layer / (layers - 1)
            shade = mix(colour, _SHADOW, 0.55 * (1 - height) ** 1.6)
            contour = [between(point, crown, 0.8 * height**1.7) for point in coarse]
            pygame.draw.polygon(self.surface, mix(shade, theme.WHITE, 0.3 * height**5), contour)
        pygame.draw.polygon(self.surface, mix(colour, _SHADOW, 0.78), outline, self.hairline)

    def _turret(self, x: float, y: float, radius: float) -> None:
        (cx, cy), size = self._at(x, y), radius * self.unit
        pygame.draw.circle(self.surface, mix(self._tone(Tone.FRAME), _SHADOW, 0.4), (cx, cy), size)
        for layer in range(5):
            heat = layer / 4
            colour = mix(mix(self._tone(Tone.PAINT), _SHADOW, 0.3), self._tone(Tone.GLASS), heat**2)
            at = cx + LIGHT[0] * size * heat * 0.25, cy + LIGHT[1] * size * heat * 0.25
            pygame.draw.circle(self.surface, colour, at, size * (0.8 - 0.55 * heat))


_PAINTERS = _Painter, _HammerPainter, _TalonPainter, _ShellPainter
"""There is one for each school."""


@lru_cache(maxsize=32)
def _palette(materials: Materials, side: Colour) -> dict[Tone, Colour]:
    frame, hull, plate, cargo = materials
    return {
        Tone.FRAME: mix(frame, side, 0.1),
        Tone.HULL: mix(hull, side, 0.16),
        Tone.PLATE: mix(plate, side, 0.16),
        Tone.PAINT: side,
        Tone.GLASS: mix(theme.WHITE, side, 0.14),
        Tone.CARGO: mix(cargo, side, 0.24),
    }


def _lit(colour: Colour, start: Point, end: Point) -> Colour:
    """The colour of the bevel on an edge, of an outline that runs clockwise on screen."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    facing = (dy * LIGHT[0] - dx * LIGHT[1]) / (math.hypot(dx, dy) or 1)
    return (
        mix(colour, theme.WHITE, facing * 0.3) if facing > 0 else mix(colour, _SHADOW, -facing / 2)
    )


def _twinned(spots: tuple[Spot, ...]) -> list[Spot]:
    return [(x, side, radius) for x, y, radius in spots for side in ((y, -y) if y else (0,))]
