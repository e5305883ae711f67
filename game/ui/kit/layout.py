"""Rectangles in logical units, and ways to divide them. Needs no pygame."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.geometry.plane import Point

Align = Literal["left", "centre", "right"]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> Box:
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def holding(cls, points: Iterable[Point]) -> Box:
        """The smallest box round one or more points."""
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        x, y, w, h = self
        return x <= point[0] < x + w and y <= point[1] < y + h

    def inset(self, x: float, y: float | None = None) -> Box:
        """Smaller by x at each side, and by y (or x) at top and bottom."""
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> Box:
        return Box(self.x + x, self.y + y, self.w, self.h)

    def centred(self, w: float, h: float) -> Box:
        return Box.around(self.centre, w, h)

    def overlap(self, other: Box) -> Box:
        """The part that is in both, which may have no width or no height."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(right - x, 0), max(bottom - y, 0))

    def kept_in(self, bounds: Box) -> Box:
        """Moved as little as it takes to lie inside the bounds."""
        x = max(min(self.x, bounds.right - self.w), bounds.x)
        return Box(x, max(min(self.y, bounds.bottom - self.h), bounds.y), self.w, self.h)

    # Each cut returns the piece cut off, then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, w, whole = self
        return Box(x, y + whole - h, w, h), Box(x, y, w, whole - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, whole, h = self
        return Box(x + whole - w, y, w, h), Box(x, y, whole - w - gap, h)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]


class Column:
    """Hands out the rows of a box, from the top down."""

    def __init__(self, box: Box, gap: float = 0) -> None:
        self.box = box
        self.gap = gap
        self.y = box.y

    def take(self, height: float) -> Box:
        row = Box(self.box.x, self.y, self.box.w, height)
        self.y += height + self.gap
        return row

    def skip(self, height: float) -> None:
        self.y += height

    @property
    def used(self) -> float:
        return self.y - self.box.y

    @property
    def rest(self) -> Box:
        return Box(self.box.x, self.y, self.box.w, max(self.box.bottom - self.y, 0))
