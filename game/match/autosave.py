"""Saves a battle after each decision, on a thread, so that the window need not wait."""

import secrets
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.files import folders
from game.files.disk import file_stem
from game.files.errors import FileError
from game.files.saves import SUFFIX, SaveListing, SaveWriter, list_saves
from game.model.record import Record


def autosave_folder() -> Path:
    return folders.saves_folder() / "auto"


def latest_unfinished() -> SaveListing | None:
    """The battle to continue."""
    return next((each for each in list_saves() if each.summary and not each.summary.result), None)


def finished_autosaves(listings: Iterable[SaveListing]) -> list[Path]:
    """Never a save that the player named."""
    folder = autosave_folder()
    over = (each for each in listings if each.summary and each.summary.result)
    return [each.path for each in over if each.path.parent == folder]


def delete_saves(paths: Iterable[Path]) -> None:
    """Raises FileError at the first that will not go."""
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise FileError(path, f"cannot be deleted: {error.strerror}") from error


class Autosave:
    """Each has a file of its own, so two windows never write over each other's games."""

    def __init__(self, name: str, resumed_from: Path | None = None) -> None:
        """An autosave that was resumed is removed once this one holds all that it did."""
        stamp = f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}"
        self.path = autosave_folder() / f"{file_stem(name)}-{stamp}{SUFFIX}"
        self.error: FileError | None = None
        """Why the latest write failed, if it did."""
        self._writer = SaveWriter()
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._superseded: tuple[Path, int] | None = None
        if resumed_from and resumed_from.parent == autosave_folder():
            with suppress(OSError):
                self._superseded = resumed_from, resumed_from.stat().st_mtime_ns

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

    def _write(self, record: Record) -> None:
        try:
            self._writer.write(self.path, record)
        except FileError as error:
            self.error = error
            return
        self.error = None
        if self._superseded:
            path, modified = self._superseded
            self._superseded = None
            with suppress(OSError):
                if path.stat().st_mtime_ns == modified:  # Or another window has played on in it.
                    path.unlink()
