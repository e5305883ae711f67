"""The parts of an ftLibShip file that bear on play, and how to read one."""

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import fields

from game.files import limits
from game.files.disk import read_bytes
from game.files.errors import FileError, quote
from game.files.scalars import find, fold, read_text
from game.geometry.arcs import Arc

Count = Annotated[int, Meta(ge=0, le=limits.COUNT)]
Positive = Annotated[int, Meta(ge=1, le=limits.COUNT)]


class FittedPart(Struct, rename="camel"):
    """A system, a weapon or a piece of ordnance. Each uses only a few of these."""

    name: str
    id: str = ""
    thrust: Count = 0
    level: Count = 1
    size: Annotated[int, Meta(ge=1, le=limits.span_of("class").most)] = field(
        default=1, name="class"
    )
    left_arc: Arc | None = None
    num_arcs: Annotated[int, Meta(ge=1, le=6)] | None = None
    type: str = ""
    capacity: Count = 2
    ratio: Annotated[float, Meta(ge=0, le=limits.COUNT)] | None = None
    advanced: bool = False
    area: bool = False
    is_rack: bool = False
    crit_rules: bool = False
    modifier: str = ""
    transfer_mass: Count = 0


class FighterWing(Struct):
    type: str = "standard"
    mods: list[str] = []
    skill: str = "standard"


class Hull(Struct):
    points: Positive
    rows: int = 4
    stealth: int = 0
    streamlining: str = "none"


class TheirShip(Struct, rename="camel"):
    mass: Positive
    hull: Hull
    name: str = ""
    ship_class: str = field(default="", name="class")
    points: int | None = None
    civilian: bool = False
    orientation: str = "alpha"
    flawed: bool = False
    armour: list[Count | list[Count]] = []
    """Each layer gives standard and regenerative boxes or, in older files, the standard alone."""
    systems: list[FittedPart] = []
    weapons: list[FittedPart] = []
    ordnance: list[FittedPart] = []
    extras: list[FittedPart] = []
    fighters: list[FighterWing] = []
    gunboat_squadrons: list[Any] = []


_KEYS = {
    fold(each.encode_name): each.encode_name
    for struct in (FittedPart, FighterWing, Hull, TheirShip)
    for each in fields(struct)
}


def is_ship_file(path: Path) -> bool:
    if path.suffix.lower() != ".json" or not path.is_file():
        return False
    try:
        return bool(read_ships(path))
    except FileError:
        return False


def read_ships(path: Path) -> list[TheirShip]:
    """Reads the ships out of a file that holds a ship, a fleet or an array of fleets."""
    document = _parsed(path)
    entries: list[object] = []
    for fleet in document if isinstance(document, list) else [document]:
        ships = fleet.get(find("ships", fleet)) if isinstance(fleet, dict) else None
        entries += ships if isinstance(ships, list) else [fleet]
        if len(entries) > limits.COUNT:
            raise FileError(path, f"holds more than the limit of {limits.COUNT:,} ships")
    if not entries:
        raise FileError(path, "holds no ships")
    return [_ship(path, number, entry) for number, entry in enumerate(entries, 1)]


def _parsed(path: Path) -> object:
    try:
        return json.loads(read_bytes(path, limits.JSON_BYTES))
    except json.JSONDecodeError as error:
        remedy = "give the file as the ship builder saved it, with no comment or stray comma"
        problem = f"is not JSON: {error.msg}; {remedy}" if error.doc.strip() else "is empty"
        raise FileError(path, problem, error.lineno, error.colno) from error
    except UnicodeError as error:
        raise FileError(path, "is not JSON text in Unicode; save it as UTF-8") from error
    except ValueError as error:
        raise FileError(path, f"has a number far over the limit of {limits.COUNT:,}") from error
    except RecursionError as error:
        raise FileError(path, f"is nested past the limit of {limits.DEPTH} deep") from error


def _ship(path: Path, number: int, entry: object) -> TheirShip:
    try:
        return msgspec.convert(_respelt(entry), TheirShip, strict=False)
    except (msgspec.ValidationError, ValueError) as error:
        name = entry.get("name") if isinstance(entry, dict) else None
        which = f"ship {number}" + (f" ({quote(name)})" if isinstance(name, str) else "")
        raise FileError(path, f"{which} is not an ftLibShip ship: {error}") from error


def _respelt(value: object, depth: int = 0) -> object:
    """Unknown keys are normal, so `Weapons` or `armor` would otherwise be dropped unseen."""
    if depth > limits.DEPTH:
        raise ValueError(f"it is nested past the limit of {limits.DEPTH} deep")
    if isinstance(value, list):
        if len(value) > limits.COUNT:
            raise ValueError(f"a list in it is over the limit of {limits.COUNT:,} entries")
        return [_respelt(entry, depth + 1) for entry in value]
    if isinstance(value, str):
        return read_text(value, "its text")
    if isinstance(value, dict):
        known = ((_KEYS.get(fold(key)), entry) for key, entry in value.items())
        return {key: _respelt(entry, depth + 1) for key, entry in known if key}
    return value
