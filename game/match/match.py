"""A battle in progress: the loop of questions and answers, its record, and undo."""

from itertools import takewhile

from msgspec.structs import replace

from game.model.answers import Answer, Orders
from game.model.events import Event, Kind, Step
from game.model.orders import Order
from game.model.questions import Question, View
from game.model.record import Decision, Record
from game.model.scenario import Scenario
from game.model.table import Table
from game.rules import engine
from game.rules.play import State
from game.rules.setup import opening_table

_REVEALING = (Kind.INITIATIVE, Kind.RELEASE, Kind.MOVE, Kind.TURN, Kind.END)
_BEFORE_THE_MOVE = (Step.FIGHTERS, Step.SALVOS)


class Match:
    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        scripted: bool = False,
        past: tuple[Record, State] | None = None,
    ) -> None:
        """A new battle, unless it has a past: see `game.match.resume`."""
        if not past:
            state, events = engine.start(scenario, seed, scripted)
            opening = opening_table(scenario)
            past = Record(scenario=scenario, seed=seed, opening=opening, events=events), state
        record, self._state = past
        self.scenario = scenario
        self.seed = seed
        self.opening = record.opening
        """The table onto which all the events fold."""
        self.events = list(record.events)
        self.decisions = list(record.decisions)
        self.computers = dict(record.computers)
        """The level of each side that the computer plays. It is only kept here for the record."""
        self.standing_orders = dict(record.standing_orders)
        """Each side's standing orders, which are likewise only kept here."""
        self.notes = dict(record.notes)
        self._undoable: list[State] = []

    def record(self) -> Record:
        """The battle so far."""
        return Record(
            scenario=replace(self.scenario, script=(), dice=()),
            seed=self.seed,
            opening=self.opening,
            events=tuple(self.events),
            decisions=tuple(self.decisions),
            waiting=bool(self.question),
            computers=dict(self.computers),
            standing_orders=dict(self.standing_orders),
            notes=dict(self.notes),
        )

    @property
    def table(self) -> Table:
        return self._state.table

    @property
    def question(self) -> Question | None:
        """What the battle is waiting for, or None once it or its script is over."""
        return self._state.question

    @property
    def view(self) -> View:
        return self._state.view

    def written_orders(self, side: str) -> dict[str, Order]:
        """A side's orders for this turn until the ships move, which only it may be shown (T2)."""
        if not self.question or self.question.step not in _BEFORE_THE_MOVE:
            return {}
        turn = takewhile(lambda each: each.turn == self.table.turn, reversed(self.decisions))
        answers = (each.answer for each in turn if each.side == side)
        return next((answer.orders for answer in answers if isinstance(answer, Orders)), {})

    def answer(self, answer: Answer) -> tuple[Event, ...]:
        """Returns what happened. Raises a Refusal, and changes nothing, if a rule forbids it."""
        before = self._state
        self._state, events = engine.answer(before, answer)
        side = before.view.question.side
        if side != self.undoing_side:
            self._undoable.clear()
        if any(event.roll.faces or event.kind in _REVEALING for event in events):
            self._undoable.clear()
        else:
            self._undoable.append(before)
        self.decisions.append(Decision(before.table.turn, side, answer, len(self.events)))
        self.events += events
        return events

    @property
    def undoing_side(self) -> str | None:
        """Whose answer `undo` would take back.

        None once a die has been rolled or orders have been revealed since it was given.
        """
        return self.decisions[-1].side if self._undoable else None

    def undo(self) -> Answer:
        """Takes back the last answer, and returns it."""
        self._state = self._undoable.pop()
        decision = self.decisions.pop()
        del self.events[decision.events_before :]
        return decision.answer
