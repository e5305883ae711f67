"""Controls that hold the keyboard for a while: the text field and the drop-down choice."""

import re
from collections.abc import Sequence

from game.ui.kit import figures, theme
from game.ui.kit.editing import Editing
from game.ui.kit.layout import Box
from game.ui.kit.ui import Touch, Ui
from game.ui.kit.widgets import stepper

_ROW = 26
_POPUP_LAYER = 1


def text_field(
    ui: Ui, box: Box, name: str, text: str, *, limit: int = 200, focus: bool = False
) -> str:
    """Edits one line, showing its name while empty. Returns the text as it is now.

    `focus` gives it the keyboard. Enter, Tab or Escape gives that up, and does nothing else.
    """
    key = _field_key(box, name)
    touch = ui.region(box, name, key)
    inner = box.inset(9, 0)
    editing = ui.editing if ui.editing and ui.editing.key == key and not ui.inert else None
    arriving = editing is None
    if arriving and (touch.pressed or focus):
        editing = ui.editing = Editing(key, len(text))
    if editing and touch.held:
        _point(ui, touch, inner, text, editing, arriving)
    ui.panel(
        box, theme.WELL, theme.ACCENT if editing else theme.FAINT if touch.hovered else theme.BORDER
    )
    if editing:
        text, ui.typed = editing.edited(text, ui.pressed_key, ui.typed, limit), ""
        if ui.pressed_key in ("enter", "tab", "escape"):
            ui.editing, ui.pressed_key = None, ""
        _draw_editing(ui, inner, text, editing)
    if not (editing and text):
        ui.label(text or name, inner, colour=theme.TEXT if text else theme.FAINT)
    return text


def caret_at_end(box: Box, name: str, text: str) -> Editing:
    """As `ui.editing`, it lets typing go on in a field that has moved."""
    editing = Editing(_field_key(box, name), len(text))
    editing.move(len(text))
    return editing


def number[N: (int, float)](
    ui: Ui, box: Box, label: str, value: N, low: N, high: N, step: N = 1
) -> N:
    """A stepper whose number can also be typed over, with a fraction if its step is a float."""
    value = stepper(ui, box, label, value, low, high, step)
    middle = Box(box.right - box.h - 48, box.y, 54, box.h)
    key = _field_key(middle, label)
    editing = ui.editing if ui.editing and ui.editing.key == key else None
    if not (editing or ui.region(middle.inset(6, 0), label, key).pressed):
        return value
    before = editing.digits if editing and editing.digits is not None else f"{value:.12g}"
    fractional = isinstance(step, float)
    typed = text_field(ui, middle, label, before, limit=len(str(int(high))) + 3 * fractional)
    whole, point, fraction = typed.replace(",", ".").partition(".")
    digits = re.sub(r"\D", "", whole) + point * fractional + re.sub(r"\D", "", fraction)
    if ui.editing:
        ui.editing.digits = digits
    if digits == before or not digits.strip("."):
        return value
    return min(max(type(step)(digits), low), high)


def choice(ui: Ui, box: Box, name: str, options: Sequence[str], chosen: int) -> int:
    """Draws a drop-down list. Returns the index now chosen; with -1, it shows its name."""
    key = "choice", name, box
    touch = ui.region(box, name, key)
    is_open = ui.open_popup == key and not ui.inert
    fill = theme.HOVER if touch.hovered else theme.RAISED
    ui.panel(box, fill, theme.ACCENT if is_open else theme.BORDER)
    arrow, words = box.inset(9, 0).cut_right(10, gap=6)
    known = 0 <= chosen < len(options)
    ui.label(options[chosen] if known else name, words, colour=theme.TEXT if known else theme.MUTED)
    x, y = arrow.centre
    ui.lines(((x - 4, y - 2), (x, y + 2), (x + 4, y - 2)), theme.MUTED, 1.5)
    if is_open:
        return _popup(ui, box, options, chosen)
    if touch.clicked and options:
        ui.open_popup, ui.popup_first, ui.popup_lit = key, chosen - 4, chosen
    return chosen


def _field_key(box: Box, name: str) -> tuple[str, str, float]:
    return "field", name, box.x


def _popup(ui: Ui, anchor: Box, options: Sequence[str], chosen: int) -> int:
    count = min(len(options), int(ui.box.h - 20) // _ROW)
    box = Box(anchor.x, anchor.bottom + 4, max(anchor.w, 160), count * _ROW + 8)
    box = box.kept_in(ui.box.inset(6))
    clip, ui.clip = ui.clip, ui.box  # The list reaches out of any area that its button is in
    outside = ui.region(ui.box, key="outside popup", layer=_POPUP_LAYER)
    step = {"up": -1, "down": 1}.get(ui.pressed_key, 0)
    first = ui.popup_first - ui.wheel_rows(ui.box, _POPUP_LAYER)
    if step:
        ui.popup_lit = min(max(ui.popup_lit + step, 0), len(options) - 1)
        first = min(max(first, ui.popup_lit - count + 1), ui.popup_lit)
    first = ui.popup_first = min(max(first, 0), len(options) - count)
    rows = [Box(box.x + 4, box.y + 4 + i * _ROW, box.w - 8, _ROW) for i in range(count)]
    touches = [ui.region(row, options[i], layer=_POPUP_LAYER) for i, row in enumerate(rows, first)]
    ui.clip = clip

    def draw() -> None:
        figures.card(ui, box, theme.FAINT)
        for index, (row, touch) in enumerate(zip(rows, touches, strict=True), first):
            if touch.hovered:
                ui.panel(row, theme.HOVER, radius=5)
            ink = theme.ACCENT if index == ui.popup_lit else theme.TEXT
            ui.label(options[index], row.inset(6, 0), colour=ink)
        if count < len(options):
            row_height = (box.h - 12) / len(options)
            thumb = Box(box.right - 6, box.y + 6 + first * row_height, 3, count * row_height)
            ui.panel(thumb, theme.FAINT)

    ui.later(draw)
    taken = [index for index, touch in enumerate(touches, first) if touch.clicked]
    taken += [ui.popup_lit] * (ui.pressed_key == "enter")
    if taken or outside.clicked or ui.pressed_key == "escape":
        ui.open_popup, ui.pressed_key = None, ""
    return taken[0] if taken else chosen


def _point(ui: Ui, touch: Touch, box: Box, text: str, editing: Editing, arriving: bool) -> None:
    """Selects with the pointer. The click that enters a field leaves all of it selected."""
    x = ui.mouse[0] - box.x + editing.scrolled
    place = min(range(len(text) + 1), key=lambda count: abs(ui.measure(text[:count]) - x))
    if not touch.pressed:
        if touch.dragging and editing.grip is not None:
            editing.anchor, editing.caret = editing.grip, place
    elif arriving:
        editing.grip = place
    elif ui.clicks == 1:
        editing.move(place, selecting=ui.shift)
        editing.grip = editing.anchor
    else:
        editing.grip = None
        if ui.clicks == 2:
            editing.select_word(text, place - (ui.measure(text[:place]) > x > 0))
        else:
            editing.select_all(text)


def _draw_editing(ui: Ui, box: Box, text: str, editing: Editing) -> None:
    anchor, caret = ui.measure(text[: editing.anchor]), ui.measure(text[: editing.caret])
    room = box.w - 2
    furthest = min(caret, max(ui.measure(text) - room, 0))
    editing.scrolled = min(max(editing.scrolled, caret - room), furthest)  # The caret stays in view
    left, y = box.x - editing.scrolled, box.centre[1]
    with ui.clipped(box):
        selection = Box(left + min(anchor, caret), y - 9, abs(caret - anchor), 18)
        ui.fill(selection, theme.mix(theme.WELL, theme.ACCENT, 0.3))
        ui.text(text, (left, y))
        ui.fill(Box(left + caret, y - 8, 1.5, 16), theme.ACCENT)
