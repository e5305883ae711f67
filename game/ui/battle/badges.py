"""The notices at the foot of the table: what is being worked out, and an autosave that failed."""

from typing import Any

from game.match.session import Session
from game.model.questions import Question
from game.ui.battle import status
from game.ui.battle.hint import Hint
from game.ui.battle.tool import Tool
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.kit.waiting import UNREMARKED


class Badges:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._awaited: tuple[Question, float] | None = None
        """A question whose suggestion has yet to come, and when it was asked."""

    def frame(
        self, ui: Ui, box: Box, hint: Hint, tool: Tool[Any, Any] | None, occupied: bool
    ) -> None:
        """The screen is `occupied` while it has a question or an animation to show."""
        at = box.centre[0], box.bottom - 22
        if hint.awaited:
            figures.badge(ui, at, "The expert is thinking…", theme.ACCENT)
        elif hint.is_followed(tool):
            figures.badge(ui, at, "The expert would do this · Enter", theme.ACCENT)
        elif self._is_kept_waiting(ui, occupied):
            figures.badge(ui, at, "Working out a suggestion…", theme.ACCENT)
        if self._session.autosave and (error := self._session.autosave.error):
            status.unsaved_notice(ui, box, error)

    def _is_kept_waiting(self, ui: Ui, occupied: bool) -> bool:
        """Whether a person's question has been on its way for long enough to be missed."""
        question = self._session.match.question
        if occupied or not question or self._session.computer_is_asked(question):
            self._awaited = None
        elif not self._awaited or self._awaited[0] is not question:
            self._awaited = question, ui.now
        return bool(self._awaited and ui.now > self._awaited[1] + UNREMARKED)
