"""What the player has achieved: wins, finished lessons and best scores, in one small file.

Nothing here raises. A disk that fails must not spoil the end of a battle.
"""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.files import folders
from game.files.disk import exists, read_bytes, write_atomically
from game.files.errors import FileError
from game.files.locks import Lock
from game.model.data import Data
lazy from game.match.match import Match

_FORMAT = 1
_MOST_BYTES = 2**20
_LOCK_TRIES, _LOCK_PAUSE = 100, 0.01


class Progress(Data, frozen=True):
    wins: dict[str, dict[str, int]] = {}
    """Wins against the computer, by the scenario's name and then by the computer's level."""
    finished: frozenset[str] = frozenset()
    """These are the ids of the lessons that have been finished."""
    best: dict[str, float] = {}
    """This is the highest score in each puzzle, by its id."""


class _Stored(msgspec.Struct):
    """The format can be read without understanding the rest."""

    format: int
    progress: msgspec.Raw = msgspec.Raw(b"{}")


def progress_file() -> Path:
    return folders.data_folder() / "progress.json"


def read_progress() -> Progress:
    """A file that is missing, damaged or from a newer release reads as no progress."""
    with suppress(FileError, ValueError, RecursionError):
        return _read(progress_file()) or Progress()
    return Progress()


def record_win(scenario: str, level: str) -> None:
    def won(old: Progress) -> Progress:
        counts = Counter(old.wins.get(scenario)) + Counter([level])
        return replace(old, wins=old.wins | {scenario: dict(counts)})

    _change(won)


def record_result(match: Match) -> None:
    """Counts a battle that a person has just won against the computer, on the game's dice."""
    winner = match.table.outcome and match.table.outcome.winner
    if winner and winner not in match.computers and not match.was_at_a_table():
        for level in match.computers.values():
            record_win(match.scenario.name, level)


def record_finished(lesson: str) -> None:
    _change(lambda old: replace(old, finished=old.finished | {lesson}))


def record_score(puzzle: str, score: float) -> None:
    """Keeps the score if it is the best so far."""
    _change(
        lambda old: replace(old, best=old.best | {puzzle: max(score, old.best.get(puzzle, score))})
    )


def _read(path: Path) -> Progress | None:
    """Returns None if a newer release wrote the file. Raises ValueError if it is damaged."""
    if not exists(path):
        return Progress()
    stored = msgspec.json.decode(read_bytes(path, _MOST_BYTES), type=_Stored)
    return msgspec.json.decode(stored.progress, type=Progress) if stored.format <= _FORMAT else None


def _change(changed: Callable[[Progress], Progress]) -> None:
    """Reads and writes under a lock, so that two windows lose nothing of each other's."""
    path = progress_file()
    with suppress(OSError, FileError):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = _await_lock(path)
        try:
            if old := _read_or_set_aside(path):
                stored = {"format": _FORMAT, "progress": changed(old)}
                write_atomically(path, msgspec.json.encode(stored, order="deterministic"))
        finally:
            lock.release()


def _read_or_set_aside(path: Path) -> Progress | None:
    try:
        return _read(path)
    except ValueError, RecursionError:
        path.replace(path.with_suffix(".damaged"))
        return Progress()


def _await_lock(path: Path) -> Lock:
    for _ in range(_LOCK_TRIES):
        with suppress(BlockingIOError, PermissionError):
            return Lock(path)
        time.sleep(_LOCK_PAUSE)
    return Lock(path)
