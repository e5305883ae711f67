"""A turn's report, as rows."""

import re
from collections.abc import Sequence

from game.match.turn_report import Entry, Fate
from game.model.table import Table
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui

ROW = 36
_INKS = {Fate.CAPTURED: theme.ACCENT, Fate.DESTROYED: theme.BAD, Fate.NONE: theme.TEXT}


def report_rows(ui: Ui, box: Box, table: Table, entries: Sequence[Entry], scroll: Scroll) -> None:
    if not entries:
        ui.label("Nobody was hit.", box._replace(h=ROW / 2), theme.SMALL, theme.MUTED)
    for index, row in scroll.rows(ui, box, len(entries), ROW):
        entry = entries[index]
        colour, by = theme.side_colour(table, entry.side), entry.by and f"By {entry.by}"
        touch = ui.region(row, key=("report", index))
        ui.tooltip(touch, "\n".join(filter(None, (entry.name, entry.outcome, by))))
        ui.fill(Box(row.x, row.y + 3, 2, row.h - 7), colour)
        upper, lower = row.cut_left(9)[1].inset(0, 1).cut_top(17)
        name = ui.label(entry.name, upper._replace(w=upper.w * 0.5), theme.SMALL_BOLD, colour)
        rest = upper.cut_left(name.w, gap=8)[1]
        outcome, _, systems = entry.outcome.partition("; ")
        style = ui.fitting(outcome, rest.w, theme.SMALL, theme.TINY)
        ui.label(outcome, rest, style, _INKS.get(entry.fate, theme.WARN), "right")
        if systems:
            room = lower.cut_right(max(lower.w * 0.6, lower.w - ui.measure(by, theme.TINY) - 8))[0]
            written = ui.label(_as_fit(ui, systems, room.w), room, theme.TINY, theme.BAD, "right")
            lower = lower.cut_right(written.w, gap=8)[1]
        by = _as_fit(ui, by, lower.w)
        ui.label(by, lower, ui.fitting(by, lower.w, theme.SMALL, theme.TINY), theme.MUTED)


def _as_fit(ui: Ui, words: str, width: float) -> str:
    """As much of a list as there is room for, and how many more. The tooltip has it all."""
    items = re.split(", | and ", words)
    shorter = (f"{', '.join(items[:-more])} +{more}" for more in range(1, len(items)))
    forms = [words, *shorter]
    return next((form for form in forms if ui.measure(form, theme.TINY) <= width), forms[-1])
