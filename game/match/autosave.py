"""Saves a battle after each decision, on a thread, so that the window need not wait."""

import re
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from game.files import folders
from game.files.disk import dated_stem, delete, exists
from game.files.errors import FileError
from game.files.listing import SavedFile
from game.files.locks import Lock, is_locked, remove_dead_locks, try_to_lock
from game.files.saves import SUFFIX, SaveWriter, Summary, list_saves
from game.model.record import Record

_AUTOMATIC_NAME = re.compile(r".+-\d{4}-\d\d-\d\d-\d{4}-[0-9a-f]{6}")


def autosave_folder() -> Path:
    return folders.saves_folder() / "auto"


def is_autosave(path: Path) -> bool:
    """A save that the player named is not one, whichever folder it is in."""
    return path.parent == autosave_folder() and bool(_AUTOMATIC_NAME.fullmatch(path.stem))


def unfinished_saves() -> list[SavedFile[Summary]]:
    """The battles to continue, the latest first. A damaged save may be one."""
    return [each for each in list_saves() if not (each.contents and each.contents.result)]


def finished_autosaves(listings: Iterable[SavedFile[Summary]]) -> list[Path]:
    over = (each.path for each in listings if each.contents and each.contents.result)
    return list(filter(is_autosave, over))


class Autosave:
    """Each has a file of its own, and a lock that keeps other windows from removing it."""

    def __init__(self, name: str, resumed_from: Path | None = None) -> None:
        """An autosave that was resumed is removed once this one holds all that it did."""
        self._name = name
        self.path = self._fresh_path()
        self.error: FileError | None = None
        """Why the latest write failed, if it did."""
        self._writer = SaveWriter()
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._lock: Lock | None = None
        self._superseded: dict[Path, int] = {}
        """When each was last written."""
        remove_dead_locks(autosave_folder())
        if resumed_from and is_autosave(resumed_from) and not is_locked(resumed_from):
            self._supersede(resumed_from)

    @property
    def busy(self) -> bool:
        return bool(self._writing and not self._writing.done())

    def save(self, record: Record) -> None:
        """Lets the last write finish first, so that a kill loses one decision at most."""
        self.wait()
        self._writing = self._thread.submit(self._write, record)

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def is_behind(self) -> bool:
        """Whether the latest write failed, or its file has since gone."""
        self.wait()
        return bool(self._writing and (self.error or not exists(self.path)))

    def close(self) -> None:
        self.wait()
        self._remove_superseded()
        if self._lock:
            self._lock.release()

    def _fresh_path(self) -> Path:
        return autosave_folder() / f"{dated_stem(self._name)}{SUFFIX}"

    def _write(self, record: Record) -> None:
        """If another program has shut the game out of its file, it moves to a new one."""
        for path in (self.path, self._fresh_path()):
            try:
                self._writer.write(path, record)
            except FileError as error:
                self.error = error
                continue
            if path != self.path:
                self._supersede(self.path)
                self.path, self._lock = path, None
            self._lock = self._lock or try_to_lock(path)
            self.error = None
            self._remove_superseded()
            return

    def _supersede(self, path: Path) -> None:
        with suppress(OSError):
            self._superseded[path] = path.stat().st_mtime_ns

    def _remove_superseded(self) -> None:
        """One that will not go yet is tried again after each write."""
        if self.error or not exists(self.path):
            return
        for path, modified in self._superseded.items():
            with suppress(OSError, FileError):
                if path.stat().st_mtime_ns == modified:
                    delete(path)
