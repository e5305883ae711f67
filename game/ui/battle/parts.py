"""Rows and gestures that the tools share."""

from collections.abc import Sequence

from game.geometry.plane import Point
from game.model.designs import title_of
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Touch, Ui
from game.ui.kit.widgets import list_row
from game.ui.table.overlay import Overlay

ROW = 24
_CALLOUT_GAP = 30
_CALLOUT_HEIGHT = 90


def title(ui: Ui, column: Column, text: str, subtitle: str = "") -> None:
    ui.label(text, column.take(24), ui.fitting(text, column.box.w, theme.HEADING, theme.BOLD))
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
    room = max(inner.w * 0.55, inner.w - ui.measure(detail, theme.SMALL) - 8)
    rest = inner.cut_left(ui.label(name, inner.cut_left(room)[0], theme.SMALL_BOLD).w, gap=8)[1]
    ui.label(detail, rest, ui.fitting(detail, rest.w, theme.SMALL, theme.TINY), ink, "right")
    return touch


def chip_cells(ui: Ui, column: Column, labels: Sequence[str]) -> list[Box]:
    """A place for each chip, as wide as its label, on as few rows as it takes."""
    cells, room = [], Box(0, 0, 0, 0)
    for label in labels:
        width = min(ui.measure(label, theme.SMALL_BOLD) + 18, column.box.w)
        if width > room.w:
            room = column.take(26).inset(0, 2)
        cell, room = room.cut_left(width, gap=4)
        cells.append(cell)
    return cells


def toggled[T](items: tuple[T, ...], item: T) -> tuple[T, ...]:
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def tabbed[T](ui: Ui, options: Sequence[T], current: T) -> T:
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
    offset: Point | None = None,
) -> None:
    """A callout on a point of the table: at an offset, or below it and any other points.

    It goes above them if need be.
    """
    camera = overlay.camera
    x, y = camera.to_screen(at)
    heights = [camera.to_screen(point)[1] - y for point in (at, *clear_of)]
    below, above = max(heights) + _CALLOUT_GAP, min(heights) - _CALLOUT_GAP
    if y + below > camera.box.bottom - _CALLOUT_HEIGHT:
        fits = y + above > camera.box.y + _CALLOUT_HEIGHT
        below = above if fits else _CALLOUT_GAP * (1 if y < camera.box.centre[1] else -1)
    usual = -28 if x > camera.box.right - 360 else 28, below
    rows = [
        (heading, theme.BOLD, colour),
        *((title_of(line), theme.SMALL, theme.MUTED) for line in lines),
    ]
    figures.callout(overlay.canvas, (x, y), rows, offset or usual, leader=not offset)
