"""A cruise's save, and the battles that are kept beside it."""

import zlib
from contextlib import suppress
from pathlib import Path

from msgspec import Raw, json

from game.files import folders, limits, saves
from game.files.disk import dated_stem, delete, read_bytes, write_atomically
from game.files.envelope import decoding_body, decoding_envelope, refuse_if_changed, refuse_if_newer
from game.files.listing import SavedFile, latest_first
from game.files.locks import refuse_if_open
from game.model.data import Data
lazy from game.campaign.cruise import Cruise

FORMAT = 1
SUFFIX = ".pccruise"


class _Format(Data, frozen=True):
    prizecrew_cruise: int


class _Stored(_Format, frozen=True):
    checksum: int
    """This covers `cruise`, so that damage is found on opening and not in the middle of play."""
    cruise: Raw


def cruises_folder() -> Path:
    return folders.data_folder() / "cruises"


def new_path(cruise: Cruise) -> Path:
    return cruises_folder() / f"{dated_stem(cruise.campaign.name)}{SUFFIX}"


def battle_path(path: Path, leg: int) -> Path:
    """A leg's battle is an ordinary save, which is its replay once it is over."""
    return path.with_name(f"{path.stem}-battles") / f"leg-{leg:02}{saves.SUFFIX}"


def is_cruise(source: str | Path) -> bool:
    return Path(source).suffix.lower() == SUFFIX


def write_cruise(path: Path, cruise: Cruise) -> None:
    """Raises FileError, leaving whole any save that was there."""
    body = json.encode(cruise)
    write_atomically(path, json.encode(_Stored(FORMAT, zlib.crc32(body), Raw(body))))


def read_cruise(path: Path) -> Cruise:
    """Raises FileError for a damaged, foreign or newer file."""
    contents = read_bytes(path, limits.JSON_BYTES)
    with decoding_envelope(path, "cruise"):
        version = json.decode(contents, type=_Format).prizecrew_cruise
        refuse_if_newer(path, "cruise", version, FORMAT)
        stored = json.decode(contents, type=_Stored)
    refuse_if_changed(path, "cruise", stored.cruise, stored.checksum)
    with decoding_body(path):
        return json.decode(stored.cruise, type=Cruise)


def delete_cruise(path: Path) -> None:
    """Deletes a cruise and its battles. Raises FileError."""
    refuse_if_open(path)
    delete(path)
    folder = battle_path(path, 0).parent
    for battle in folder.glob("leg-*"):
        delete(battle)
    with suppress(OSError):  # The player may keep something else there.
        folder.rmdir()


def list_cruises() -> list[SavedFile[Cruise]]:
    """The user's cruises, the latest played first."""
    paths = cruises_folder().glob(f"[!.]*{SUFFIX}")
    return latest_first(paths, read_cruise, _battles)


def _battles(path: Path) -> list[Path]:
    return list(battle_path(path, 0).parent.glob(f"*{saves.SUFFIX}"))


def unfinished_cruises() -> list[SavedFile[Cruise]]:
    """A damaged one may be unfinished too."""
    return [each for each in list_cruises() if not (each.contents and each.contents.ending)]
