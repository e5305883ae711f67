"""What the set-up's dialogs share."""

from game.editing.battle_plan import Plan
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.editor import Editor
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.screens.forces import action_row


class PlanDialog(Scene):
    """Edits the set-up's own plan, so that there is one history to undo."""

    floats = True

    def __init__(self, editor: Editor[Plan]) -> None:
        self.editor = editor

    def card(self, ui: Ui, title: str, width: float) -> tuple[Box, Box]:
        """Returns the body, and the row for `footer`."""
        footer, body = dialog_card(ui, title, width, min(ui.box.h - 150, 640)).cut_bottom(40, 14)
        return body, footer

    def footer(self, ui: Ui, row: Box, hint: str, *actions: Action) -> None:
        done = Action("Done", self.app.pop, "escape")
        room = action_row(ui, row, [*actions, *self.editor.history(ui), done])
        ui.label(hint, room, theme.SMALL, theme.MUTED)
