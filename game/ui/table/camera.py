"""Between inches on the table (y up) and logical units on screen (y down). Needs no pygame."""

from collections.abc import Iterable

from game.geometry.plane import Point
from game.model.scenario import TableSize
from game.ui.kit.layout import Box

CLOSEST = 160
"""The camera zooms no closer than this."""
_MARGIN = 28


class Camera:
    """It keeps what was last fitted in view as its box changes, until the player moves it."""

    def __init__(self) -> None:
        self.box = Box(0, 0, 1280, 720)
        self.size = TableSize()
        self.centre: Point = (0, 0)
        """The view is centred on this point of the table, in inches."""
        self.zoom = 1.0
        """Logical units to the inch."""
        self._subject: tuple[Point, ...] | None = ()
        """What is being kept in view: the whole table if empty, and nothing if None."""
        self._refit()

    def place(self, box: Box, size: TableSize) -> None:
        if (box, size) != (self.box, self.size):
            self.box, self.size = box, size
            self._refit()

    def to_screen(self, point: Point) -> Point:
        x, y, w, h = self.box
        return (
            x + w / 2 + (point[0] - self.centre[0]) * self.zoom,
            y + h / 2 - (point[1] - self.centre[1]) * self.zoom,
        )

    def to_table(self, point: Point) -> Point:
        x, y = self.box.centre
        return (
            self.centre[0] + (point[0] - x) / self.zoom,
            self.centre[1] - (point[1] - y) / self.zoom,
        )

    def area(self, low: Point, high: Point) -> Box:
        """The box on screen that shows the table between a bottom-left and a top-right corner."""
        left, top = self.to_screen((low[0], high[1]))
        return Box(left, top, (high[0] - low[0]) * self.zoom, (high[1] - low[1]) * self.zoom)

    def felt(self, size: TableSize) -> Box:
        """The box on screen that shows the whole table."""
        return self.area((0, 0), (size.width, size.height))

    def pan(self, by: Point) -> None:
        """Drags the table by some logical units."""
        self.focus((self.centre[0] - by[0] / self.zoom, self.centre[1] + by[1] / self.zoom))

    def zoom_at(self, anchor: Point, factor: float) -> None:
        """Zooms, keeping still whatever is at a point on screen."""
        held = self.to_table(anchor)
        widest = min(self._zoom_for(self.size.width, self.size.height) / 2, CLOSEST)
        self.zoom = min(max(self.zoom * factor, widest), CLOSEST)
        x, y = self.to_screen(held)
        self.pan((anchor[0] - x, anchor[1] - y))

    def focus(self, point: Point) -> None:
        """Centres on a point of the table."""
        self._subject = None
        self.centre = (
            min(max(point[0], 0), self.size.width),
            min(max(point[1], 0), self.size.height),
        )

    def reveal(self, point: Point, margin: float = 48) -> None:
        """Centres on a point only if it is out of view, or nearly."""
        if self._subject != () and not self.box.inset(margin).holds(self.to_screen(point)):
            self.focus(point)

    def fit_all(self) -> None:
        self.fit(())

    def fit(self, points: Iterable[Point], margin: float = 4) -> None:
        """Shows all the points, with some inches to spare round them."""
        self._subject = tuple((x + d, y + d) for x, y in points for d in (-margin, margin))
        self._refit()

    def _refit(self) -> None:
        if self._subject is not None:
            corners = self._subject or ((0, 0), (self.size.width, self.size.height))
            xs, ys = zip(*corners, strict=True)
            self.centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
            self.zoom = min(self._zoom_for(max(xs) - min(xs), max(ys) - min(ys)), CLOSEST)

    def _zoom_for(self, width: float, height: float) -> float:
        room = self.box.inset(min(_MARGIN, self.box.w / 8, self.box.h / 8))
        return min(max(room.w, 1) / max(width, 1), max(room.h, 1) / max(height, 1))
