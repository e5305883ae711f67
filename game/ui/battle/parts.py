"""Rows and gestures that the tools share."""

from collections.abc import Sequence
from typing import TypeVar

from game.geometry.plane import Point
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Touch, Ui
from game.ui.kit.widgets import list_row
from game.ui.table.overlay import Overlay

T = TypeVar("T")

ROW = 24
_CALLOUT_GAP = 30
_CALLOUT_HEIGHT = 90


def title(ui: Ui, column: Column, text: str, subtitle: str = "") -> None:
    ui.label(text, column.take(24), theme.HEADING)
    if subtitle:
        note(ui, column, subtitle)
    column.skip(4)


def note(ui: Ui, column: Column, text: str, colour: Colour = theme.MUTED) -> None:
    ui.paragraph(text, column, theme.SMALL, colour)


def option_row(
    ui: Ui,
    column: Column,
    name: str,
    detail: str,
    chosen: bool,
    colour: Colour,
    ink: Colour = theme.MUTED,
) -> Touch:
    """A name to choose, with a few words at its right."""
    box = column.take(ROW)
    touch = list_row(ui, box, name, chosen, colour)
    inner = box.inset(8, 0)
    words = ui.label(name, inner.cut_left(inner.w * 0.55)[0], theme.SMALL_BOLD)
    ui.label(detail, inner.cut_left(words.w, gap=8)[1], theme.SMALL, ink, "right")
    return touch


def chip_cells(column: Column, count: int) -> list[Box]:
    """Places for some chips, two to a row."""
    rows = (column.take(26).inset(0, 2) for _ in range(0, count, 2))
    return [cell for row in rows for cell in row.columns(2, gap=4)][:count]


def toggled(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def tabbed(ui: Ui, options: Sequence[T], current: T) -> T:
    """The next option on Tab, the one before on Shift+Tab, and otherwise the same."""
    step = ui.key("tab") - ui.key("shift+tab")
    return options[(options.index(current) + step) % len(options)]


def explain(
    overlay: Overlay,
    at: Point,
    heading: str,
    *lines: str,
    colour: Colour = theme.TEXT,
    clear_of: Sequence[Point] = (),
) -> None:
    """A callout on a point of the table: below it and any other points, or above if need be."""
    camera = overlay.camera
    x, y = camera.to_screen(at)
    heights = [camera.to_screen(point)[1] - y for point in (at, *clear_of)]
    below, above = max(heights) + _CALLOUT_GAP, min(heights) - _CALLOUT_GAP
    if y + below > camera.box.bottom - _CALLOUT_HEIGHT:
        fits = y + above > camera.box.y + _CALLOUT_HEIGHT
        below = above if fits else _CALLOUT_GAP * (1 if y < camera.box.centre[1] else -1)
    offset = -28 if x > camera.box.right - 360 else 28, below
    rows = [(heading, theme.BOLD, colour), *((line, theme.SMALL, theme.MUTED) for line in lines)]
    figures.callout(overlay.canvas, (x, y), rows, offset)
