"""Keeps this process's files in one folder and its sockets to itself, whatever is typed."""

import errno
import os
import socket
import sys
from pathlib import Path
from typing import Any
from weakref import WeakSet

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "os.truncate": 1}
"""Audit events, each with how many of its first arguments are paths."""


class Pen:
    """While it is entered, the folder is the working directory, and nothing is written elsewhere.

    Nor is any other folder listed, but for the code's own. It listens only on 127.0.0.1, and calls
    only itself. Anything else raises PermissionError.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._listable = [self.folder, *(Path(entry).resolve() for entry in sys.path)]
        self._came_from = Path.cwd()
        self._shut = False
        self._bound: WeakSet[socket.socket] = WeakSet()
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
        elif event == "socket.getaddrinfo":
            _keep_on_loopback(arguments[0])
        elif event in ("socket.bind", "socket.connect") and isinstance(arguments[1], tuple):
            self._keep_to_itself(event, *arguments)

    def _keep_to_itself(self, event: str, ours: socket.socket, address: tuple[Any, ...]) -> None:
        _keep_on_loopback(address[0])
        if event == "socket.bind":
            self._bound.add(ours)
        elif address not in (each.getsockname() for each in self._bound if each.fileno() >= 0):
            raise PermissionError(errno.EACCES, "Not a port of this process", str(address))


def _keep_on_loopback(host: object) -> None:
    if host != "127.0.0.1":
        raise PermissionError(errno.EACCES, "Not 127.0.0.1", str(host))


def _keep_within(path: str | bytes | int, folders: list[Path]) -> None:
    if isinstance(path, int):  # It is open already.
        return
    real = Path(os.path.realpath(os.fsdecode(path)))
    if not any(map(real.is_relative_to, folders)):
        raise PermissionError(errno.EACCES, "Outside the temporary folder", str(real))
