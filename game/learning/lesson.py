"""A lesson: an exercise that is passed if the coach finds no fault with any choice."""

from collections.abc import Sequence
from typing import ClassVar

from game.learning.exercise import FOLDER, Choice, Exercise, Verdict
from game.model.events import Step
from game.model.questions import AskDefence, View

RAIDER = "raider"
QUARRY = "quarry"
"""The ids of the pupil's ship and of the enemy that matters, in every lesson."""


class Lesson(Exercise):
    """A subclass names its file and its steps, and writes `review`."""

    file: ClassVar[str]
    steps: ClassVar[frozenset[tuple[int, Step]]]
    """The turns and steps in which the pupil chooses."""

    def __init__(self) -> None:
        super().__init__(FOLDER / "lessons" / f"{self.file}.yaml")

    def is_set(self, view: View) -> bool:
        occasion = view.table.turn, view.question.step
        return occasion in self.steps and not isinstance(view.question, AskDefence)

    def judge(self, choices: Sequence[Choice]) -> Verdict:
        for choice in choices:
            if (remark := self.review(*choice)).advice:
                return Verdict(False, f"{remark.text}\n\n{remark.advice}", 0)
        return Verdict(True, str(self.scenario.aftermath), 1)
