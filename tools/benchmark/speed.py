"""The commands and the engine, beside the first release."""

import json
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmark.figures import Figure, command_seconds
from tools.benchmark.first_release import beside_it, first_release, printed

_GAMES = 100
_SIMULATE = f"""
import time
from game.files.scenarios import load_scenario
from game.match.batch import Batch, Level, play_game
scenario = load_scenario({{!r}})
batch = Batch(scenario, 100_000, {_GAMES}, {{{{side.id: Level.QUICK for side in scenario.sides}}}})
start = time.process_time()
turns = sum(play_game(batch, number).turns for number in range({_GAMES}))
print(1000 * (time.process_time() - start) / turns)
"""
_MOVES = """
from msgspec.structs import replace
from game.files.scenarios import load_scenario
from game.model.answers import Orders
from game.model.orders import Order
from tools.benchmark.engine import cpu_ms, recorded, rerun
scenario = load_scenario({!r})
unarmed = tuple(replace(design, weapons=()) for design in scenario.designs)
slowed = lambda side: replace(side, ships=tuple(replace(ship, speed=2) for ship in side.ships))
sides = tuple(map(slowed, scenario.sides))
scenario = replace(scenario, designs=unarmed, sides=sides, turns=12)
circling = lambda view: Orders(dict.fromkeys(view.question.ships, Order(turn=2)))
answers, turns = recorded(scenario, circling)
print(cpu_ms(lambda: rerun(scenario, answers), 51) / turns)
"""


def _boarding(marines: int) -> dict[str, object]:
    """One huge launch, against a dreadnought with twenty PDS and a hundred marines."""
    home = {"id": "home", "design": "frigate", "at": (5, 5), "course": 3}
    target = {"id": "target", "design": "dn", "at": (32, 24), "course": 3, "speed": 2}
    boat = {"id": "boat", "design": "big", "at": (24, 21)}
    return {
        "name": "Boarding",
        "designs": [{"id": "dn", "mass": 250, "hull": 75, "thrust": 2, "pds": 20, "marines": 100}],
        "launch_designs": [{"id": "big", "marines": marines, "armour": 2}],
        "sides": [
            {"id": "red", "ships": [home], "launches": [boat]},
            {"id": "blue", "ships": [target]},
        ],
    }


def _seconds(arguments: tuple[str, ...], repeats: int, root: Path) -> float:
    return command_seconds(*arguments, repeats=repeats, root=root)


def measure() -> Iterator[Figure]:
    yield beside_it("`--help`", "s", partial(_seconds, ("--help",), 5), 1)
    with TemporaryDirectory() as folder:
        path = Path(folder, "boarding.yaml")
        approach = "approach", str(path), "--boarder", "boat", "--target", "target", "--text"
        path.write_text(json.dumps(_boarding(200)))  # Which is YAML, too.
        yield beside_it("`approach` with 200 marines", "s", partial(_seconds, approach, 1), 0.1)
        path.write_text(json.dumps(_boarding(600)))
        yield Figure("`approach` with 600 marines", command_seconds(*approach), "s", at_most=5)

        copy = shutil.copy(first_release() / "scenarios" / "ten-ships.yaml", folder)
        timing = partial(printed, program=_SIMULATE.format(copy))
        yield beside_it("`simulate` a copy of `ten-ships`, `quick`", "ms a turn", timing, 0.5)
        timing = partial(printed, program=_MOVES.format(copy))
        yield beside_it("Re-running ten ships' moves", "ms a turn", timing, 0.2 / 0.45)
