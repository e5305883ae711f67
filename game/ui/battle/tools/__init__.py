"""One tool for each kind of question."""

from typing import Any

from game.model import questions
from game.model.events import Step
from game.model.questions import View
from game.ui.battle.tool import Tool
from game.ui.battle.tools.strike import StrikeTool
from game.ui.battle.tools.suggestion import SuggestionTool
from game.ui.table.view import TableView

_TOOLS: dict[type, type[Tool[Any, Any]]] = {
    questions.AskAttack: SuggestionTool,
    questions.AskDefence: SuggestionTool,
}


def tool_for(view: View, stage: TableView) -> Tool[Any, Any]:
    question = view.question
    if isinstance(question, questions.AskAttack) and question.step is Step.STRIKE:
        return StrikeTool(view.table, question, stage)
    return _TOOLS.get(type(question), SuggestionTool)(view.table, question, stage)
