"""Whole commands, by the clock, from starting Python to its exit."""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmark.figures import Figure, command_seconds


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


def measure() -> Iterator[Figure]:
    yield Figure("`--help`", command_seconds("--help"), "s", 0.2)
    for arguments in (
        ("scenarios",),
        ("check", "ten-ships"),
        ("replay", "nyman-aftermath", "--text"),
    ):
        yield Figure(f"`{' '.join(arguments)}`", command_seconds(*arguments), "s")
    for count, goal in ((100, 0.5), (1000, None)):
        with TemporaryDirectory() as folder:
            fleet, designs, pdf = (f"{folder}/fleet.{kind}" for kind in ("json", "yaml", "pdf"))
            Path(fleet).write_text(json.dumps({"ships": list(map(their_ship, range(count)))}))
            seconds = command_seconds("import", fleet, "-o", designs, repeats=3)
            yield Figure(f"`import` and price {count:,} ships", seconds, "s", goal)
            yield Figure("`cost` of them", command_seconds("cost", designs, repeats=1), "s")
            yield Figure(
                "`sheets` of them", command_seconds("sheets", designs, "-o", pdf, repeats=1), "s"
            )
