import time
from contextlib import closing
from multiprocessing import active_children

import pytest

from game.match.processes import Thinker


@pytest.fixture
def thinker():
    with closing(Thinker()) as thinker:
        yield thinker


def awaited(thinker, word):
    while not (answer := thinker.poll(str.upper, word)):
        time.sleep(0.01)
    return answer


def started(thinker):
    others = set(active_children())
    thinker.start()
    (process,) = set(active_children()) - others
    return process


def test_a_new_question_never_gets_the_answer_to_an_abandoned_one(thinker):
    thinker.poll(str.upper, "port")
    assert awaited(thinker, "starboard") == "STARBOARD"


def test_the_answer_still_comes_if_the_process_dies_while_starting(thinker):
    started(thinker).kill()
    assert awaited(thinker, "port") == "PORT"


def test_the_answer_still_comes_if_the_process_dies_while_thinking(thinker):
    process = started(thinker)
    awaited(thinker, "port")
    thinker.submit(time.sleep, 600)
    assert thinker.poll(str.upper, "starboard") is None
    process.kill()
    assert awaited(thinker, "starboard") == "STARBOARD"
    assert awaited(thinker, "astern") == "ASTERN"
