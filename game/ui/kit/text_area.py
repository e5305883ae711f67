"""Several paragraphs to edit, wrapped to their box."""

import re
from bisect import bisect_right
from functools import lru_cache

from game.ui.kit import theme
from game.ui.kit.editing import Editing
from game.ui.kit.layout import Box
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui

_LINE = theme.BODY.line + 2
_ROWS_MOVED = {"up": -1, "down": 1, "page up": -10, "page down": 10}
_WORD_AND_SPACE = re.compile(r"[^ ]+ *| +")
_LONGEST_WORD = 30
"""A word may be broken after this many characters."""

Span = tuple[int, int]
"""A line runs between these places in the text."""


class TextArea:
    """A scene keeps one for each text. Enter starts a paragraph, and Escape gives up the keys."""

    def __init__(self, name: str, limit: int = 20_000) -> None:
        self.name = name
        self.limit = limit
        self._scroll = Scroll()

    def frame(self, ui: Ui, box: Box, text: str, hint: str, focus: bool = False) -> str:
        """Returns the text as it is now. The hint is shown while it is empty."""
        touch, inner = ui.region(box, self.name, self), box.inset(12, 10)
        editing = ui.editing if ui.editing and ui.editing.key is self and not ui.inert else None
        if editing is None and (touch.pressed or focus):
            editing = ui.editing = Editing(self, len(text), len(text), multiline=True)
        width, before = inner.w - GUTTER, editing and (editing.caret, text)
        if editing and touch.held:
            self._point(ui, inner, text, editing, touch.pressed, touch.dragging)
        if editing:
            text = self._typed(ui, text, width, editing)
        lines = _lines(ui, text, width)
        if editing and before != (editing.caret, text):
            self._scroll.reveal(_row_of(lines, editing.caret) * _LINE, _LINE, inner)
        ui.panel(box, theme.WELL, theme.ACCENT if editing else theme.BORDER)
        if not text:
            ui.label(hint, inner.cut_top(_LINE)[0].moved(3, 0), colour=theme.FAINT)
        for number, row in self._scroll.rows(ui, inner, len(lines), _LINE):
            has_caret = editing is not None and number == _row_of(lines, editing.caret)
            _draw_line(ui, row, text, lines[number], editing, has_caret)
        return text

    def _typed(self, ui: Ui, text: str, width: float, editing: Editing) -> str:
        key, lines = ui.pressed_key, _lines(ui, text, width)
        motion, row = key.removeprefix("shift+"), _row_of(lines, editing.caret)
        if key in ("escape", "tab"):
            ui.editing, ui.pressed_key = None, ""
        elif motion in _ROWS_MOVED:
            x = ui.measure(text[lines[row][0] : editing.caret])
            editing.move(_place(ui, text, lines, row + _ROWS_MOVED[motion], x), motion != key)
        elif motion in ("home", "end"):
            editing.move(
                _place(ui, text, lines, row, 0 if motion == "home" else 1e6), motion != key
            )
        else:
            typed, ui.typed = "\n" if motion == "enter" else ui.typed, ""
            return editing.edited(text, key, typed, self.limit)
        return text

    def _point(
        self, ui: Ui, box: Box, text: str, editing: Editing, pressed: bool, dragging: bool
    ) -> None:
        row = int((ui.mouse[1] - box.y + self._scroll.offset) // _LINE)
        place = _place(ui, text, _lines(ui, text, box.w - GUTTER), row, ui.mouse[0] - box.x)
        if pressed and ui.clicks == 1:
            editing.move(place, selecting=ui.shift)
        elif pressed and ui.clicks == 2:
            editing.select_word(text, place)
        elif pressed:
            editing.move(text.rfind("\n", 0, place) + 1)
            editing.move(f"{text}\n".index("\n", place), selecting=True)
        elif dragging:
            editing.move(place, selecting=True)


def _lines(ui: Ui, text: str, width: float) -> list[Span]:
    lines, start = [], 0
    for paragraph in text.split("\n"):
        lines += [(start + a, start + b) for a, b in _wrapped(ui, paragraph, width, ui.scale)]
        start += len(paragraph) + 1
    return lines


@lru_cache(maxsize=1024)
def _wrapped(ui: Ui, paragraph: str, width: float, _scale: float) -> list[Span]:
    """Unlike `Canvas.wrap` it keeps every space, since the caret must be able to reach each."""
    lines, start = [], 0
    for word in _WORD_AND_SPACE.finditer(paragraph):
        for place in range(word.start(), word.end(), _LONGEST_WORD):
            end = min(place + _LONGEST_WORD, word.end())
            if place > start and ui.measure(paragraph[start:end]) > width:
                lines.append((start, place))
                start = place
    return [*lines, (start, len(paragraph))]


def _row_of(lines: list[Span], place: int) -> int:
    return bisect_right(lines, place, key=lambda line: line[0]) - 1


def _place(ui: Ui, text: str, lines: list[Span], row: int, x: float) -> int:
    """The place nearest to a point on a row. Past the first or last row, it is the text's end."""
    if not 0 <= row < len(lines):
        return 0 if row < 0 else len(text)
    start, end = lines[row]
    places = range(start, end + (_row_of(lines, end) == row))
    return min(places, key=lambda place: abs(ui.measure(text[start:place]) - x))


def _draw_line(
    ui: Ui, row: Box, text: str, line: Span, editing: Editing | None, has_caret: bool
) -> None:
    start, end = line

    def across(place: int) -> float:
        return row.x + ui.measure(text[start : min(max(place, start), end)])

    if editing and editing.selection.start <= end and editing.selection.stop > start:
        left, right = across(editing.selection.start), across(editing.selection.stop)
        line_break = 5 * (editing.selection.stop > end)
        lit = theme.mix(theme.WELL, theme.ACCENT, 0.3)
        ui.fill(Box(left, row.y, right - left + line_break, row.h), lit)
    ui.text(text[start:end], (row.x, row.centre[1]))
    if editing and has_caret:
        ui.fill(Box(across(editing.caret), row.centre[1] - 8, 1.5, 16), theme.ACCENT)
