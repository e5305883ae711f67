"""A battle in progress: the loop of questions and answers, its record, and undo."""

from game.model.answers import Answer
from game.model.data import Data
from game.model.events import Event, Kind
from game.model.questions import Question, View
from game.model.scenario import Scenario
from game.model.table import Table
from game.rules import engine
from game.rules.play import State
from game.rules.setup import opening_table

_REVEALING = (Kind.INITIATIVE, Kind.RELEASE, Kind.MOVE, Kind.TURN, Kind.END)


class Decision(Data, frozen=True):
    turn: int
    side: str
    answer: Answer
    events_before: int
    """How many events the battle had when it was made."""


class Match:
    def __init__(self, scenario: Scenario, seed: int, scripted: bool = False) -> None:
        self.scenario = scenario
        self.seed = seed
        self.opening = opening_table(scenario)
        """The table onto which all the events fold."""
        self._state, events = engine.start(scenario, seed, scripted)
        self.events: list[Event] = list(events)
        self.decisions: list[Decision] = []
        self._undoable: list[State] = []

    @property
    def table(self) -> Table:
        return self._state.table

    @property
    def question(self) -> Question | None:
        """None once the battle, or its script, is over."""
        return self._state.question

    @property
    def view(self) -> View:
        return self._state.view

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

    def note_skipped(self, rule: str, text: str, unit: str | None = None) -> None:
        """Records that a line of a script could not be obeyed."""
        turn, step = self.table.turn, self._state.step
        event = Event(turn=turn, step=step, kind=Kind.SKIPPED, rule=rule, text=text, unit=unit)
        self.events.append(event)
