"""What saved battles and saved cruises share: a format number, a checksum, and being listed."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Raw

from game.files.errors import FileError

_UNREADABLE = msgspec.DecodeError, UnicodeDecodeError, RecursionError


def refuse_if_newer(path: Path, kind: str, version: int, newest: int) -> None:
    if version > newest:
        problem = f"is a {kind} of format {version}, and this release reads up to {newest}"
        raise FileError(path, f"{problem}; upgrade Prize Crew to open it")


def refuse_if_changed(path: Path, kind: str, body: Raw, checksum: int) -> None:
    if zlib.crc32(body) != checksum:
        raise FileError(path, f"is a damaged {kind}: it has changed since the game wrote it")


@contextmanager
def decoding_envelope(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except _UNREADABLE as error:
        raise FileError(path, f"is a damaged {kind}: it is cut short or garbled") from error


@contextmanager
def decoding_body(path: Path) -> Iterator[None]:
    """A body that matches its checksum, and yet cannot be read, is from another release."""
    try:
        yield
    except (*_UNREADABLE, KeyError) as error:
        problem = f"holds something that this release does not know: {error}"
        raise FileError(path, problem) from error


def latest_first[T](
    paths: Iterable[Path],
    read: Callable[[Path], T],
    companions: Callable[[Path], Iterable[Path]] = lambda path: (),
) -> list[tuple[Path, datetime, T | None, FileError | None]]:
    """Each file, when it or a companion last changed, and its contents or else its error."""
    found: list[tuple[Path, datetime, T | None, FileError | None]] = []
    for path in paths:
        try:
            changed = max(each.stat().st_mtime for each in (path, *companions(path)))
        except OSError:  # Another window has just replaced it.
            continue
        modified = datetime.fromtimestamp(changed)
        try:
            found.append((path, modified, read(path), None))
        except FileError as error:
            found.append((path, modified, None, error))
    return sorted(found, key=lambda each: each[1], reverse=True)
