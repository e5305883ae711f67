"""Areas and lists that are taller than their box."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.ui.kit import theme
from game.ui.kit.canvas import FADE
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui

NOTCH = 56
GUTTER = 10
"""Kept free at the right, for the bar."""


class Scroll:
    """How far something has been scrolled. A scene keeps one for each area or list."""

    def __init__(self) -> None:
        self.offset = 0.0
        self.height = 0.0
        """This is how tall the contents were when last drawn."""

    @contextmanager
    def area(self, ui: Ui, box: Box, gap: float = 0) -> Iterator[Column]:
        """A column to fill to any height: `with self.scroll.area(ui, box) as column:`."""
        column = Column(Box(box.x, box.y - self.offset, box.w - GUTTER, box.h), gap)
        drawn_at, more_below = self.offset, self._has_more_below(box)
        with ui.dissolving(box, drawn_at > 0, more_below):
            yield column
        self.height = column.used - gap
        self.offset -= ui.wheel(box) * NOTCH
        self.offset = scrollbar(ui, box, self.offset, box.h, self.height)
        if (self.offset, self._has_more_below(box)) != (drawn_at, more_below):
            ui.animate()

    def rows(self, ui: Ui, box: Box, count: int, height: float) -> Iterator[tuple[int, Box]]:
        """The index and box of each row in view, however many there are. Do not `break`."""
        with self.area(ui, box) as column:
            first = max(0, int(self.offset // height))
            whole = column.take(count * height)
            for index in range(first, min(count, first + int(box.h // height) + 2)):
                yield index, Box(whole.x, whole.y + index * height, whole.w, height)

    def reveal(self, top: float, height: float, box: Box) -> None:
        """Scrolls as little as it takes to show a part of the contents."""
        self.offset = max(min(max(self.offset, top + height + FADE - box.h), top - FADE), 0)

    def _has_more_below(self, box: Box) -> bool:
        return self.height - self.offset > box.h + 0.5


def scrollbar(ui: Ui, box: Box, offset: float, shown: float, total: float) -> float:
    """A bar down the box's right edge, if one is needed. Returns the offset, kept in range."""
    limit = total - shown
    if limit <= 0.5 or box.h <= 0:
        return 0
    track = box.cut_right(GUTTER)[0]
    touch = ui.region(track)
    length = min(max(24, track.h * shown / total), track.h * 0.95)
    if touch.held:
        offset = limit * (ui.mouse[1] - track.y - length / 2) / (track.h - length)
    offset = min(max(offset, 0), limit)
    thumb = Box(track.right - 5, track.y + (track.h - length) * offset / limit, 4, length)
    ui.panel(thumb, theme.MUTED if touch.hovered or touch.held else theme.BORDER, radius=2)
    return offset
