"""Reading and writing whole files, with a FileError for whatever goes wrong."""

import os
import re
import secrets
import stat
import time
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from game.files.errors import FileError

# Path's own methods raise for a name that is too long, or in a folder that may not be read.
exists, is_file, is_folder = os.path.exists, os.path.isfile, os.path.isdir

_DRAFT = ".prizecrew-{}.tmp"
_DRAFT_SECONDS = 60
"""No write takes so long, so an older draft was left by a process that was killed."""
_PAUSES = (0.01, 0.03, 0.06)
"""Seconds to wait for a virus scanner or an indexer to let go of a file."""


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from error


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's contents, unless there are more than `limit` bytes of them."""
    with reading(path) as file:
        contents = file.read(limit + 1)
    if len(contents) > limit:
        raise FileError(path, f"is over the limit of {limit / 2**20:.0f} MB")
    return contents


def write_atomically(path: Path, contents: bytes) -> None:
    """Writes a file, and its folder if need be. If it fails, what was there is left whole."""
    refuse_read_only(path)
    try:
        if path.exists() and not path.is_file():  # A pipe or a device must not be renamed over.
            path.write_bytes(contents)
        else:
            _replace(Path(os.path.realpath(path)), contents)
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError)
        cause = f"{path.parent} is not a folder" if in_the_way else error.strerror
        raise FileError(path, f"cannot be written: {cause}") from error


def refuse_read_only(path: Path) -> None:
    """Renaming over a file, or deleting it, would otherwise take no notice of its mode."""
    with suppress(OSError):
        if path.is_file() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise FileError(path, "is read-only, so it is left as it is")


def delete(path: Path) -> None:
    refuse_read_only(path)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, f"cannot be deleted: {error.strerror}") from error


def _replace(path: Path, contents: bytes) -> None:
    draft = path.parent / _DRAFT.format(secrets.token_hex(8))
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_dead_drafts(path.parent, time.time() // _DRAFT_SECONDS)
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # There may be no file yet, or no modes on this disk.
                draft.chmod(path.stat().st_mode)
            _fill(file, contents)
        for pause in _PAUSES:
            with suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(pause)
        # Windows cannot replace a file that another program has open, but can write into it.
        with path.open("r+b") as file:
            if len(contents) > path.stat().st_size:
                file.truncate(len(contents))  # A full disk fails here, before anything is lost.
            _fill(file, contents)
    finally:
        with suppress(OSError):
            draft.unlink()


def _fill(file: BinaryIO, contents: bytes) -> None:
    file.write(contents)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())


@lru_cache(64)
def _remove_dead_drafts(folder: Path, period: float) -> None:
    """Cached by `period`, so that a run of writes searches its folder only once."""
    for draft in folder.glob(_DRAFT.format("*")):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def file_stem(text: str) -> str:
    """Some of a user's words, made safe as the name of a file on any system."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", text).casefold())
    stem = "-".join(words)[:40].strip("-") or "untitled"
    return f"{stem}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem


def dated_stem(name: str) -> str:
    """A `file_stem` with the time and a few random digits, which no other file has."""
    return f"{file_stem(name)}-{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}"


def unused_id(name: str, taken: Collection[str]) -> str:
    """A `file_stem`, numbered if need be to tell it from those taken."""
    return numbered_apart(file_stem(name), taken)


def numbered_apart(stem: str, taken: Collection[str]) -> str:
    candidate, number = stem, 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate
