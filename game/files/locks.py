"""Tells other windows that a file is in use. The system lets go of a lock if its process dies."""

import os
import sys
import weakref
from contextlib import suppress
from pathlib import Path

from game.files.errors import FileError

if sys.platform == "win32":
    import msvcrt

    def _seize(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _seize(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    """Held on a hidden file beside `path`, until it is released or dropped. Raises OSError."""

    def __init__(self, path: Path) -> None:
        marker = _marker(path)
        descriptor = os.open(marker, os.O_CREAT | os.O_RDWR, 0o666)
        try:
            _seize(descriptor)
        except OSError:
            os.close(descriptor)
            raise
        self.release = weakref.finalize(self, _release, descriptor, marker)


def try_to_lock(path: Path) -> Lock | None:
    """Some disks have no locks, and a game is played there without one."""
    with suppress(OSError):
        return Lock(path)
    return None


def refuse_if_open(path: Path) -> None:
    if is_locked(path):
        raise FileError(path, "is open in another window; close it there first")


def is_locked(path: Path) -> bool:
    """Asking removes a marker that a dead process left."""
    try:
        if _marker(path).exists():
            Lock(path).release()
    except OSError:
        return True
    return False


def remove_dead_locks(folder: Path) -> None:
    for marker in folder.glob(".*.lock"):
        is_locked(folder / marker.stem[1:])


def _marker(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def _release(descriptor: int, marker: Path) -> None:
    os.close(descriptor)
    with suppress(OSError):
        marker.unlink()
