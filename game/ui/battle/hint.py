"""The expert's answer to the question on screen, which is worked out only if it is asked for."""

from typing import Any

from game.match.session import Session
from game.model.answers import Answer
from game.ui.battle.tool import Tool


class Hint:
    """Each question has one of its own."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.awaited = False
        self._draft: Answer | None = None
        self._reasons: dict[str, str] = {}

    def ask(self) -> None:
        self.awaited = True

    def poll(self, tool: Tool[Any, Any]) -> None:
        """Makes the expert's answer the draft, if it has come."""
        if advice := self.session.advice():
            tool.adopt(advice.answer)
            self.awaited, self._draft = False, tool.draft()
            self._reasons = advice.reasons

    def is_followed(self, tool: Tool[Any, Any] | None) -> bool:
        return bool(tool and self._draft and not self.awaited and tool.draft() == self._draft)

    def reason(self, tool: Tool[Any, Any]) -> str:
        """Why the hint is as it is: for the selected unit, or else for the first."""
        if not self.is_followed(tool):
            return ""
        first = next(iter(self._reasons.values()), "")
        return self._reasons.get(tool.stage.selected or "") or first
