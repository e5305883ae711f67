"""Drafts that the player turned away from, kept while other units act first."""

from typing import Any

from game.model.answers import Answer
from game.model.questions import View
from game.rules.legality import why_not
from game.ui.battle.tool import Tool


class KeptDrafts:
    """They last until their step ends."""

    def __init__(self) -> None:
        self._drafts: dict[tuple[object, ...], dict[str, Answer]] = {}

    def keep(self, tool: Tool[Any, Any]) -> None:
        self._drafts[tool.view.occasion] = tool.set_aside

    def waiting(self, view: View) -> dict[str, Answer]:
        """Those that the rules still allow, by unit."""
        drafts = self._drafts.get(view.occasion, {})
        return {unit: draft for unit, draft in drafts.items() if not why_not(view, draft)}

    def give_back(self, tool: Tool[Any, Any]) -> None:
        """The tool opens on the first of them."""
        tool.set_aside = self.waiting(tool.view)
        if first := next(iter(tool.set_aside), None):
            tool.load(tool.set_aside.pop(first))
