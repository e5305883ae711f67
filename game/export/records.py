"""A battle's exports that need no drawing. Each can be told again, so a command may replace it."""

from contextlib import suppress
from pathlib import Path

from game.files.disk import exists, write_atomically
from game.files.errors import FileError
from game.files.overwriting import REMEDY
from game.files.saves import read_save, write_save
from game.files.stamp import Export
from game.files.writer import yaml_file
from game.match.as_script import as_scenario
from game.model.record import Record


def write_script(path: Path, record: Record) -> None:
    write_atomically(path, script_of(path, record))


def script_of(path: Path, record: Record) -> bytes:
    """`path` is for any error to name."""
    try:
        scenario = as_scenario(record)
    except ValueError as error:
        raise FileError(path, f"cannot be written: {error}") from error
    return yaml_file(path, scenario, stamp=Export.SCRIPT)


def write_kept_game(path: Path, record: Record) -> None:
    """Replaces only the same game of a batch, which is known by the seed that was made for it."""
    if exists(path) and _seed_in(path) != record.seed:
        raise FileError(path, f"exists, and is not this game of this batch; {REMEDY}")
    write_save(path, record)


def _seed_in(path: Path) -> int | None:
    with suppress(FileError):
        return read_save(path).seed
    return None
