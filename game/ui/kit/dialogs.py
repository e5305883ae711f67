"""Modal messages and questions. `App.message` and `App.confirm` show the usual ones."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.kit import figures, theme
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, button_width

_MARGIN = 24


class Action(NamedTuple):
    """Something that a button does."""

    label: str
    run: Callable[[], object] | None = None
    key: str = ""
    enabled: bool = True
    tip: str = ""


class Dialog(Scene):
    """A title, text and buttons, the last of them primary. Each button closes it, as Esc does."""

    floats = True

    def __init__(
        self, title: str, text: str, actions: Sequence[Action], colour: Colour = theme.ACCENT
    ) -> None:
        self.title = title
        self.text = text
        self.actions = actions
        self.colour = colour
        self._scroll = Scroll()

    def frame(self, ui: Ui) -> None:
        widths = [max(96, button_width(ui, action.label, action.key)) for action in self.actions]
        width = max(480, sum(widths) + 8 * len(widths))
        height = min(len(ui.wrap(self.text, width - GUTTER)) * theme.BODY.line, 400)
        body = dialog_card(ui, self.title, width, height + 56, self.colour)
        row, words = body.cut_bottom(36, gap=20)
        with self._scroll.area(ui, words) as column:
            ui.paragraph(self.text, column, colour=theme.MUTED)
        for action, button_w in zip(self.actions[::-1], widths[::-1], strict=True):
            cell, row = row.cut_right(button_w, gap=8)
            look = Look.PRIMARY if action is self.actions[-1] else Look.PLAIN
            if action_button(ui, cell, action, look, self.colour):
                self.app.pop()
                if action.run:
                    action.run()
        if ui.key("escape"):
            self.app.pop()


def action_button(
    ui: Ui, box: Box, action: Action, look: Look = Look.PLAIN, colour: Colour = theme.ACCENT
) -> bool:
    """Whether the action was chosen. It is for the caller to run it."""
    label, _, key, enabled, tip = action
    return button(ui, box, label, key=key, look=look, colour=colour, enabled=enabled, tip=tip)


def dialog_card(
    ui: Ui, title: str, width: float, height: float, colour: Colour = theme.TEXT
) -> Box:
    """Draws a titled card in the middle of the window, and returns a body of the size asked for."""
    box = ui.box.centred(width + 2 * _MARGIN, height + 2 * _MARGIN + 36)
    figures.card(ui, box, radius=12)
    head, body = box.inset(_MARGIN).cut_top(24, gap=12)
    ui.label(title, head, theme.HEADING, colour)
    return body
