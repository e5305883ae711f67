"""Whole commands, by the clock, from starting Python to its exit.

Each runs on an input of the usual size, then on larger ones up to the limits. The commands that
open a window are timed to their first frame by the `window` subject.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.files import limits
from tools.benchmark.figures import Figure, command_seconds

_USUAL_SHIPS = 5
_BOARDING = ("--boarder", "red-boat-0", "--target", "blue-0")


def their_ship(number: int) -> dict[str, object]:
    beams = [
        {"name": "beam", "class": 2, "leftArc": arc, "numArcs": 3} for arc in ("AP", "FP", "F")
    ]
    systems = [{"name": "drive", "thrust": 4}, {"name": "ftl"}, {"name": "screen"}]
    return {
        "name": f"Cruiser {number}",
        "mass": 70 + number % 30,
        "hull": {"points": 20},
        "armour": [[4, 0]],
        "systems": [*systems, {"name": "fireControl"}, {"name": "fireControl"}],
        "weapons": [*beams, *beams, *[{"name": "pds"}] * 3],
    }


def broadside(ships: int, turns: int = 1) -> dict[str, object]:
    """Two lines of cruisers, each with a launch beside it. All fire in turn 1, and then rest."""

    def side(name: str, x: int, course: int) -> dict[str, object]:
        places = [(x, 4 + 4 * number) for number in range(ships)]
        cruiser = {"design": "heavy-cruiser", "course": course}
        return {
            "id": name,
            "ships": [cruiser | {"id": f"{name}-{n}", "at": at} for n, at in enumerate(places)],
            "launches": [
                {"id": f"{name}-boat-{n}", "design": "pinnace", "at": (x, y + 2)}
                for n, (_, y) in enumerate(places)
            ],
        }

    pairs = [(f"red-{number}", f"blue-{number}") for number in range(ships)]
    fire = dict(pairs) | {blue: red for red, blue in pairs}
    return {
        "name": "Broadside",
        "seed": 1,
        "turns": turns,
        "table": {"width": 72, "height": max(48, 4 * ships + 4)},
        "sides": [side("red", 30, 3), side("blue", 40, 9)],
        "script": [{"turn": 1, "fire": fire}, *[{"turn": turns}] * (turns > 1)],
    }


def measure() -> Iterator[Figure]:
    yield Figure("`--help`", command_seconds("--help"), "s", 0.2)
    yield Figure("`scenarios`", command_seconds("scenarios"), "s")
    for attack, defence, goal in (("12", "10", None), ("120", "100", None), ("500", "500", 5)):
        seconds = command_seconds("odds", "melee", attack, defence, repeats=3)
        yield Figure(f"`odds melee {attack} {defence}`", seconds, "s", goal)
    with TemporaryDirectory() as name:
        folder = Path(name)
        for ships in (_USUAL_SHIPS, 10 * _USUAL_SHIPS, limits.SHIPS):
            yield from _battle(folder, ships)
        for turns in (100, limits.span_of("turns").most):
            yield from _long_script(folder, turns)
        for designs in (10, 100, 1000):
            yield from _fleet(folder, designs)


def _timed(
    command: str, source: Path, size: str, *options: str | Path, goal: float | None = None
) -> Figure:
    """`command` is as it is shown: a name, and perhaps the option that `options` go on from."""
    name, *shown = command.split()
    seconds = command_seconds(name, str(source), *shown, *map(str, options), repeats=1)
    return Figure(f"`{command}`, {size}", seconds, "s", goal)


def _written(path: Path, contents: object) -> Path:
    path.write_text(json.dumps(contents))  # Which is YAML, too.
    return path


def _battle(folder: Path, ships: int) -> Iterator[Figure]:
    path = _written(folder / "battle.yaml", broadside(ships))
    size = f"{ships} ships and launches a side"
    yield _timed("check", path, size)
    yield _timed("replay --text", path, size)
    yield _timed("replay --png", path, size, folder / "out.png")
    yield _timed("approach --text", path, size, *_BOARDING)
    yield _timed("approach --png", path, size, folder / "run.png", *_BOARDING)
    yield _timed("simulate --games 1", path, size, "--jobs", "1")
    yield _timed("sheets", path, size, "-o", folder / "out.pdf")
    if ships < limits.SHIPS:  # Each ship's fire is animated, so that film would run for minutes.
        yield _timed("replay --gif", path, size, folder / "out.gif")


def _long_script(folder: Path, turns: int) -> Iterator[Figure]:
    path = _written(folder / "long.yaml", broadside(_USUAL_SHIPS, turns))
    size = f"{turns:,} turns"
    yield _timed("replay --json", path, size)
    yield _timed("replay --report", path, size, folder / "out.md")
    yield _timed("replay --scenario", path, size, folder / "out.yaml")


def _fleet(folder: Path, count: int) -> Iterator[Figure]:
    theirs = _written(folder / "fleet.json", {"ships": list(map(their_ship, range(count)))})
    ours, size = folder / "fleet.yaml", f"{count:,} designs"
    yield _timed("import", theirs, size, "-o", ours, goal=0.5 if count == 100 else None)
    yield _timed("check", ours, size)
    yield _timed("cost", ours, size)
    yield _timed("sheets", ours, size, "-o", folder / "out.pdf")
