"""The state of a battle, and the working copy on which the rules run between two questions."""

from collections.abc import Callable
from typing import Any, Concatenate

from msgspec.structs import replace

from game.geometry.plane import Path
from game.model.corrections import Correction
from game.model.data import Data
from game.model.events import Cause, Event, Kind, Roll, Step, apply
from game.model.questions import Question, View
from game.model.rolls import Purpose
from game.model.script import ScriptTurn
from game.model.table import Outcome, Table
from game.model.units import Unit
from game.rules.dice import Dice, Die, Roller, rolled
from game.rules.typed_rolls import asked_roll, named_roll

_NO_ROLL = Roll()


class Todo(Data, frozen=True):
    """One item of the agenda: a module's function and the frozen values to call it with."""

    do: Callable[..., object]
    args: tuple[Any, ...]
    question: Question | None = None
    """If there is one, the item waits for its answer."""
    step: Step | None = None
    """If there is one, it begins with this item."""


class State(Data, frozen=True):
    """A whole battle at one moment. Only `view` may be shown to a player (T2)."""

    table: Table
    dice: Dice
    script: dict[int, ScriptTurn] | None = None
    """This holds each turn of the script, if its dice and initiative are being followed."""
    step: Step = Step.SETUP
    agenda: tuple[Todo, ...] = ()
    """What is still to do, the next item last."""

    @property
    def question(self) -> Question | None:
        """What the battle is waiting for: nothing once it, or its script, is over."""
        return self.agenda[-1].question if self.agenda else None

    @property
    def view(self) -> View:
        assert self.question
        return View(self.table, self.question)


class Play:
    """Collects events and further work, leaving the state that it came from as it was."""

    def __init__(self, state: State, faces: tuple[int | None, ...] = ()) -> None:
        """`faces` are those that the players have rolled for what is about to happen."""
        self.table = state.table
        self.dice = replace(state.dice, fixed=state.dice.fixed + faces) if faces else state.dice
        self.script = state.script
        self.step = state.step
        self.events: list[Event] = []
        self._agenda = list(state.agenda)
        self._added: list[Todo] = []

    def then[**P](
        self, do: Callable[Concatenate[Play, P], None], *args: P.args, **_: P.kwargs
    ) -> None:
        """Adds work, to be done in the order added and before anything that was waiting."""
        self._added.append(Todo(do, args))

    def then_in[**P](
        self, step: Step, do: Callable[Concatenate[Play, P], None], *args: P.args, **_: P.kwargs
    ) -> None:
        """The same, for the work with which a step begins."""
        self._added.append(Todo(do, args, None, step))

    def ask[A, **P](
        self,
        question: Question,
        take: Callable[Concatenate[Play, A, P], None],
        *args: P.args,
        **_: P.kwargs,
    ) -> None:
        """Waits for an answer, which is passed to `take`."""
        self._added.append(Todo(take, args, question))

    def take(self, answer: object) -> None:
        waiting = self._agenda.pop()
        waiting.do(self, answer, *waiting.args)

    def run(self) -> tuple[State, tuple[Event, ...]]:
        """Works through the agenda, up to the next question."""
        agenda, added = self._agenda, self._added
        while not self.table.outcome:
            while added:
                agenda.append(added.pop())
            if not agenda or agenda[-1].question:
                break
            todo = agenda.pop()
            self.step = todo.step or self.step
            todo.do(self, *todo.args)
        left = () if self.table.outcome else tuple(agenda)
        return State(self.table, self.dice, self.script, self.step, left), tuple(self.events)

    def roll(self, die: Die, count: int, purpose: Purpose) -> Roll:
        dice, turn = self.dice, self.table.turn
        if dice.asked or dice.ledger:
            typed_roll = asked_roll if dice.asked else named_roll
            roll, self.dice = typed_roll(dice, die, count, purpose, turn)
        else:
            roll, self.dice = rolled(dice, die, count, turn)
        return roll

    def roller(self, purpose: Purpose) -> Roller:
        """Rolls for one attack. Whatever it rolls after its first handful is for damage."""
        coming = [purpose]

        def roll(die: Die, count: int) -> Roll:
            due = coming.pop() if coming else replace(purpose, words=f"{purpose.words}: damage")
            return self.roll(die, count, due)

        return roll

    def emit(
        self,
        kind: Kind,
        rule: str,
        text: str,
        *units: Unit,
        cause: Cause | None = None,
        unit: str | None = None,
        source: str | None = None,
        roll: Roll = _NO_ROLL,
        amount: int = 0,
        path: Path = (),
        strengths: tuple[int, ...] = (),
        initiative: str | None = None,
        outcome: Outcome | None = None,
        correction: Correction | None = None,
    ) -> None:
        """Records an event and applies it. Unless told otherwise, it happens to the first unit."""
        event = Event(
            turn=self.table.turn + (kind is Kind.TURN),
            step=self.step,
            kind=kind,
            cause=cause,
            rule=rule,
            text=text,
            unit=unit or (units[0].id if units and kind is not Kind.TURN else None),
            source=source,
            roll=roll,
            amount=amount,
            path=path,
            strengths=strengths,
            units=units,
            initiative=initiative,
            outcome=outcome,
            correction=correction,
        )
        self.events.append(event)
        self.table = apply(self.table, event)
