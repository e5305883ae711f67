"""The form that sets house rules. It has a row for whatever `HOUSE_RULES` holds."""

from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from game.model.designs import title_of
from game.model.house_rules import BY_THE_BOOK, HOUSE_RULES, HouseRule, HouseRules
from game.rules.house_rules import differences
from game.ui.kit import theme
from game.ui.kit.fields import choice, number
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, toggle

_CONTROL = 26
_NOTE = 17


def house_rules_title(house: HouseRules) -> str:
    """What to call the form's tab. It counts the rules that differ."""
    count = len(differences(house))
    return f"House rules · {count}" if count else "House rules"


def house_rules_form(ui: Ui, column: Column, house: HouseRules) -> HouseRules:
    """Returns the house rules as the player leaves them."""
    usual = {each.about.key: each.usual for each in differences(house)}
    for key, about in HOUSE_RULES.items():
        was = getattr(house, key)
        if (now := _row(ui, column.take(_CONTROL + _NOTE + 7), about, was, usual.get(key))) != was:
            house = replace(house, **{key: now})
    tip = "Puts every house rule back" if usual else "Nothing differs from the rulebook"
    if button(ui, column.take(28), "Reset to the rulebook", enabled=bool(usual), tip=tip):
        return BY_THE_BOOK
    return house


def _row(ui: Ui, box: Box, about: HouseRule, value: Any, usual: str | None) -> Any:
    """`usual` is the rulebook's value in words, and is given only if this one differs."""
    tint = theme.SPECIAL if usual else theme.FAINT
    fill, border = (theme.mix(theme.PANEL, tint, share) for share in (0.17, 0.6))
    ui.panel(
        box, fill if usual else theme.mix(theme.PANEL, theme.RAISED, 0.5), border if usual else None
    )
    ui.tooltip(ui.region(box), about.description)
    control, note = box.inset(7, 4).cut_top(_CONTROL)
    value = _control(ui, control, about, value)
    rule = ui.label(about.rule, note, theme.CAPTION, tint)
    note = note.cut_left(rule.w + 6)[1]
    if not usual:
        ui.label(_hint(ui, about, note.w), note, theme.TINY, theme.FAINT)
        return value
    ui.label(f"Rulebook: {usual}", note, theme.TINY, tint)
    link = note.cut_right(40)[0]
    touch = ui.region(link, f"Reset {about.title}")
    ui.label("Reset", link, theme.CAPTION, theme.WHITE if touch.hovered else tint, "right")
    return getattr(BY_THE_BOOK, about.key) if touch.clicked else value


def _control(ui: Ui, box: Box, about: HouseRule, value: Any) -> Any:
    match about.values:
        case inspect.BoolType():
            return toggle(ui, box, about.title, value, tip=about.description)
        case inspect.EnumType(cls=kind):
            options = list(kind)
            field, words = box.cut_right(2 * box.h + 42, gap=8)
            ui.label(about.title, words)
            titles = [title_of(str(each).replace("_", " ")) for each in options]
            return options[choice(ui, field, about.title, titles, options.index(value))]
        case inspect.FloatType():
            return number(ui, box, about.title, value, *about.bounds, 0.5)
    return number(ui, box, about.title, value, *map(int, about.bounds))


def _hint(ui: Ui, about: HouseRule, width: float) -> str:
    """The rule's description if there is room for it, and otherwise its range."""
    if ui.measure(about.description, theme.TINY) <= width:
        return about.description
    match about.values:
        case inspect.BoolType():
            return "Off or on"
        case inspect.EnumType(cls=kind):
            return title_of(" or ".join(map(str, kind)))
    return "From {:g} to {:g}".format(*about.bounds)
