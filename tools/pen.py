"""Keeps this process's files in one folder, wherever a file picker is led."""

import errno
import os
import sys
from pathlib import Path
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "os.truncate": 1}
"""Audit events, each with how many of its first arguments are paths."""


class Pen:
    """While it is entered, the folder is the working directory, and nothing is written elsewhere.

    Nor is any other folder listed, but for the code's own. Either raises PermissionError.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._listable = [self.folder, *(Path(entry).resolve() for entry in sys.path)]
        self._came_from = Path.cwd()
        self._shut = False
        sys.addaudithook(self._audit)

    def __enter__(self) -> None:
        os.chdir(self.folder)
        self._shut = True

    def __exit__(self, *_: object) -> None:
        self._shut = False
        os.chdir(self._came_from)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self._shut:
            return
        if event in _CHANGES or (event == "open" and arguments[2] & _WRITING):
            for path in arguments[: _CHANGES.get(event, 1)]:
                _keep_within(path, [self.folder])
        elif event in ("os.listdir", "os.scandir"):
            _keep_within(arguments[0] or ".", self._listable)


def _keep_within(path: str | bytes | int, folders: list[Path]) -> None:
    if isinstance(path, int):  # It is open already.
        return
    real = Path(os.path.realpath(os.fsdecode(path)))
    if not any(map(real.is_relative_to, folders)):
        raise PermissionError(errno.EACCES, "Outside the temporary folder", str(real))
