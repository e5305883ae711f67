"""A match as people at one screen play it: undo, hand-overs, and questions not worth asking."""

from game.match.match import Match
from game.model.answers import Answer
from game.model.questions import AskOrders, Question


class Session:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._by_hand: list[bool] = []
        """For each answer that can be taken back, whether a person gave it."""
        self._delegated: tuple[object, ...] | None = None

    def answer(self, answer: Answer, by_hand: bool = True) -> None:
        side = self.match.undoing_side
        self.match.answer(answer)
        if self.match.undoing_side != side:
            self._by_hand.clear()
        if self.match.undoing_side:
            self._by_hand.append(by_hand)

    @property
    def can_undo(self) -> bool:
        return any(self._by_hand)

    def undo(self) -> Answer:
        """Goes back to the last question that a person answered, and returns their answer."""
        self._delegated = None
        while not self._by_hand.pop():
            self.match.undo()
        return self.match.undo()

    def seal(self) -> None:
        """Nothing so far can be undone: that would show one side's orders to the other."""
        self._by_hand.clear()

    def needs_hand_over(self, question: Question) -> bool:
        return isinstance(question, AskOrders)

    def delegate(self, question: Question) -> None:
        """The side takes the suggestions for the rest of this step."""
        self._delegated = self._occasion(question)

    def is_delegated(self, question: Question) -> bool:
        return self._delegated == self._occasion(question)

    def _occasion(self, question: Question) -> tuple[object, ...]:
        return self.match.table.turn, question.step, question.side, type(question)
