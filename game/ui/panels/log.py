"""The log: each event as a sentence, its dice and its rule, with its details folded under it."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.match.folding import Folds, fold_label
from game.match.turn_report import headline, turn_span
from game.model.events import Event, Kind, Roll
from game.model.table import Table
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import GUTTER, scrollbar
from game.ui.kit.ui import Ui

_STYLE = theme.SMALL
_DIE = 16
_RULE_WIDTH = 30
_INDENT = 11
_HEADING, _SWITCH = 24, 15
_MOST_LINES = 8
_LABELLED_ACROSS = 2
_WIDEST_DICE_BESIDE = 76
_INKS = {
    Kind.DESTROYED: theme.BAD,
    Kind.CONTACT: theme.GOOD,
    Kind.CAPTURE: theme.ACCENT,
    Kind.END: theme.ACCENT,
    Kind.SKIPPED: theme.WARN,
    Kind.HAZARD: theme.WARN,
    Kind.CORRECTION: theme.WARN,
    Kind.ARRIVE: theme.ACCENT,
    Kind.DEPLOY: theme.MUTED,
    Kind.NOTE: theme.MUTED,
    Kind.MOVE: theme.MUTED,
    Kind.FLY: theme.MUTED,
}
_BY_THE_UNIT = (Kind.CONTACT, Kind.MISS, Kind.LAND)
"""In the other kinds that have a `source`, that is who acts."""


class _Line(NamedTuple):
    number: int
    """This is the index of its event."""
    words: tuple[str, ...]
    dice_below: bool
    height: float
    depth: int = 0
    gist: str = ""
    """What the details under it come to, if it has any."""
    gist_at: float = 0
    """The gist is this far along the last line of words, or else on a line of its own."""


class Log:
    """Follows the newest event until the player scrolls back."""

    def __init__(self, folded: bool = True) -> None:
        self._folds = Folds() if folded else None
        self._opened: set[int] = set()
        self._end: int | None = None
        """How many rows there are down to the last one in view; None while following."""
        self._current: int | None = None
        self._shown = range(0)

    def frame(
        self,
        ui: Ui,
        box: Box,
        table: Table,
        events: Sequence[Event],
        on_rule: Callable[[str], object],
        *,
        on_line: Callable[[int], object] | None = None,
        count: int | None = None,
        current: int | None = None,
    ) -> None:
        """Shows the first `count` events, or all. The `current` one is lit and brought into view,
        and those after it are dimmed. `on_rule` is usually `app.open_rules`."""
        rows = self._rows(events, len(events) if count is None else min(count, len(events)))
        total = len(rows)
        if current is not None and rows:
            place = max(bisect_right(rows, current) - 1, 0)  # A folded event lights its head.
            current = rows[place]
            if current != self._current and place not in self._shown:
                self._end = place + 1
        self._current = current
        end = total if self._end is None else min(self._end, total)
        end = min(max(end - ui.wheel_rows(box), 1), total)
        first, lines = _lines_in_view(
            box, lambda row: self._line(ui, box.w, table, events, rows[row]), end, total
        )
        if not lines:
            return
        at_top, end = first + len(lines) > end, first + len(lines)
        overflow = max(sum(line.height for line in lines) - box.h, 0)
        column = Column(Box(box.x, box.y - (0 if at_top else overflow), box.w - GUTTER, box.h))
        toggled = None
        with ui.dissolving(box, overflow > 0 and not at_top, overflow > 0 and at_top):
            for line in lines:
                below = bool(line.gist and not line.gist_at)
                switch, row = column.take(line.height).cut_bottom(_SWITCH * below)
                row = row.cut_left(line.depth * _INDENT)[1]
                if line.gist_at:
                    y = row.y + 6 + (len(line.words) - 1) * _STYLE.line
                    width = row.w - _RULE_WIDTH - line.gist_at
                    switch = Box(row.x + line.gist_at, y, width, _STYLE.line)
                if on_line and _highlight(ui, row, line.number):
                    on_line(line.number)
                if line.height:
                    self._draw(ui, row, table, events[line.number], line, on_rule)
                if line.gist and self._switch(ui, switch, line):
                    toggled = line.number
        self._shown = range(first + 1, end - at_top)
        moved = round(scrollbar(ui, box, first, end - first, total)) - first
        end += moved - (at_top and overflow > 0)  # At the top, the last line is only partly in view
        self._end = None if end >= total else end
        if toggled is not None:
            self._opened ^= {toggled}
            self._end = max(end, bisect_right(rows, toggled) + 2)  # It opens where it was clicked.
        if moved or toggled is not None:
            ui.animate()

    def _rows(self, events: Sequence[Event], count: int) -> Sequence[int]:
        """The indexes of the events that are not folded away."""
        if not self._folds:
            return range(count)
        self._folds.update(events, count)
        details = [number for head in self._opened for number in self._folds.details(head)]
        return sorted(self._folds.heads + details) if details else self._folds.heads

    def _line(
        self, ui: Ui, width: float, table: Table, events: Sequence[Event], number: int
    ) -> _Line:
        event, folds = events[number], self._folds
        if event.kind is Kind.TURN:
            news = folds and headline(table, events[turn_span(events, event.turn - 1)])
            words = ui.wrap(news, width - GUTTER, theme.SMALL_BOLD, 3) if news else ()
            return _Line(number, words, False, _HEADING + len(words) * _STYLE.line)
        depth = int(bool(folds and not folds.is_head(number)))
        line = _measured(ui, width - depth * _INDENT, event, number)._replace(depth=depth)
        if folds and (details := folds.details(number)):
            summary = fold_label([events[each] for each in details])
            return _with_gist(ui, width, event, line._replace(gist=summary))
        return line

    def _switch(self, ui: Ui, box: Box, line: _Line) -> bool:
        touch = ui.region(box, key=("fold", line.number))
        words = f"{'-' if line.number in self._opened else '+'} {line.gist}"
        ink = theme.ACCENT if touch.hovered else theme.MUTED
        ui.label(words, box.cut_left(_INDENT)[1].moved(0, -3), _STYLE, ink)
        return touch.clicked

    def _draw(
        self,
        ui: Ui,
        row: Box,
        table: Table,
        event: Event,
        line: _Line,
        on_rule: Callable[[str], object],
    ) -> None:
        if line.number == self._current:
            ui.panel(row, theme.mix(theme.PANEL, theme.ACCENT, 0.14), radius=5)
        if event.kind is Kind.TURN:
            heading, news = row.cut_bottom(_HEADING)
            column = Column(news)
            for text in line.words:
                ui.label(text, column.take(_STYLE.line), theme.SMALL_BOLD, theme.WARN)
            figures.heading(ui, heading.moved(0, 1), f"Turn {event.turn}")
            return
        doer = event.unit if event.kind in _BY_THE_UNIT else event.source or event.unit
        actor = table.units.get(doer or "")
        if actor:
            tint = theme.mix(theme.PANEL, theme.side_colour(table, actor.side), 0.7)
            ui.fill(Box(row.x + 2, row.y + 5, 2, row.h - 10), tint)
        to_come = self._current is not None and line.number > self._current
        ink = theme.FAINT if to_come else _INKS.get(event.kind, theme.TEXT)
        rule, body = row.inset(0, 3).cut_right(_RULE_WIDTH)
        words = Column(body.cut_left(_INDENT)[1])
        for text in line.words:
            ui.label(text, words.take(_STYLE.line), _STYLE, ink)
        beside = body._replace(h=_STYLE.line).cut_right(figures.dice_width(event.roll, _DIE))[0]
        if event.roll.labels:
            _labelled_dice(ui, words, event.roll)
        else:
            figures.dice(ui, words.rest if line.dice_below else beside, event.roll, _DIE)
        link = rule._replace(h=_STYLE.line)
        touch = ui.region(link, event.rule)
        ui.label(
            event.rule, link, theme.CAPTION, theme.ACCENT if touch.hovered else theme.FAINT, "right"
        )
        if touch.clicked:
            on_rule(event.rule)


def _highlight(ui: Ui, row: Box, number: int) -> bool:
    touch = ui.region(row, key=("log", number))
    if touch.hovered:
        ui.panel(row, theme.RAISED, radius=5)
    return touch.clicked


def _lines_in_view(
    box: Box, line_of: Callable[[int], _Line], end: int, total: int
) -> tuple[int, list[_Line]]:
    """The first row in view, and the lines: back from `end`, then onwards if there is room."""
    lines: list[_Line] = []
    room, first = box.h, end
    while room > 0 and (first > 0 or end < total):
        if first > 0:
            first -= 1
            lines.insert(0, line := line_of(first))
        else:
            lines.append(line := line_of(end))
            end += 1
        room -= line.height
    return first, lines


def _labelled_dice(ui: Ui, column: Column, roll: Roll) -> None:
    """Each threshold die stands beside the key of its system, and is red if that failed (D2)."""
    for first in range(0, len(roll.faces), _LABELLED_ACROSS):
        cells = column.take(_DIE + 2).columns(_LABELLED_ACROSS, gap=2)
        for index, cell in zip(range(first, len(roll.faces)), cells, strict=False):
            spot, name = cell.cut_left(_DIE - 2, gap=3)
            ink = theme.BAD if roll.scores[index] else figures.DULL_DIE
            ink = theme.SPECIAL if roll.is_invented(index) else ink
            figures.die(ui, spot.centre, roll.faces[index], roll.sides, _DIE - 2, ink)
            label = roll.labels[index].replace("_", " ")
            ui.label(label, name, theme.TINY, theme.BAD if roll.scores[index] else theme.MUTED)


def _with_gist(ui: Ui, width: float, event: Event, line: _Line) -> _Line:
    """It follows the last words if there is room, since a short log has few lines to spare."""
    start = ui.measure(line.words[-1], _STYLE) + 8 if line.words else width
    room = width - GUTTER - _RULE_WIDTH - _INDENT - start
    if len(line.words) == 1 and not line.dice_below:
        room -= figures.dice_width(event.roll, _DIE)
    if ui.measure(f"+ {line.gist}", _STYLE) <= room:
        return line._replace(gist_at=start)
    return line._replace(height=line.height + _SWITCH)


def _measured(ui: Ui, width: float, event: Event, number: int) -> _Line:
    dice = figures.dice_width(event.roll, _DIE)
    below = dice > _WIDEST_DICE_BESIDE or bool(event.roll.labels)
    rows = -(-len(event.roll.labels) // _LABELLED_ACROSS)
    under = rows * (_DIE + 2) + 2 if rows else below * (_DIE + 4)
    room = width - GUTTER - _RULE_WIDTH - _INDENT - (0 if below or not dice else dice + 6)
    words = ui.wrap(event.text, room, _STYLE, _MOST_LINES)
    return _Line(number, words, below, len(words) * _STYLE.line + under + 6 * bool(words))
