"""What a lesson and a puzzle share: a scripted scenario in which the pupil makes some choices.

The script holds both sides' parts. Its lines for the pupil's choices are the best known answer.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.files.library import bundled_library
from game.files.scenarios import load_scenario, seed_for
from game.match.match import Match
from game.model import answers, questions
from game.model.answers import Answer
from game.model.events import Step
from game.model.orders import COAST, Order
from game.model.questions import Question, View
from game.model.scenario import Scenario
from game.model.table import Table
from game.model.units import Ship
from game.odds.what_if import with_units
from game.players.script.follower import Follower
from game.resources import ASSETS
from game.rules.objectives import wants_captured
from game.rules.orders import after_order

FOLDER = ASSETS / "learning"
PUPIL = "you"
"""The id of the player's side, in every exercise."""


class Choice(NamedTuple):
    view: View
    answer: Answer


class Remark(NamedTuple):
    """What the coach says of a draft."""

    text: str
    advice: str = ""
    """What to do about it. A draft that needs none is right."""


class Verdict(NamedTuple):
    passed: bool
    text: str
    score: float
    """The score runs from 0 to 1."""


class Exercise(ABC):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.id = path.stem

    @cached_property
    def scenario(self) -> Scenario:
        """Its briefing is the task, and its aftermath explains the answer."""
        return load_scenario(self.path, bundled_library)

    @abstractmethod
    def is_set(self, view: View) -> bool:
        """Whether one of the pupil's questions is part of the exercise."""

    @abstractmethod
    def review(self, view: View, draft: Answer) -> Remark:
        """What the coach says of a legal draft."""

    @abstractmethod
    def judge(self, choices: Sequence[Choice]) -> Verdict:
        """Goes by what the pupil chose, and never by how the dice then fell."""

    def asks(self, view: View) -> bool:
        """Whether the pupil answers this question. The script answers all the others."""
        return view.question.side == PUPIL and self.is_set(view)

    def scripted_answer(self, view: View) -> Answer:
        return Follower(self.scenario.script).answer(view)

    def begin(self) -> Match:
        return Match(self.scenario, seed_for(self.scenario), scripted=True)

    def choices(self, match: Match) -> list[Choice]:
        """What the pupil has been asked in a match, and answered."""
        again, choices = self.begin(), []
        for decision in match.decisions:
            if self.asks(again.view):
                choices.append(Choice(again.view, decision.answer))
            again.answer(decision.answer)
        return choices

    def best_choices(self) -> Iterator[Choice]:
        match = self.begin()
        while match.question:
            answer = self.scripted_answer(match.view)
            if self.asks(match.view):
                yield Choice(match.view, answer)
            match.answer(answer)

    def after_moving(self, table: Table, orders: dict[str, Order] | None = None) -> Table:
        """The table once the enemy has moved by the script, and the pupil by these orders."""
        written = self.scenario.script[table.turn - 1].orders
        by_side = {PUPIL: orders or {}, table.enemy_of(PUPIL): written}
        moved = (
            after_order(table, ship, by_side[ship.side].get(ship.id, COAST))
            for ship in table.active(Ship)
        )
        return with_units(table, *moved)


def blank_answer(question: Question) -> Answer:
    """The draft that a question opens with. It does nothing, so that it gives nothing away."""
    match question:
        case questions.AskOrders():
            return answers.Orders()
        case questions.AskGroupMove():
            return answers.GroupMove(question.groups[0])
        case questions.AskSalvos():
            return answers.Salvos(question.ships[0])
        case questions.AskAttack():
            return answers.Attack()
        case questions.AskAttempt():
            return answers.Attempt()
        case questions.AskVolley():
            return answers.Volley(question.units[0])
        case questions.AskBank():
            return answers.Bank(question.weapons[0])
        case questions.AskRepairs():
            return answers.Repairs()
    raise ValueError(f"no exercise sets {type(question).__name__}")


def is_wave(question: Question) -> bool:
    return isinstance(question, questions.AskAttack) and question.step is Step.APPROACH


def sought(table: Table) -> list[Ship]:
    """The ships that the pupil is to capture, and any prize that the pupil is to hold."""
    return [ship for ship in table.active(Ship) if ship.prize or wants_captured(table, PUPIL, ship)]
