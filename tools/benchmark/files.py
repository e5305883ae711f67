"""Reading files, and how soon a file past a limit is refused."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec.structs import replace

from game.files import folders, limits
from game.files.disk import write_atomically
from game.files.errors import FileError
from game.files.ftlibship.importing import import_ships
from game.files.library import DesignFile, bundled_library
from game.files.scenarios import list_scenarios, load_scenario
from game.files.writer import write_yaml
from game.model.designs import ShipDesign
from tools.benchmark.figures import Figure, cpu_ms

_ALIASES = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25))
_SHIPS = ", ".join(f"{{id: s{n}, design: frigate, at: [1, 1]}}" for n in range(16_000))
_DUEL = """\
name: Duel {0}
sides:
  - {{id: red, ships: [{{id: a, design: own-{0}, at: [10, 24], course: 3, speed: 4}}]}}
  - {{id: blue, ships: [{{id: b, design: own-{1}, at: [50, 24], course: 9, speed: 4}}]}}
"""
_PAST_A_LIMIT = {
    "an alias bomb": f"a0: &a0 x\n{_ALIASES}",
    "too many nodes": f"dice: [{'1,' * limits.NODES}]",
    "16,000 ships": f"name: Armada\nsides: [{{id: a, ships: [{_SHIPS}]}}, {{id: b}}]",
}


def _refuse(path: Path) -> None:
    with suppress(FileError):
        load_scenario(path)


def _full_menu_ms() -> float:
    """In a data folder of its own, so that the other figures are not slowed by it."""
    ships = [each for each in bundled_library().designs.values() if isinstance(each, ShipDesign)]
    with TemporaryDirectory() as data, patch.dict(os.environ, {folders.DATA_VARIABLE: data}):
        for number, ship in zip(range(200), cycle(ships)):
            own = DesignFile(designs=(replace(ship, id=f"own-{number}"),))
            write_yaml(folders.library_folder() / f"{number}.yaml", own)
        for number in range(100):
            duel = _DUEL.format(number, number + 100)
            write_atomically(folders.scenarios_folder() / f"{number}.yaml", duel.encode())
        assert not any(listing.error for listing in list_scenarios())
        return cpu_ms(list_scenarios)


def fleet_file(count: int) -> Path:
    """So many of the ship builder's ships, each with a system that this game lacks."""
    guns = [{"name": name, "class": 2, "leftArc": "F"} for name in ("beam", "kgun", "graser") * 4]
    systems = [{"name": "drive", "thrust": 4}, {"name": "marines"}, {"name": "cloakField"}]
    ship = {"mass": 90, "points": 300, "hull": {"points": 24}, "systems": systems, "weapons": guns}
    path = folders.data_folder() / "fleet.json"
    write_atomically(path, json.dumps([ship | {"name": f"s{n}"} for n in range(count)]).encode())
    return path


def _import_ms(count: int) -> float:
    return cpu_ms(partial(import_ships, fleet_file(count), inert=True))


def measure() -> Iterator[Figure]:
    yield Figure("Loading every bundled scenario", cpu_ms(list_scenarios), "ms")
    full = "The menu's list, with 200 library files and 100 scenarios"
    yield Figure(full, _full_menu_ms(), "ms", at_most=300)
    for count in (20, 200):
        yield Figure(f"Importing {count} ships of twelve weapons each", _import_ms(count), "ms")
    path = folders.data_folder() / "too-much.yaml"
    for what, text in _PAST_A_LIMIT.items():
        write_atomically(path, text.encode())
        seconds = cpu_ms(partial(_refuse, path), repeats=1) / 1000
        yield Figure(f"Refusing {what}", seconds, "s", at_most=2)
