import time
from contextlib import closing
from multiprocessing import active_children, connection

import pytest

from game.files.scenarios import load_scenario
from game.match.match import Match
from game.match.session import Session
from game.match.thinker import Thinker
from game.players.computer.levels import Level
from game.players.computer.player import decide
from game.players.suggest import suggest
from tools.benchmark.engine import multiplied

FLEET, DUEL = (Match(load_scenario(name), 1).view for name in ("ten-ships", "nyman-vs-nemesis"))


@pytest.fixture
def thinker():
    with closing(Thinker()) as thinker:
        yield thinker


def awaited(thinker, view):
    while not (answer := thinker.poll(decide, Level.EXPERT, view, 1)):
        time.sleep(0.01)
    return answer


def test_a_new_question_never_gets_the_answer_to_an_abandoned_one(thinker):
    _, pipe = thinker.start()
    assert pipe.poll(60)
    assert thinker.poll(decide, Level.EXPERT, FLEET, 1) is None
    assert awaited(thinker, DUEL) == decide(Level.EXPERT, DUEL, 1)


def started(thinker):
    others = set(active_children())
    thinker.start()
    (process,) = set(active_children()) - others
    return process


def test_the_answer_still_comes_if_the_process_dies_while_starting(thinker, monkeypatch):
    # As on Windows, the pipe gives no sign of it.
    monkeypatch.setattr(connection._ConnectionBase, "poll", lambda _: False)
    process = started(thinker)
    process.kill()
    process.join()
    assert thinker.poll(decide, Level.EXPERT, DUEL, 1) == decide(Level.EXPERT, DUEL, 1)


def test_the_answer_still_comes_if_the_process_dies_while_thinking(thinker):
    process = started(thinker)
    awaited(thinker, DUEL)
    assert thinker.poll(decide, Level.EXPERT, FLEET, 1) is None
    process.kill()
    assert awaited(thinker, FLEET) == decide(Level.EXPERT, FLEET, 1)


@pytest.mark.parametrize(("name", "times"), [("ten-ships", 10), ("closing-speed", 1)])
def test_a_large_battle_or_orders_among_terrain_are_left_to_the_other_process(name, times):
    match = Match(multiplied(load_scenario(name), times), seed=1)
    with closing(Session(match)) as session:
        assert not session.has_a_suggestion()
        while not session.has_a_suggestion():
            time.sleep(0.01)
        assert session.suggestion() == session.delegated_answer() == suggest(match.view)
