"""Plays a scenario's script to its end, and turns a game that was played into such a scenario."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.files.document import Fault, Place
from game.files.scenarios import error_in
from game.match.match import Decision
from game.model.answers import Answer
from game.model.events import Event, Step, apply
from game.model.scenario import Scenario
from game.model.table import Table
from game.players.script.follower import Follower
from game.players.script.transcript import Exchange, transcribe
from game.rules import engine
from game.rules.dice import ImpossibleFace
from game.rules.setup import opening_table


class Replay(NamedTuple):
    table: Table
    """As it stands at the end."""
    events: list[Event]
    """They apply to `opening_table(scenario)`. Those of skipped lines are in their places."""
    decisions: list[Decision]


def run_script(scenario: Scenario, seed: int) -> Replay:
    """Raises ImpossibleFace for a face too high for its die: see `faces_checked`."""
    follower = Follower(scenario.script)
    table = opening_table(scenario)
    told: list[Event] = []
    decisions: list[Decision] = []
    state, events = engine.start(scenario, seed, scripted=True)
    while True:
        for event in events:
            follower.reach(table, event.turn, event.step)
            if event.outcome:
                follower.end()
            told += [*follower.take_skips(), event]
            table = apply(table, event)
        if not state.question:
            follower.reach(table, table.turn, Step.END)
            return Replay(table, told + follower.take_skips(), decisions)
        answer = follower.answer(state.view)
        decisions.append(Decision(table.turn, state.question.side, answer, len(told)))
        state, events = engine.answer(state, answer)


@contextmanager
def faces_checked(source: str | Path, scenario: Scenario) -> Iterator[None]:
    """Turns a face too high for its die into a FileError, at its place in the scenario's file."""
    try:
        yield
    except ImpossibleFace as error:
        place: Place = ("dice", len(scenario.dice) - error.unused)
        for index, turn in enumerate(scenario.script):
            if turn.turn == error.turn:
                place = ("script", index, "dice", len(turn.dice) - error.unused)
        raise error_in(source, Fault(place, str(error))) from error


def written_out(scenario: Scenario, seed: int, answers: Iterable[Answer]) -> Scenario:
    """The scenario with a script and dice that replay an unscripted game, whatever the seed."""
    decisions: defaultdict[int, list[Exchange]] = defaultdict(list)
    state, first_events = engine.start(scenario, seed)
    events = list(first_events)
    for answer in answers:
        decisions[state.table.turn].append((state.view.question, answer))
        state, more = engine.answer(state, answer)
        events += more
    dice: defaultdict[int, list[int]] = defaultdict(list)
    for event in events:
        dice[event.turn] += event.roll.faces
    # A turn that has only just begun is left out.
    last = state.table.turn if state.table.outcome else max(decisions, default=0)
    script = (transcribe(n, decisions[n], dice[n], scenario.damage) for n in range(1, last + 1))
    return replace(scenario, seed=seed, dice=tuple(dice[0]), script=tuple(script))
