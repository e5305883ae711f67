"""What the game's own JSON files share: a format number, a checksum, and their errors."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Raw

from game.files.errors import FileError

UNDECODABLE = msgspec.DecodeError, UnicodeDecodeError, RecursionError
"""msgspec raises one of these for any bytes that are not what was asked for."""


def refuse_if_newer(path: Path, kind: str, version: int, newest: int) -> None:
    if version > newest:
        problem = f"is a {kind} of format {version}, and this release reads up to {newest}"
        raise FileError(path, f"{problem}; upgrade Prize Crew to open it")


def refuse_if_changed(path: Path, kind: str, body: Raw | bytes, checksum: int) -> None:
    if zlib.crc32(body) != checksum:
        raise FileError(path, f"is a damaged {kind}: it has changed since the game wrote it")


@contextmanager
def decoding_envelope(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except UNDECODABLE as error:
        raise FileError(path, f"is a damaged {kind}: it is cut short or garbled") from error


@contextmanager
def decoding_body(path: Path) -> Iterator[None]:
    """A body that matches its checksum, and yet cannot be read, is from another release."""
    try:
        yield
    except (*UNDECODABLE, KeyError) as error:
        problem = f"holds something that this release does not know: {error}"
        raise FileError(path, problem) from error
