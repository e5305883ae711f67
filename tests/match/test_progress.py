from threading import Timer

import pytest

from game.files.locks import Lock
from game.match import progress
from game.match.progress import Progress, progress_file, read_progress, record_win


def test_wins_lessons_and_best_scores_are_remembered():
    for level in ("quick", "expert", "quick"):
        record_win("Duel", level)
    progress.record_finished("arcs")
    for score in (0.5, 0.75, 0.25):
        progress.record_score("astern", score)
    wins = {"Duel": {"quick": 2, "expert": 1}}
    assert read_progress() == Progress(wins, frozenset({"arcs"}), {"astern": 0.75})


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"format":1,"progress":{"wins":3}}'])
def test_a_damaged_file_is_set_aside(damage):
    record_win("Duel", "quick")
    progress_file().write_bytes(damage)
    assert read_progress() == Progress()
    record_win("Duel", "expert")
    assert read_progress().wins == {"Duel": {"expert": 1}}
    assert progress_file().with_suffix(".damaged").read_bytes() == damage


def test_a_newer_releases_file_is_left_alone():
    record_win("Duel", "quick")
    progress_file().write_bytes(newer := b'{"format":2,"progress":[]}')
    record_win("Duel", "quick")
    assert progress_file().read_bytes() == newer


def test_a_window_waits_for_another_to_finish_writing():
    record_win("Duel", "quick")
    lock = Lock(progress_file())

    def finish():
        progress_file().write_text('{"format":1,"progress":{"wins":{"Duel":{"quick":2}}}}')
        lock.release()

    Timer(0.05, finish).start()
    record_win("Duel", "quick")
    assert read_progress().wins == {"Duel": {"quick": 3}}
