"""Plays a scenario's script to its end."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game.files.document import Fault, Place
from game.files.scenarios import errors_in, seed_for
from game.match.typed_dice import DiceTally, steady_seed
from game.model.events import Event, Step, apply
from game.model.record import Decision
from game.model.scenario import Scenario
from game.model.table import Table
from game.players.script.follower import Follower
from game.rules import engine
from game.rules.dice import ImpossibleFace
from game.rules.setup import opening_table

_SKIPPED_LINE = re.compile(r"Skipped the line for (.+?) under (\w+): ")


class Replay(NamedTuple):
    table: Table
    """This is the table as it stands at the end."""
    events: list[Event]
    """They apply to `opening_table(scenario)`. Those of skipped lines are in their places."""
    decisions: list[Decision]


def replay_seed(scenario: Scenario, chosen: int | None = None) -> int:
    """The seed for playing a script: a fresh one only if the file has no seed and no dice."""
    return seed_for(scenario, steady_seed(scenario) if chosen is None else chosen)


def run_script(scenario: Scenario, seed: int) -> Replay:
    """Raises ImpossibleFace for a face too high for its die: see `faces_checked`."""
    follower = Follower(scenario.script)
    tally = DiceTally(scenario)
    table = opening_table(scenario)
    told: list[Event] = []
    decisions: list[Decision] = []

    def tell(*events: Event) -> None:
        for event in (*follower.take_skips(), *events):
            told.extend(tally.tell(event))

    state, events = engine.start(scenario, seed, scripted=True)
    while True:
        for event in events:
            follower.reach(table, event.turn, event.step)
            if event.outcome:
                follower.end()
            tell(event)
            table = apply(table, event)
        if not state.question:
            follower.reach(table, table.turn, Step.END)
            tell()
            return Replay(table, told + tally.take_notes(), decisions)
        answer = follower.answer(state.view)
        decisions.append(Decision(table.turn, state.question.side, answer, len(told)))
        state, events = engine.answer(state, answer)


@contextmanager
def faces_checked(source: str | Path, scenario: Scenario) -> Iterator[None]:
    """Turns a face too high for its die into a FileError, at its place in the scenario's file."""
    try:
        yield
    except ImpossibleFace as error:
        place: Place = ("dice",)
        faces: Any = scenario.dice
        for index, turn in enumerate(scenario.script):
            if turn.turn == error.turn:
                place, faces = ("script", index, "dice"), turn.dice
        for key in filter(None, error.address or ()):
            place, faces = (*place, key), faces[key]
        place = (*place, len(faces) - error.unused)
        raise errors_in(source, Fault(place, str(error)))[0] from error


def place_of_skip(scenario: Scenario, skip: Event) -> Place:
    """The part of a scenario's file that a `SKIPPED` event is about, as nearly as it says."""
    turns = [turn.turn for turn in scenario.script]
    if skip.turn not in turns:
        return ("script",) if skip.turn else ("dice",)
    turn = "script", turns.index(skip.turn)
    if line := _SKIPPED_LINE.match(skip.text):
        return *turn, line[2], line[1]
    return *turn, "concede" if skip.rule == "V1" else "dice"
