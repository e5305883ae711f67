"""One-turn boarding puzzles, scored by the odds that were reached against the best known."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from game.learning.exercise import FOLDER, PUPIL, Choice, Exercise, Remark, Verdict, is_wave
from game.learning.scoring import chance_to_take
from game.model.answers import Answer, Attack, Attempt
from game.model.events import Step
from game.model.questions import AskAttempt, AskGroupMove, AskOrders, AskSalvos, View
from game.model.units import Group
from game.odds.wording import percent

STARS = (0.5, 0.85, 0.995)
"""The score that earns each star. A puzzle is solved with them all."""
_PROMPTS = {
    Step.ORDERS: "Click a dart to end there. You name your party once you are alongside.",
    Step.SALVOS: "Click to place each salvo that you want to fire. Your launch flies afterwards.",
    Step.SECOND_MOVE: "Click where the fighters should go. You give them their job next.",
    Step.APPROACH: "Choose who crosses, with ↑ and ↓.",
}
_WAVE = "Click a ship to board it, and drag the path to bend it."
_JOB = "For a job, click the fighters and then their target."


class Puzzle(Exercise):
    """Its script has one turn. The ships that the pupil boards in it are to be taken."""

    def is_set(self, view: View) -> bool:
        question, (line,) = view.question, self.scenario.script
        if isinstance(question, AskOrders):
            return not line.orders.keys().isdisjoint(question.ships)
        if isinstance(question, AskGroupMove):
            return question.step is Step.SECOND_MOVE
        return isinstance(question, AskSalvos | AskAttempt) or is_wave(question)

    def review(self, view: View, draft: Answer) -> Remark:
        """It says only how to give an answer."""
        if isinstance(draft, Attack):
            return Remark(f"{_WAVE} {_JOB}" if view.table.active(Group, PUPIL) else _WAVE)
        return Remark(_PROMPTS[view.question.step])

    @cached_property
    def prizes(self) -> frozenset[str]:
        ships: list[str | None] = []
        for _, answer in self.best_choices():
            if isinstance(answer, Attack):
                ships += [flight.board for flight in answer.flights.values()]
            elif isinstance(answer, Attempt):
                ships.append(answer.target)
        return frozenset(filter(None, ships))

    @cached_property
    def best_chance(self) -> float:
        return self.chance(self.best_choices())

    def chance(self, choices: Iterable[Choice]) -> float:
        return max((chance_to_take(choice, self.prizes) for choice in choices), default=0.0)

    def judge(self, choices: Sequence[Choice]) -> Verdict:
        chance = self.chance(choices)
        score = min(1.0, chance / self.best_chance)
        if stars(score) == len(STARS):
            return Verdict(True, str(self.scenario.aftermath), score)
        if not chance:
            return Verdict(False, "No roll of the dice could have done it that way.", score)
        short = percent(self.best_chance - chance).removesuffix("%")
        return Verdict(False, f"There is a plan that is better by {short} in a hundred.", score)


def stars(score: float) -> int:
    return sum(score >= needed for needed in STARS)


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Lists the puzzles from the easiest to the hardest."""
    return tuple(map(Puzzle, sorted((FOLDER / "puzzles").glob("*.yaml"))))
