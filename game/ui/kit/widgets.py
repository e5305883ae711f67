"""Buttons and simple controls. Each draws itself, and returns what the player made of it."""

from collections.abc import Sequence
from enum import Enum, auto

from game.ui.kit import figures, theme
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Touch, Ui


class Look(Enum):
    PRIMARY = auto()
    """The one thing that the screen expects."""
    PLAIN = auto()
    QUIET = auto()
    """It is only words, until the pointer is over it."""


def button(
    ui: Ui,
    box: Box,
    label: str,
    *,
    key: str = "",
    look: Look = Look.PLAIN,
    colour: Colour = theme.ACCENT,
    enabled: bool = True,
    tip: str = "",
) -> bool:
    """Whether it was clicked or its key pressed. A tip can say why it is not enabled."""
    touch = ui.region(box, label)
    ui.tooltip(touch, tip)
    fill, border, ink = _button_colours(look, colour, touch, enabled)
    ui.panel(box, fill, border)
    style = theme.BOLD if look is Look.PRIMARY else theme.BODY if box.h >= 28 else theme.SMALL
    cap = figures.key_cap_width(ui, key) + 8 if key else 0
    width = min(ui.measure(label, style), box.w - cap - 8)
    x, y = box.centre[0] - (width + cap) / 2, box.centre[1]
    ui.text(label, (x, y), style, ink, width=width)
    if key:
        cap_ink = theme.MUTED if ink == theme.TEXT else ink
        figures.key_cap(ui, (x + width + 8, y), key, cap_ink, fill or theme.PANEL)
    return enabled and (touch.clicked or (bool(key) and ui.key(key)))


def button_width(ui: Ui, label: str, key: str = "") -> float:
    return ui.measure(label, theme.BOLD) + (figures.key_cap_width(ui, key) + 8 if key else 0) + 20


def chip(
    ui: Ui,
    box: Box,
    label: str,
    on: bool,
    *,
    colour: Colour = theme.ACCENT,
    enabled: bool = True,
    tip: str = "",
) -> bool:
    """A pill that is lit or not. Returns whether it is lit now."""
    touch = ui.region(box, label)
    ui.tooltip(touch, tip)
    fill, border, ink = theme.WELL, theme.BORDER, theme.MUTED if enabled else theme.FAINT
    if on:
        fill, border, ink = theme.mix(theme.PANEL, colour, 0.2), colour, colour
    if touch.hovered and enabled:
        fill = theme.mix(fill, theme.WHITE, 0.08)
    ui.panel(box, fill, border, box.h / 2)
    ui.label(label, box.inset(6, 0), theme.SMALL_BOLD, ink, "centre")
    return on != (enabled and touch.clicked)


def toggle(ui: Ui, box: Box, label: str, on: bool, *, key: str = "", tip: str = "") -> bool:
    """A label with a switch at its right. Returns whether it is on now."""
    touch = ui.region(box, label)
    ui.tooltip(touch, tip)
    switch, words = box.cut_right(34, gap=8)
    track = switch.centred(34, 18)
    written = ui.label(label, words, colour=theme.WHITE if touch.hovered else theme.TEXT)
    if key:
        figures.key_cap(ui, (written.right + 8, box.centre[1]), key)
    ui.panel(track, theme.ACCENT if on else theme.BORDER, radius=9)
    knob = Box(track.right - 16 if on else track.x + 2, track.y + 2, 14, 14)
    ui.panel(knob, theme.INK if on else theme.MUTED)
    return on != (touch.clicked or (bool(key) and ui.key(key)))


def tabs(
    ui: Ui, box: Box, labels: Sequence[str], chosen: int, colour: Colour = theme.ACCENT
) -> int:
    """A few options side by side. Returns the index of the one now chosen."""
    ui.panel(box, theme.WELL, theme.BORDER)
    result = chosen
    for index, cell in enumerate(box.inset(3).columns(len(labels), gap=2)):
        touch = ui.region(cell, labels[index])
        if index == chosen or touch.hovered:
            ui.panel(cell, theme.HOVER if index == chosen else theme.RAISED, radius=5)
        ink = colour if index == chosen else theme.MUTED
        ui.label(labels[index], cell.inset(3, 0), theme.SMALL_BOLD, ink, "centre")
        if touch.clicked:
            result = index
    return result


def stepper[N: (int, float)](
    ui: Ui,
    box: Box,
    label: str,
    value: N,
    low: N,
    high: N,
    step: N = 1,
    style: theme.Style = theme.BODY,
) -> N:
    """A label, and a number between buttons named `LABEL −` and `LABEL +`. Shift steps by five."""
    control, words = box.cut_right(min(box.w, 2 * box.h + 42), gap=8)
    ui.label(label, words, ui.fitting(label, words.w, style, theme.SMALL, theme.TINY))
    ui.panel(control, theme.WELL, theme.BORDER)
    ui.label(f"{value:.12g}", control, theme.BOLD, align="centre")
    result = value
    for sign, end, direction in (("−", control.cut_left, -1), ("+", control.cut_right, 1)):
        cell = end(box.h)[0].inset(3)
        touch = ui.region(cell, f"{label} {sign}")
        stepped = min(max(value + direction * step * (5 if ui.shift else 1), low), high)
        live = stepped != value
        ui.panel(cell, theme.HOVER if live and touch.hovered else theme.RAISED, radius=5)
        ui.label(sign, cell, theme.BOLD, theme.TEXT if live else theme.FAINT, "centre")
        if touch.clicked:
            result = stepped
    return result


def list_row(
    ui: Ui, box: Box, name: str, chosen: bool = False, colour: Colour = theme.ACCENT
) -> Touch:
    """The background of a row that can be chosen, for the caller to write on."""
    touch = ui.region(box, name)
    if chosen:
        ui.panel(box, theme.mix(theme.PANEL, colour, 0.13), theme.mix(theme.PANEL, colour, 0.5))
    elif touch.hovered:
        ui.panel(box, theme.RAISED)
    return touch


def _button_colours(
    look: Look, colour: Colour, touch: Touch, enabled: bool
) -> tuple[Colour | None, Colour | None, Colour]:
    """Fill, border and ink."""
    if not enabled:
        return None, None if look is Look.QUIET else theme.BORDER, theme.FAINT
    if look is Look.PRIMARY:
        lit = theme.mix(colour, theme.INK if touch.held else theme.WHITE, 0.18 * touch.hovered)
        return lit, theme.mix(colour, theme.WHITE, 0.3), theme.INK
    if touch.hovered:
        return theme.RAISED if touch.held else theme.HOVER, theme.BORDER, theme.TEXT
    if look is Look.QUIET:
        return None, None, theme.MUTED
    return theme.RAISED, theme.BORDER, theme.TEXT
