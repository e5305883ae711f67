"""A remote battle at one moment, and the ways in which decisions move it on."""

from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from game.match.foregone import foregone_answer
from game.match.standing_orders import standing_answer
from game.model.answers import Answer, Concede, Deployment, Orders
from game.model.events import Event, Step
from game.model.questions import AskDeployment, AskOrders, Question, View
from game.model.record import Decision
from game.model.scenario import Scenario
from game.model.table import Table
from game.remote.moves import SecretPlan
from game.rules import engine
from game.rules.deployment import deployable
from game.rules.dice import Dice
from game.rules.play import State
from game.rules.setup import opening_table

_BLANKS: dict[type, Answer] = {AskDeployment: Deployment(), AskOrders: Orders()}
"""The questions whose answers are secret, each with the answer that changes nothing."""


def is_secret(question: Question | None) -> bool:
    return type(question) in _BLANKS


def is_idle(question: Question) -> bool:
    """By letter, a side with no orders to write is still asked, for its standing orders."""
    return isinstance(question, AskOrders) and not question.ships


class BattlePosition(NamedTuple):
    """It holds nothing that either player may not know, and no seed of any roll to come."""

    state: State
    events: tuple[Event, ...] = ()
    decisions: tuple[Decision, ...] = ()

    @classmethod
    def before_any_dice(cls, scenario: Scenario) -> BattlePosition:
        """The opening table, waiting for the deployment if there is one (T5)."""
        table = opening_table(scenario)
        if any(deployable(table, side.id) for side in table.sides):
            return cls(*engine.start(scenario, 0))
        return cls(State(table, Dice(0)))

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def question(self) -> Question | None:
        return self.state.question

    def seeded(self, seed: int) -> BattlePosition:
        return self._replace(state=replace(self.state, dice=replace(self.state.dice, seed=seed)))

    def after(self, *answers: Answer) -> BattlePosition:
        """Raises a Refusal if a rule forbids one."""
        return reduce(BattlePosition._after, answers, self)

    def _after(self, answer: Answer) -> BattlePosition:
        state, events = engine.answer(self.state, answer)
        side = self.state.view.question.side
        decision = Decision(self.table.turn, side, answer, len(self.events))
        return BattlePosition(state, self.events + events, (*self.decisions, decision))

    def secret_views(self) -> dict[str, View]:
        """The questions that the sides answer at the same time, in the engine's order."""
        return {side: each.state.view for side, each in self._secret_positions().items()}

    def _secret_positions(self) -> dict[str, BattlePosition]:
        if not (self.question and is_secret(self.question)):
            return {}
        positions = {self.question.side: self}
        then = self.after(_BLANKS[type(self.question)])
        if then.question and is_secret(then.question) and then.events == self.events:
            positions[then.question.side] = then
        return positions

    def conceded(self, side: str) -> BattlePosition:
        """By letter a side may concede with no orders to write, and so with no question."""
        position = self._secret_positions().get(side, self)
        *agenda, waiting = position.state.agenda
        assert waiting.question
        theirs = replace(waiting, question=replace(waiting.question, side=side))
        state = replace(position.state, agenda=(*agenda, theirs))
        return position._replace(state=state).after(Concede())

    def played_by(self, plans: Mapping[str, SecretPlan]) -> BattlePosition:
        """The rest of this turn, or of the set-up, with every question answered from the plans."""
        position = self
        while (question := position.question) and position.table.turn == self.table.turn:
            position = position.after(_planned(plans[question.side], position.state.view))
        return position


def _planned(plan: SecretPlan, view: View) -> Answer:
    if plan.answer and is_secret(view.question):
        return plan.answer
    to_come = view.question.step < Step.MOVE
    written = plan.answer.orders if to_come and isinstance(plan.answer, Orders) else {}
    return foregone_answer(view) or standing_answer(plan.standing, view, written)
