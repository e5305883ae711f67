"""The row that stands for a saved battle or a remote game in a list."""

from typing import Any

from game.files.listing import SavedFile
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row

SAVED_ROW = 52


def saved_row(
    ui: Ui,
    box: Box,
    saved: SavedFile[Any],
    name: str,
    note: str,
    chosen: bool = False,
    tag: tuple[str, theme.Colour] = ("", theme.MUTED),
) -> bool:
    """A damaged file has its problem in place of the note. Returns whether it is clicked."""
    touch = list_row(ui, box, name, chosen)
    upper, lower = box.inset(12, 5).cut_top(21)
    when, upper = upper.cut_right(130)
    ui.label(name, upper, theme.BOLD)
    ui.label(saved.when, when, theme.SMALL, theme.MUTED, "right")
    written = ui.label(tag[0], lower, theme.SMALL_BOLD, tag[1], "right")
    lower = lower.cut_right(written.w, gap=8)[1]
    if saved.error:
        ui.label(f"It {saved.error.problem}.", lower, theme.SMALL, theme.BAD)
    else:
        ui.label(note, lower, theme.SMALL, theme.MUTED)
    return touch.clicked
