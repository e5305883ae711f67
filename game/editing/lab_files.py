"""The lab's set-up, to and from a scenario file. Both raise FileError."""

from pathlib import Path

from msgspec.structs import replace

from game.editing.lab_setup import LabSetup
from game.files.errors import FileError
from game.files.scenarios import load_scenario
from game.files.writer import write_yaml
from game.geometry.plane import distance
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.what_if import with_released
from game.rules.setup import opening_table

_BRIEFING = "Set up in the approach lab."


def write_lab_setup(path: Path, lab_setup: LabSetup, name: str) -> None:
    write_yaml(path, replace(lab_setup.scenario, name=name, briefing=_BRIEFING, aftermath=""))


def read_lab_setup(path: Path) -> tuple[LabSetup, str, str]:
    """Returns the set-up, with the ids of its boarder and its target.

    A launch in flight boards, or else one from a bay, or else a ship: the nearest to a foe.
    """
    scenario = load_scenario(path)
    table = opening_table(scenario)
    if not table.active(Launch):
        bays = (boat for boat in table.every(Launch) if boat.marines and _can_leave(table, boat))
        table = with_released(table, *list(bays)[:1])
    boarders: list[Launch | Ship] = [*table.active(Launch)]
    boarders = boarders or [*table.active(Ship)]
    pairs = [
        (unit, foe) for unit in boarders for foe in table.active(Ship, table.enemy_of(unit.side))
    ]
    if not pairs:
        raise FileError(path, "has no ship to board")
    boarder, target = min(pairs, key=lambda pair: distance(pair[0].at, pair[1].at))
    return LabSetup.of(scenario, table), boarder.id, target.id


def _can_leave(table: Table, launch: Launch) -> bool:
    return bool(launch.carrier and table.units[launch.carrier].active)
