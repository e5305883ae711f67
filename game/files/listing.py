"""Lists saved battles, cruises and remote games. A damaged file is listed too, with its error."""

from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.files.errors import FileError


class SavedFile[T](NamedTuple):
    """It has either its contents or the error that reading it gave."""

    path: Path
    modified: datetime
    contents: T | None = None
    error: FileError | None = None

    @property
    def when(self) -> str:
        return f"{self.modified.day} {self.modified:%b %Y, %H:%M}"


def latest_first[T](
    paths: Iterable[Path],
    read: Callable[[Path], T],
    companions: Callable[[Path], Iterable[Path]] = lambda path: (),
) -> list[SavedFile[T]]:
    """A file counts as changed when any of its companions is."""
    found: list[SavedFile[T]] = []
    for path in paths:
        try:
            changed = max(each.stat().st_mtime for each in (path, *companions(path)))
        except OSError:  # Another window has just replaced it.
            continue
        modified = datetime.fromtimestamp(changed)
        try:
            found.append(SavedFile(path, modified, read(path)))
        except FileError as error:
            found.append(SavedFile(path, modified, error=error))
    return sorted(found, key=lambda each: each.modified, reverse=True)
