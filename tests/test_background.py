import time
from threading import Event, current_thread, main_thread

import pytest

from game.background import Soon, hurried


def in_a_frame(soon, *args, patience=0):
    with hurried(patience) as hurry:
        return soon(*args), hurry.late


def awaited(soon, *args):
    while not (result := in_a_frame(soon, *args)[0]):
        time.sleep(0.001)
    return result


def test_outside_a_frame_the_work_is_done_on_the_spot_and_once():
    threads = []
    soon = Soon(lambda word: threads.append(current_thread()) or word.upper())
    assert (soon("port"), soon("port"), threads) == ("PORT", "PORT", [main_thread()])


def test_a_result_that_comes_within_a_frames_patience_needs_no_second_frame():
    assert in_a_frame(Soon(str.upper), "port", patience=60) == ("PORT", False)


def test_a_frame_goes_without_a_late_result_and_asks_for_another():
    go = Event()
    soon = Soon(lambda word: go.wait() and word.upper())
    assert in_a_frame(soon, "port") == (None, True)
    go.set()
    assert awaited(soon, "port") == "PORT"


def test_only_the_latest_call_follows_a_slow_one_and_it_gets_its_own_result():
    go, begun = Event(), []
    soon = Soon(lambda word: begun.append(word) or (go.wait() and word.upper()))
    for word in ("port", "astern", "starboard"):
        assert in_a_frame(soon, word) == (None, True)
    go.set()
    assert (awaited(soon, "starboard"), begun) == ("STARBOARD", ["port", "starboard"])


def test_a_fault_in_the_work_is_raised_in_the_frame_that_asks_for_it():
    with pytest.raises(ValueError, match="invalid literal"):
        awaited(Soon(int), "port")
