"""The parts of a ship builder's or game viewer's file that bear on play, and how to read one."""

import json
from collections.abc import Sized
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import fields

from game.files import limits
from game.files.disk import read_bytes
from game.files.errors import FileError, quote
from game.files.scalars import find, fold, read_text
from game.geometry.arcs import Arc

Count = Annotated[int, Meta(ge=0, le=limits.COUNT)]
Amount = Annotated[float, Meta(ge=0, le=limits.COUNT)]


class FittedPart(Struct, rename="camel"):
    """A system, a weapon or a piece of ordnance. Each uses only a few of these."""

    name: str
    id: str | int = ""
    thrust: Count = 0
    level: Count = 1
    size: Annotated[int, Meta(ge=1, le=limits.span_of("class").most)] = field(
        default=1, name="class"
    )
    left_arc: Arc | None = None
    num_arcs: Annotated[int, Meta(ge=1, le=6)] | None = None
    arc: Arc | None = None
    type: str = ""
    capacity: Annotated[float, Meta(ge=0, le=100 * limits.COUNT)] = 2
    ratio: Amount | None = None
    magazine: str | int = ""
    range: str = ""
    modifier: str = ""
    advanced: bool = False
    area: bool = False
    heavy: bool = False
    high_intensity: bool = False
    is_rack: bool = False
    crit_rules: bool = False
    transfer_mass: Annotated[float, Meta(ge=0)] = 0


class FighterWing(Struct):
    type: str = "standard"
    mods: list[str] = []
    skill: str = "standard"
    number: int = 6


class Hull(Struct):
    points: Count = 0
    rows: int = 4
    stealth: int = 0
    streamlining: str = "none"


class TheirShip(Struct, rename="camel"):
    """The builder saves a ship at any stage, so it may lack even a mass or a hull."""

    mass: Count = 0
    hull: Hull = field(default_factory=Hull)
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
    extras: Any = None
    """The format allows anything here, and as yet defines nothing."""
    fighters: list[FighterWing] = []
    gunboat_squadrons: list[Any] = []


class MapPoint(Struct):
    """Inches from the top left corner of the map."""

    x: Annotated[float, Meta(ge=-1e6, le=1e6)]
    y: Annotated[float, Meta(ge=-1e6, le=1e6)]


class ShipPlacing(Struct):
    """The game viewer's `placeShip` command, without its ship."""

    position: MapPoint | None = None
    id: str | int = ""
    owner: str | int = ""
    facing: Annotated[float, Meta(ge=0, le=12)] = 12
    speed: Amount = 0
    course: float | None = None
    """Only a ship that uses vector movement has one."""


class Map(Struct):
    width: Amount = 72
    height: Amount = 48


class FiledShip(NamedTuple):
    """One ship in a file."""

    name: str
    ship: TheirShip | str
    """If it cannot be read, this says why."""
    fleet: str = ""
    placing: ShipPlacing | None = None
    """A game gives this for each ship that is in its opening position."""


class TheirGame(NamedTuple):
    name: str
    map: Map
    other_commands: int
    """So many commands do something other than set a ship out before the first move."""


class ShipFile(NamedTuple):
    entries: tuple[FiledShip, ...]
    game: TheirGame | None = None


_KEYS = {
    fold(each.encode_name): each.encode_name
    for struct in (FittedPart, FighterWing, Hull, TheirShip, MapPoint, ShipPlacing, Map)
    for each in fields(struct)
}
_MARKS_OF_A_SHIP = ("mass", "hull", "systems", "weapons")


def is_ship_file(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        return bool(read_ships(path))
    except FileError:
        return False


def read_ships(path: Path) -> ShipFile:
    """Reads a file that holds a ship, a fleet, an array of fleets, or a game viewer's game."""
    document = _parsed(path)
    try:
        found = _game(document) if _list(document, "commands") else _fleets(document)
    except ValueError as error:
        raise FileError(path, f"cannot be read: {error}") from error
    if not found.entries:
        raise FileError(path, "holds no ships")
    if all(isinstance(entry.ship, str) for entry in found.entries):
        raise FileError(path, f"{quote(found.entries[0].name)} {found.entries[0].ship}")
    return found


def _fleets(document: object) -> ShipFile:
    ships: list[tuple[object, str]] = []
    for fleet in document if isinstance(document, list) else [document]:
        if isinstance(members := _value(fleet, "ships"), list):
            ships += ((ship, _text(fleet, "name")) for ship in members)
        else:
            ships.append((fleet, ""))
    _refuse_too_many(ships)
    return ShipFile(tuple(_entry(number, *each) for number, each in enumerate(ships, 1)))


def _game(document: object) -> ShipFile:
    """A player's ships make a fleet. Those that are placed after a move are not in the opening."""
    commands, name = _list(document, "commands"), _text(document, "name")
    verbs = [fold(_text(command, "name")) for command in commands]
    first_move = next((n for n, verb in enumerate(verbs) if verb.startswith("move")), len(verbs))
    places = [index for index, verb in enumerate(verbs) if verb == fold("placeShip")]
    _refuse_too_many(places)
    entries = []
    for number, index in enumerate(places, 1):
        ship = _value(commands[index], "object")
        placing = _read(commands[index], ShipPlacing, f"command {index + 1}")
        entry = _entry(number, ship, str(placing.owner) or name)
        entries.append(entry._replace(placing=placing) if index < first_move else entry)
    others = len(commands) - sum(bool(entry.placing) for entry in entries)
    size = _read(_value(document, "map") or {}, Map, "its map")
    return ShipFile(tuple(entries), TheirGame(name, size, others))


def _entry(number: int, ship: object, fleet: str) -> FiledShip:
    name = _text(ship, "name") or _text(ship, "class") or f"ship {number}"
    if all(_value(ship, key) is None for key in _MARKS_OF_A_SHIP):
        return FiledShip(name, "is not an ftLibShip ship: it has no mass, hull or systems")
    try:
        return FiledShip(name, _read(ship, TheirShip, "is not an ftLibShip ship"), fleet)
    except ValueError as error:
        return FiledShip(name, str(error))


def extra_parts(ship: TheirShip) -> list[FittedPart]:
    """Whatever is in `extras` and has the form of a system."""
    parts = []
    for extra in ship.extras if isinstance(ship.extras, list) else ():
        with suppress(msgspec.ValidationError):
            parts.append(msgspec.convert(extra, FittedPart, strict=False))
    return parts


def _refuse_too_many(ships: Sized) -> None:
    if len(ships) > limits.COUNT:
        raise ValueError(f"it holds more than the limit of {limits.COUNT:,} ships")


def _value(mapping: object, key: str) -> object:
    return mapping.get(find(key, mapping)) if isinstance(mapping, dict) else None


def _list(mapping: object, key: str) -> list[object]:
    return value if isinstance(value := _value(mapping, key), list) else []


def _text(mapping: object, key: str) -> str:
    """A name, on one line."""
    value = _value(mapping, key)
    return " ".join(read_text(value, f"a {key}").split()) if isinstance(value, str) else ""


def _read[T](value: object, kind: type[T], what: str) -> T:
    try:
        return msgspec.convert(_respelt(value), kind, strict=False)
    except ValueError as error:
        raise ValueError(f"{what}: {error}") from error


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


def _respelt(value: object, depth: int = 0) -> object:
    """Unknown keys are normal, so `Weapons` or `armor` would otherwise be dropped unseen.

    JavaScript writes a number that was never filled in as null, which here means the default.
    """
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
        return {
            key: _respelt(entry, depth + 1) for key, entry in known if key and entry is not None
        }
    return value
