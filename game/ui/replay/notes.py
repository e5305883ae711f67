"""A replay's notes: the card that shows the turn's, and where a new one is kept."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.files.turn_notes import write_note
from game.resources import SCENARIOS
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui

_WIDTH = 380
_MOST_LINES = 7


class NoteKeeper(NamedTuple):
    write: Callable[[int, str], object]
    """Keeps a turn's note, or raises FileError."""
    where: str
    """This tells the writer where that is."""


def in_file(path: Path) -> NoteKeeper | None:
    """A bundled scenario is never changed."""
    if path.parent == SCENARIOS:
        return None
    return NoteKeeper(lambda turn, note: write_note(path, turn, note), f"Kept in {path.name}")


def note_card(ui: Ui, table: Box, turn: int, note: str) -> bool:
    """Draws the note in the table's corner, and returns whether it was clicked."""
    width = min(_WIDTH, table.w - 24)
    lines = ui.wrap(note, width - 28, theme.BODY, _MOST_LINES)
    height = len(lines) * theme.BODY.line + 42
    card = Box(table.x + 12, table.bottom - height - 12, width, height)
    touch = ui.region(card, "The turn's note")
    figures.card(ui, card, theme.ACCENT if touch.hovered else theme.BORDER)
    column = Column(card.inset(14, 10))
    ui.label(f"NOTE ON TURN {turn}", column.take(20), theme.CAPTION, theme.ACCENT)
    for line in lines:
        ui.label(line, column.take(theme.BODY.line))
    return touch.clicked
