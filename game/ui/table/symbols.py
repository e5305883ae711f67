"""The shapes of the marks on the table, each a `Symbol` that can be kept as a stamp.

Lengths are on screen, and angles are degrees as `polar` takes them.
"""

import math

from game.geometry.arcs import ALL_ARCS, Arc
from game.geometry.plane import Path, Point
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, arc_points, polar
from game.ui.kit.layout import Box
from game.ui.kit.stamps import Symbol
from game.ui.kit.theme import Colour, faded

_HATCH_GAP = 15
_MOST_HATCHES = 24
_HEAD = 9


def arc_span(course: float, arc: Arc) -> tuple[float, float]:
    """Where an arc starts and ends (M7)."""
    middle = course * 30 + ALL_ARCS.index(arc) * 60
    return middle - 30, middle + 30


def arc_colour(arc: Arc) -> Colour:
    """Amber where speeds add, and green where they subtract (B5)."""
    return theme.WARN if arc.is_front else theme.GOOD


class _Round(Symbol, frozen=True):
    radius: float

    @property
    def bounds(self) -> Box:
        return Box(0, 0, 0, 0).inset(-self.radius - 3)


class Rim(_Round, frozen=True):
    colour: Colour

    def paint(self, canvas: Canvas, at: Point) -> None:
        canvas.ring(at, self.radius, self.colour)


class Disc(_Round, frozen=True):
    colour: Colour

    def paint(self, canvas: Canvas, at: Point) -> None:
        canvas.disc(at, self.radius, self.colour)


class RangeRing(_Round, frozen=True):
    colour: Colour
    fill: float

    def paint(self, canvas: Canvas, at: Point) -> None:
        if self.fill:
            canvas.disc(at, self.radius, faded(self.colour, self.fill))
        canvas.ring(at, self.radius, faded(self.colour, 0.8), dash=max(7, self.radius / 60))


class HatchedZone(_Round, frozen=True):
    bow: float
    touched: bool

    def paint(self, canvas: Canvas, at: Point) -> None:
        reach, bow, touched = self.radius, self.bow, self.touched
        rim = arc_points(at, reach, bow - 90, bow + 90)
        canvas.light(rim, faded(theme.WARN, 0.13 if touched else 0.07))
        # Each hatch is a chord at 45° to the beam, which ends on the curve or the straight edge.
        count = min(math.ceil(reach / _HATCH_GAP), _MOST_HATCHES)
        for step in range(-int(count * math.sqrt(0.5)), count):
            out = reach * step / count
            half, foot = math.sqrt(reach**2 - out**2), polar(at, out, bow + 45)
            ends = polar(foot, half, bow - 45), polar(foot, -min(half, out), bow - 45)
            canvas.line(*ends, faded(theme.WARN, 0.42 if touched else 0.32))
        canvas.lines(
            [*rim, rim[0]], faded(theme.WARN, 1 if touched else 0.8), 2 if touched else 1.5
        )


class ArcDial(_Round, frozen=True):
    inner: float
    course: float
    lit: Arc | None

    def paint(self, canvas: Canvas, at: Point) -> None:
        inner, outer = self.inner, self.radius
        for arc in ALL_ARCS:
            (start, end), colour = arc_span(self.course, arc), arc_colour(arc)
            tint = faded(colour, 0.34 if arc is self.lit else 0.13)
            canvas.sector(at, outer, start, end, tint, inner)
            canvas.lines(arc_points(at, outer, start + 2, end - 2), faded(colour, 0.8), 1.5)
            canvas.line(polar(at, inner, start), polar(at, outer, start), faded(colour, 0.35))
        canvas.ring(at, inner, theme.TEXT)


class Reticle(_Round, frozen=True):
    colour: Colour

    def paint(self, canvas: Canvas, at: Point) -> None:
        for corner in range(45, 360, 90):
            canvas.lines(arc_points(at, self.radius, corner - 24, corner + 24), self.colour, 1.5)


class ClockFace(_Round, frozen=True):
    strength: float

    def paint(self, canvas: Canvas, at: Point) -> None:
        canvas.ring(at, self.radius, faded(theme.ACCENT, 0.45 * self.strength))
        ink = theme.mix(theme.SPACE, theme.ACCENT, self.strength)
        for hour in range(12):
            canvas.disc(polar(at, self.radius, hour * 30), 1.8, ink)


class Diamond(_Round, frozen=True):
    def paint(self, canvas: Canvas, at: Point) -> None:
        for reach, ink in ((self.radius + 1.5, theme.SPACE), (self.radius, theme.WHITE)):
            canvas.polygon([polar(at, reach, corner) for corner in range(0, 360, 90)], ink)


class Polyline(Symbol, frozen=True):
    offsets: Path
    colour: Colour
    width: float
    dash: float
    head: bool

    @property
    def bounds(self) -> Box:
        return Box.holding(self.offsets).inset(-self.width - 2 - _HEAD * self.head)

    def paint(self, canvas: Canvas, at: Point) -> None:
        points = [(at[0] + x, at[1] + y) for x, y in self.offsets]
        canvas.lines(points, self.colour, self.width, self.dash)
        if self.head:
            start, tip = points[-2:]
            back = math.degrees(math.atan2(start[0] - tip[0], tip[1] - start[1]))
            barbs = polar(tip, _HEAD, back - 26), polar(tip, 5, back), polar(tip, _HEAD, back + 26)
            canvas.polygon((polar(tip, -2, back), *barbs), self.colour)
