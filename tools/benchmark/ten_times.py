"""Each command on an input of the usual size, and on one ten times as large."""

import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.export.records import write_script
from game.files.saves import write_save
from game.files.scenarios import load_scenario
from game.files.writer import write_yaml
from game.match.match import Match
from game.model.scenario import MovementModel
from game.players.suggest import suggest
from tools.benchmark.engine import multiplied
from tools.benchmark.figures import ROOT, Figure
from tools.benchmark.files import fleet_file
from tools.benchmark.records import long_battle


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as usual, TemporaryDirectory() as large:
        sizes = _commands(Path(usual), 1), _commands(Path(large), 10)
        for (what, small), (_, big) in zip(*sizes, strict=True):
            yield Figure(what, _cpu_seconds(small, usual), "s")
            yield Figure("Ten times as much", _cpu_seconds(big, large), "s")


def _commands(folder: Path, times: int) -> Iterator[tuple[str, str]]:
    """Writes the inputs in the folder."""
    ships = multiplied(load_scenario("ten-ships"), times)
    write_yaml(folder / "ships.yaml", ships)
    write_yaml(folder / "vector.yaml", replace(ships, movement=MovementModel.VECTOR))
    write_save(folder / "long.pcsave", long_battle(10 * times).record())
    match = Match(ships, seed=1)
    while match.question and match.table.turn <= 4:
        match.answer(suggest(match.view))
    write_script(folder / "typed.yaml", match.record())
    fleet_file(20 * times).move(folder / "fleet.json")
    batch = "simulate ships.yaml --seed 1 --games"
    yield "A game of 10 ships", f"{batch} 1"
    yield "The same under vector movement", "simulate vector.yaml --seed 1 --games 1"
    games = f"simulate ten-ships --seed 1 --games {10 * times} --jobs"
    yield "10 games in one process", f"{games} 1"
    yield "The same in two, with their time added up", f"{games} 2"
    yield "Importing 20 ships", "import fleet.json --inert -o out-fleet.yaml"
    yield "Replaying four turns of 10 ships from typed dice", "replay typed.yaml --text"
    yield "A report of 10 turns", "replay long.pcsave --report out.html"
    yield "A script of 10 turns", "replay long.pcsave --scenario out-script.yaml"
    yield "The sheets of 10 ships", "sheets ships.yaml -o out.pdf"
    mission = f"generate convoy --seed 1 --points {300 * times}"
    yield "A mission of 300 points", f"{mission} -o out-mission.yaml"
    yield "A cruise", f"campaign pirate --auto --seed 1 --games {times}"


def _cpu_seconds(command: str, folder: str) -> float:
    """It counts the time of the command's own processes too."""

    def so_far() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, arguments = so_far(), [sys.executable, str(ROOT / "main.py"), *command.split()]
    subprocess.run(arguments, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return so_far() - before
