"""Saved games: one JSON document that holds a whole `Record`."""

import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Raw, json
from msgspec.structs import astuple, fields, replace

from game.files import folders, limits
from game.files.disk import is_file, reading, write_atomically
from game.files.envelope import decoding_body, decoding_envelope, refuse_if_changed, refuse_if_newer
from game.files.errors import FileError
from game.files.listing import SavedFile, latest_first
from game.files.migrations import migrated
from game.model.data import Data
from game.model.events import Event
from game.model.record import Record
from game.model.units import Unit
lazy from game.files.checks.record import first_flaw

FORMAT = 2
SUFFIX = ".pcsave"
GAME_SUFFIX, LETTER_SUFFIX = ".pcgame", ".pcletter"
"""A game with a friend is kept in the first, and may be played by sending the second."""
_SIGNATURE = b'{"prizecrew_save":'
_KNOWN_OPENINGS = tuple(b"%s%d," % (_SIGNATURE, each) for each in range(1, FORMAT + 1))
_ENDING = b"]]}}"
_HEAD_BYTES = 1024
_TOO_LARGE = f"over the limit of {limits.SAVE_BYTES // 2**20} MB for a save"


class Summary(Data, frozen=True):
    """What a list of saves shows."""

    name: str
    turn: int
    result: str = ""
    """Empty until the battle is over."""


class _Version(Data, frozen=True):
    prizecrew_save: int


class _Head(_Version, frozen=True):
    summary: Summary


class _Envelope(_Head, frozen=True):
    checksum: int
    """This covers `battle`, so that damage is found on opening and not in the middle of play."""
    battle: Raw


class _Battle(Data, frozen=True):
    record: Record
    """The record is stored without its events."""
    events: list[tuple[Event, list[Raw]]]
    """Each event is followed by its units: a new one whole, and a known one by what has changed."""


class SaveWriter:
    """Saves one battle again and again, encoding each of its events only once."""

    def __init__(self) -> None:
        self._events: tuple[Event, ...] = ()
        self._encoded: list[Raw] = []
        self._units: dict[str, Unit] = {}

    def write(self, path: Path, record: Record) -> None:
        """Raises FileError, leaving whole any save that was there."""
        write_atomically(path, self.encode(path, record))

    def encode(self, path: Path, record: Record) -> bytes:
        if not self._events or record.events[: len(self._events)] != self._events:
            self._encoded, self._units = [], dict(record.opening.units)
        self._encoded += map(self._encode, record.events[len(self._encoded) :])
        self._events = record.events
        battle = json.encode({"record": replace(record, events=()), "events": self._encoded})
        envelope = _Envelope(FORMAT, _summary(record), zlib.crc32(battle), Raw(battle))
        contents = json.encode(envelope)
        if len(contents) > limits.SAVE_BYTES:
            raise FileError(path, f"cannot be written: the battle is {_TOO_LARGE}")
        return contents

    def _encode(self, event: Event) -> Raw:
        changes = [self._change(unit) for unit in event.units]
        return Raw(json.encode((replace(event, units=()), changes)))

    def _change(self, unit: Unit) -> object:
        known = self._units.get(unit.id)
        self._units[unit.id] = unit
        if not known:
            return unit
        pairs = zip(unit.__struct_fields__, astuple(known), astuple(unit), strict=True)
        return {"id": unit.id} | {name: new for name, old, new in pairs if new is not old}


def write_save(path: Path, record: Record) -> None:
    SaveWriter().write(path, record)


def read_save(path: Path) -> Record:
    """Reads a record, and runs no rule. Raises FileError for a damaged, foreign or newer file."""
    try:
        return _read_record(path)
    except MemoryError as error:
        raise FileError(path, "is too large a save for the memory that is free") from error


def _read_record(path: Path) -> Record:
    envelope = _envelope(path)
    refuse_if_changed(path, "save", envelope.battle, envelope.checksum)
    with decoding_body(path):
        battle = json.decode(envelope.battle, type=_Battle)
        units = dict(battle.record.opening.units)
        events = [
            replace(event, units=tuple(_restore(change, units) for change in changes))
            for event, changes in battle.events
        ]
    record = migrated(replace(battle.record, events=tuple(events)), envelope.prizecrew_save)
    if flaw := first_flaw(record):
        raise FileError(path, f"is a damaged save: {flaw}")
    return record


def is_save(source: str | Path) -> bool:
    """Whether a file is meant as a save, by its name or by how it begins."""
    if Path(source).suffix.lower() == SUFFIX:
        return True
    if not is_file(source):
        return False
    with reading(Path(source)) as file:
        return file.read(len(_SIGNATURE)) == _SIGNATURE


def list_saves() -> list[SavedFile[Summary]]:
    """The user's saves and autosaves, the latest first."""
    paths = folders.saves_folder().rglob(f"[!.]*{SUFFIX}")
    return latest_first(paths, _read_summary)


def _summary(record: Record) -> Summary:
    last = record.events[-1] if record.events else None
    result = last.text if last and last.outcome else ""
    return Summary(record.scenario.name, last.turn if last else 0, result)


def _read_summary(path: Path) -> Summary:
    """Reads only the file's two ends if they look sound, so that a thousand saves list at once."""
    with reading(path) as file:
        head, found, _ = file.read(_HEAD_BYTES).partition(b',"checksum":')
        if found:
            file.seek(-len(_ENDING), os.SEEK_END)
        whole = file.read(len(_ENDING)) == _ENDING
    if found and whole and head.startswith(_KNOWN_OPENINGS):
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            return json.decode(head + b"}", type=_Head).summary
    return _envelope(path).summary


def _envelope(path: Path) -> _Envelope:
    with reading(path) as file:
        if file.read(len(_SIGNATURE)) != _SIGNATURE:
            raise FileError(path, "is not a Prize Crew save")
        if os.fstat(file.fileno()).st_size > limits.SAVE_BYTES:
            raise FileError(path, f"is {_TOO_LARGE}")
        contents = _SIGNATURE + file.read()
    with decoding_envelope(path, "save"):
        refuse_if_newer(path, "save", json.decode(contents, type=_Version).prizecrew_save, FORMAT)
        return json.decode(contents, type=_Envelope)


def _restore(change: Raw, units: dict[str, Unit]) -> Unit:
    changed = _FIELDS.decode(change)
    unit = units.get(json.decode(changed["id"], type=str))
    if unit:
        decoders = _decoders(type(unit))
        unit = replace(unit, **{name: decoders[name].decode(raw) for name, raw in changed.items()})
    else:
        unit = _unit_decoder().decode(change)
    assert unit
    units[unit.id] = unit
    return unit


_FIELDS = json.Decoder(dict[str, Raw])


@cache
def _unit_decoder() -> json.Decoder[Unit]:
    return json.Decoder(Unit)


@cache
def _decoders(kind: type[Unit]) -> dict[str, json.Decoder[object]]:
    return {field.name: json.Decoder(field.type) for field in fields(kind)}
