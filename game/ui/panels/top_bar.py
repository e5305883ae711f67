"""The bar that says when it is, who is to act, and what is being asked."""

from collections.abc import Sequence

from game.model.events import Phase
from game.model.table import Table
from game.rules.ruleset import ruleset
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, action_button
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button_width

_PHASES = (Phase.MOVEMENT, Phase.FIRE, Phase.REPAIR)


def top_bar(
    ui: Ui,
    box: Box,
    table: Table,
    phase: Phase | None,
    prompt: str,
    side: str | None = None,
    actions: Sequence[Action] = (),
    with_limit: bool = True,
) -> None:
    """The turn, its phase, a prompt in its side's colour, initiative, and buttons that it runs."""
    colour = theme.side_colour(table, side) if side else theme.TEXT
    if side:
        ui.fill(box.cut_bottom(2)[0], colour)
    rest = _buttons(ui, box.inset(theme.PAD, 0), actions)
    turn, rest = rest.cut_left(max(96, ui.measure(f"Turn {table.turn}", theme.HEADING) + 48), 8)
    words = ui.label(f"Turn {table.turn}" if table.turn else "Set-up", turn, theme.HEADING)
    if table.turn and with_limit:
        ui.text(
            f"of {table.last_turn}", (words.right + 5, box.centre[1] + 2), theme.SMALL, theme.MUTED
        )
    rest = _initiative(ui, _phases(ui, rest, phase, colour), table)
    _prompt(ui, rest, prompt, colour)


def title_bar(
    ui: Ui, box: Box, title: str, subtitle: str = "", actions: Sequence[Action] = ()
) -> None:
    """The top bar of a screen that has no turn."""
    rest = _buttons(ui, box.inset(theme.PAD, 0), actions)
    words = ui.label(title, rest, theme.HEADING)
    ui.label(subtitle, rest.cut_left(words.w, gap=14)[1], colour=theme.MUTED)


def _buttons(ui: Ui, box: Box, actions: Sequence[Action]) -> Box:
    for action in reversed(actions):
        cell, box = box.cut_right(button_width(ui, action.label, action.key) - 4)
        if action_button(ui, cell.centred(cell.w, 30), action, Look.QUIET) and action.run:
            action.run()
    return box.cut_right(10)[1]


def _phases(ui: Ui, box: Box, current: Phase | None, colour: Colour) -> Box:
    widths = [ui.measure(phase.title(), theme.SMALL_BOLD) + 22 for phase in _PHASES]
    track, rest = box.cut_left(sum(widths) + 6, gap=18)
    track = track.centred(track.w, 28)
    ui.panel(track, theme.WELL, theme.BORDER, 14)
    row = track.inset(3)
    for phase, width in zip(_PHASES, widths, strict=True):
        pill, row = row.cut_left(width)
        if phase is current:
            ui.panel(pill, colour, radius=11)
        ink = theme.INK if phase is current else theme.FAINT
        ui.label(phase.title(), pill, theme.SMALL_BOLD, ink, "centre")
    return rest


def _initiative(ui: Ui, box: Box, table: Table) -> Box:
    if not table.initiative:
        return box
    name = table.side(table.initiative).name
    cell, rest = box.cut_right(min(max(ui.measure(name, theme.SMALL_BOLD), 72), 120), gap=14)
    upper, lower = cell.centred(cell.w, 30).cut_top(14)
    ui.label(ruleset(table).damage.initiative_name.upper(), upper, theme.TINY, theme.FAINT, "right")
    ui.label(name, lower, theme.SMALL_BOLD, theme.side_colour(table, table.initiative), "right")
    also = ruleset(table).damage.initiative_note
    ui.tooltip(ui.region(cell), f"{name}: fires first, and acts last in other phases (T3).{also}")
    return rest


def _prompt(ui: Ui, box: Box, prompt: str, colour: Colour) -> None:
    """Draws the prompt on one line if it fits, and on two smaller ones if not."""
    large = theme.Style(16, bold=True)
    if ui.measure(prompt, large) <= box.w:
        ui.label(prompt, box, large, colour)
        return
    lines = ui.wrap(prompt, box.w, theme.BOLD, max_lines=2)
    for index, line in enumerate(lines):
        y = box.centre[1] + 18 * (index - (len(lines) - 1) / 2)
        ui.text(line, (box.x, y), theme.BOLD, colour)
