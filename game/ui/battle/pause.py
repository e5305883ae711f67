"""The menu within a battle."""

from collections.abc import Callable, Sequence

from game.match.session import Session
from game.ui.battle import status
from game.ui.battle.saving import leave_safely, save_as
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, action_button, dialog_card
from game.ui.kit.layout import Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look
from game.ui.screens.briefing import Briefing
from game.ui.screens.settings import SettingsScreen

_BUTTON = 42
_NO_COPY = "A battle with a friend becomes an ordinary save once it is over."


class PauseMenu(Scene):
    floats = True

    def __init__(
        self,
        session: Session,
        standing_orders: Callable[[], object],
        concede: Callable[[], object],
        leave: Callable[[], object],
        way_out: str,
        at_a_table: Sequence[Action] = (),
    ) -> None:
        self.at_a_table = at_a_table
        self.session = session
        self.standing_orders = standing_orders
        self.concede = concede
        self.leave, self.way_out = leave, way_out

    def frame(self, ui: Ui) -> None:
        match, app = self.session.match, self.app
        question, conceder = match.question, self.session.conceder
        when = "You can concede when you next have a choice." if question and not conceder else ""
        actions = (
            Action("Back to the battle", app.pop, "escape"),
            Action("Briefing", lambda: app.push(Briefing(match.scenario, match.opening))),
            Action(
                "Standing orders",
                self.standing_orders,
                enabled=bool(question and self.session.people),
            ),
            *self.at_a_table,
            Action(
                "Save as…",
                lambda: app.push(save_as(self.session)),
                enabled=self.session.can_save_as,
                tip="" if self.session.can_save_as else _NO_COPY,
            ),
            Action("Settings", lambda: app.push(SettingsScreen())),
            Action("Concede", self._confirm_conceding, enabled=bool(conceder), tip=when),
            Action(self.way_out, self._leave),
        )
        column = Column(dialog_card(ui, match.scenario.name, 340, len(actions) * _BUTTON + 112), 2)
        status.standings(ui, column, match.table)
        column.skip(12)
        for action in actions:
            look = Look.PRIMARY if action is actions[0] else Look.PLAIN
            if action_button(ui, column.take(_BUTTON - 2).inset(0, 2), action, look) and action.run:
                action.run()
        if self.session.is_saved() and (self.session.autosave or not self.session.can_save_as):
            note = "Every decision is saved as you play."
            ui.label(note, column.take(22), theme.SMALL, theme.FAINT, "centre")

    def _confirm_conceding(self) -> None:
        name = self.session.match.table.side(self.session.conceder or "").name
        self.app.confirm("Concede?", f"{name} gives up, and loses.", "Concede", self.concede)

    def _leave(self) -> None:
        if self.session.autosave or self.session.is_saved():
            leave_safely(self.app, self.session, self.leave)
        else:
            self.app.confirm("Leave?", "This battle has not been saved.", "Leave", self.leave)
