"""Reading files, and how soon a file past a limit is refused."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.files import folders, limits
from game.files.disk import write_atomically
from game.files.errors import FileError
from game.files.scenarios import list_scenarios, load_scenario
from tools.benchmark.figures import Figure, cpu_ms

_ALIASES = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25))
_SHIPS = ", ".join(f"{{id: s{n}, design: frigate, at: [1, 1]}}" for n in range(16_000))
_PAST_A_LIMIT = {
    "an alias bomb": f"a0: &a0 x\n{_ALIASES}",
    "too many nodes": f"dice: [{'1,' * limits.NODES}]",
    "16,000 ships": f"name: Armada\nsides: [{{id: a, ships: [{_SHIPS}]}}, {{id: b}}]",
}


def _refuse(path: Path) -> None:
    with suppress(FileError):
        load_scenario(path)


def measure() -> Iterator[Figure]:
    yield Figure("Loading every bundled scenario", cpu_ms(list_scenarios), "ms")
    path = folders.data_folder() / "too-much.yaml"
    for what, text in _PAST_A_LIMIT.items():
        write_atomically(path, text.encode())
        seconds = cpu_ms(partial(_refuse, path), repeats=1) / 1000
        yield Figure(f"Refusing {what}", seconds, "s", at_most=2)
