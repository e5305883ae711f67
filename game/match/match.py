"""A battle in progress: the loop of questions and answers, its record, and undo."""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile

from msgspec.structs import astuple, replace

from game.match.measuring import measured
from game.model.answers import Answer, Deployment, Orders, Rolled
from game.model.corrections import Corrections
from game.model.data import Data
from game.model.events import Event, Kind, Step, apply
from game.model.orders import Order
from game.model.questions import AskOrders, AskRoll, Question, View
from game.model.record import Decision, Record
from game.model.scenario import Scenario
from game.model.script import ScriptTurn
from game.model.table import Table
from game.rules import engine
from game.rules.play import State
from game.rules.refusal import Refusal
from game.rules.setup import opening_table

_REVEALING = (Kind.INITIATIVE, Kind.RELEASE, Kind.MOVE, Kind.TURN, Kind.END)
_BEFORE_THE_MOVE = (Step.FIGHTERS, Step.SALVOS)


class _Moment(Data, frozen=True):
    """What an undo goes back to. The lists may have grown since, and are cut back."""

    state: State
    events: list[Event]
    event_count: int
    decisions: list[Decision]
    decision_count: int


def turn_start(events: Sequence[Event]) -> int:
    """Where the last turn begins."""
    return next(index for index in reversed(range(len(events))) if events[index].kind is Kind.TURN)


def corrections_in(events: Sequence[Event]) -> Corrections:
    return {event.unit: event.correction for event in events if event.unit and event.correction}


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
        self._undoable: list[_Moment] = []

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
            own_dice=self.own_dice,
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
        before = self._moment()
        answer = measured(self.view, answer) if self.question else answer
        self._state, events = engine.answer(before.state, answer)
        asked = before.state.question
        assert asked
        if self.own_dice:
            # Nothing is gained by taking back a real roll, but secret answers must stay unseen.
            final = isinstance(answer, Orders | Deployment) and type(self.question) is not type(
                asked
            )
        else:
            final = any(event.roll.faces or event.kind in _REVEALING for event in events)
            if self.undoing_side not in (None, asked.side):
                self._undoable.clear()
        if final:
            self._undoable.clear()
        else:
            self._undoable.append(before)
        self.decisions.append(
            Decision(before.state.table.turn, asked.side, answer, len(self.events))
        )
        self.events += events
        return events

    # Undo

    @property
    def undo_depth(self) -> int:
        """How many answers and corrections can be taken back."""
        return len(self._undoable)

    @property
    def undoing_side(self) -> str | None:
        """Whose answer `undo` would take back.

        None once the game has rolled a die, or orders have been revealed, since it was given.
        """
        if not self._undoable or self._undoable[-1].events is not self.events:
            return None
        return self.decisions[-1].side

    def undo(self) -> Answer | None:
        """Takes back the last answer and returns it, or else takes back the last correction."""
        answer = self.decisions[-1].answer if self.undoing_side else None
        self._state, self.events, events, self.decisions, decisions = astuple(self._undoable.pop())
        del self.events[events:], self.decisions[decisions:]
        return answer

    def _moment(self) -> _Moment:
        return _Moment(
            self._state, self.events, len(self.events), self.decisions, len(self.decisions)
        )

    # At a real table (T7)

    @property
    def own_dice(self) -> bool:
        """Whether the players are asked for each roll."""
        return self._state.dice.asked

    def use_own_dice(self, on: bool) -> None:
        """A battle that has not begun starts again, so that its set-up's rolls follow suit."""
        if on == self.own_dice:
            return
        self._undoable.clear()
        if not self.decisions and self.table.turn <= 1 and not corrections_in(self.events):
            self._state, events = engine.start(self.scenario, self.seed, own_dice=on)
            self.events = list(events)
            return
        self._state = replace(self._state, dice=replace(self._state.dice, asked=on))
        if isinstance(self.question, AskRoll):
            self.answer(Rolled())

    def was_at_a_table(self) -> bool:
        """Whether any die has been typed, or any unit corrected."""
        typed = any(isinstance(decision.answer, Rolled) for decision in self.decisions)
        return typed or bool(corrections_in(self.events))

    @property
    def can_be_corrected(self) -> bool:
        return isinstance(self.question, AskOrders)

    @property
    def corrections(self) -> Corrections:
        """Those that this turn began with."""
        return corrections_in(self.events[turn_start(self.events) :])

    def corrected(self, corrections: Corrections) -> engine.Progress:
        """How this turn would begin, with these corrections in place of any that it has."""
        table = reduce(apply, self.events[: turn_start(self.events)], self.opening)
        line = ScriptTurn(turn=self.table.turn, corrections=corrections)
        state, events = engine.resume(table, self._state.dice, line)
        return replace(state, script=None), events

    def correct(self, corrections: Corrections) -> None:
        """Begins the turn again, since orders already written may no longer be legal."""
        if not self.can_be_corrected:
            raise Refusal("T7", "the table can be corrected only before a turn's orders are in")
        turn, state, events = self.table.turn, *self.corrected(corrections)
        self._undoable.append(self._moment())
        self._state, self.events = state, [*self.events[: turn_start(self.events)], *events]
        self.decisions = [decision for decision in self.decisions if decision.turn < turn]
