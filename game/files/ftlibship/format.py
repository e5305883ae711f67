"""The parts of an ftLibShip file that bear on play, and how to read one."""

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from game.files import limits
from game.files.disk import read_bytes
from game.files.errors import FileError, quote
from game.geometry.arcs import Arc

Count = Annotated[int, Meta(ge=0, le=limits.COUNT)]
Positive = Annotated[int, Meta(ge=1, le=limits.COUNT)]


class Item(Struct, rename="camel"):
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


class Squadron(Struct):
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
    """By layer: standard and regenerative boxes or, in older files, the standard ones alone."""
    systems: list[Item] = []
    weapons: list[Item] = []
    ordnance: list[Item] = []
    extras: list[Item] = []
    fighters: list[Squadron] = []
    gunboat_squadrons: list[Any] = []


def read_ships(path: Path) -> list[TheirShip]:
    """From a ship, a fleet or an array of fleets."""
    try:
        document = json.loads(read_bytes(path, limits.JSON_BYTES))
    except json.JSONDecodeError as error:
        raise FileError(path, f"is not JSON: {error.msg}", error.lineno, error.colno) from error
    except ValueError as error:
        raise FileError(path, "is not JSON text in Unicode; save it as UTF-8") from error
    except RecursionError as error:
        raise FileError(path, f"is nested past the limit of {limits.DEPTH} deep") from error
    entries = []
    for fleet in document if isinstance(document, list) else [document]:
        ships = fleet.get("ships") if isinstance(fleet, dict) else None
        entries += ships if isinstance(ships, list) else [fleet]
    if not entries:
        raise FileError(path, "holds no ships")
    if len(entries) > limits.COUNT:
        raise FileError(path, f"holds more than the limit of {limits.COUNT:,} ships")
    return [_ship(path, number, entry) for number, entry in enumerate(entries, 1)]


def _ship(path: Path, number: int, entry: object) -> TheirShip:
    try:
        return msgspec.convert(entry, TheirShip, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        name = entry.get("name") if isinstance(entry, dict) else None
        which = f"ship {number}" + (f" ({quote(name)})" if isinstance(name, str) else "")
        raise FileError(path, f"{which} is not an ftLibShip ship: {error}") from error
