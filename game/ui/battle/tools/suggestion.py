"""Offers the suggested answer as it stands."""

from game.model.answers import Answer
from game.model.questions import Question
from game.ui.battle import parts
from game.ui.battle.tool import Tool
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui


class SuggestionTool(Tool[Question, Answer]):
    prompt = "take the suggestion"
    confirm_label = "Accept"

    def load(self, answer: Answer) -> None:
        self.answer = answer

    def draft(self) -> Answer:
        return self.answer

    def panel(self, ui: Ui, column: Column) -> None:
        parts.title(ui, column, self.question.step.name.title())
