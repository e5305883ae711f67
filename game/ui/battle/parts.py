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
    overlay: Overlay, at: Point, heading: str, *lines: str, colour: Colour = theme.TEXT
) -> None:
    """A callout on a point of the table, on the side where there is more room."""
    x, y = overlay.camera.to_screen(at)
    box = overlay.camera.box
    offset = (-28 if x > box.right - 330 else 28), (-34 if y > box.bottom - 150 else 34)
    rows = [(heading, theme.BOLD, colour), *((line, theme.SMALL, theme.MUTED) for line in lines)]
    figures.callout(overlay.canvas, (x, y), [row for row in rows if row[0]], offset)
