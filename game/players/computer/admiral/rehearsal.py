"""Plays a turn in advance, on the real engine, from the table and a guess at the enemy's orders."""

from collections.abc import Callable, Iterator
from itertools import count as counting

from msgspec.structs import replace

from game.model.answers import Answer, Orders
from game.model.events import Roll
from game.model.questions import AskOrders, View
from game.model.rolls import Purpose
from game.model.table import Table
from game.rules.dice import Dice, Die, rolled
from game.rules.play import Play, State
from game.rules.turn import begin_turn

_GOLDEN = (5**0.5 - 1) / 2
_SILVER = 2**0.5 - 1
"""Steps of these sizes round a circle spread more evenly than any others."""
_MOVING = 3
"""The rest of a turn takes about as long as this many questions."""


class EvenPlay(Play):
    """Its dice have no runs of luck: each kind shows all its faces about equally, however few.

    So a handful of rehearsals tells as much as dozens would on ordinary dice.
    """

    def __init__(self, state: State, luck: int) -> None:
        """Each odd `luck` mirrors the one before, so that a pair favours neither side."""
        super().__init__(state)
        self._phase = 0.3 + luck // 2 * _SILVER
        self._sign = -1 if luck % 2 else 1
        self._faces: dict[Die, Iterator[int]] = {}

    def roll(self, die: Die, count: int, purpose: Purpose) -> Roll:
        sides = len(die.scores)
        marks = (self._sign * (self._phase + step * _GOLDEN) % 1 for step in counting())
        coming = self._faces.setdefault(die, (int(mark * sides) + 1 for mark in marks))
        faces: list[int] = []
        while len(faces) < count + faces.count(6) * bool(die.extra):
            faces.append(next(coming))
        return rolled(Dice(0, fixed=tuple(faces)), die, count, self.table.turn)[0]


class Rehearsal:
    """One way that the turn might go: the enemy's orders, and the luck of the dice."""

    def __init__(
        self, table: Table, enemy: Orders, luck: int, player: Callable[[View], Answer]
    ) -> None:
        self._start = State(replace(table, turn=table.turn - 1), Dice(0))
        self._enemy = enemy
        self._luck = luck
        self._player = player
        self._answers: dict[int, tuple[View, Answer]] = {}
        """The last question at each place in the turn. Until ships move, it is always the same."""
        self.work = 0
        """The questions that have been answered, times the units in the battle."""

    def after(self, side: str, orders: Orders) -> Table:
        """The table once the turn is over, if this side wrote these orders."""
        play = EvenPlay(self._start, self._luck)
        play.then(begin_turn)
        self.work += _MOVING * len(play.table.units)
        for place in counting():
            state, _ = play.run()
            if not state.question or state.table.turn > self._start.table.turn + 1:
                break
            if isinstance(state.question, AskOrders):
                play.take(orders if state.question.side == side else self._enemy)
            else:
                play.take(self._answer(place, state.view))
        return state.table

    def _answer(self, place: int, view: View) -> Answer:
        if place not in self._answers or self._answers[place][0] != view:
            self._answers[place] = view, self._player(view)
            self.work += len(view.table.units)
        return self._answers[place][1]
