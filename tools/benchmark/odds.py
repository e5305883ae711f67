"""The odds and the planner, with icepool beside the melee."""

from collections.abc import Callable, Iterator
from itertools import cycle

from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.geometry.plane import advance
from game.model.designs import FighterKind
from game.model.house_rules import BY_THE_BOOK
from game.model.scenario import Terrain
from game.model.table import Table
from game.model.units import Launch
from game.odds import boarding, melee, spreads
from game.odds.planning.best_path import best_run
from game.odds.planning.capture_map import capture_map
from game.odds.progress import finished
from game.odds.run import launch_run
from game.odds.what_if import with_units
from game.rules.dice import melee_die
from game.rules.setup import new_group, opening_table
from tools.benchmark.figures import ROOT, Figure, cpu_ms
from tools.oracle import icepool_melee


def measure() -> Iterator[Figure]:
    die = melee_die(BY_THE_BOOK)
    melee.melee_odds(1, 1, die)  # Loads numpy.
    yield Figure("Melee, 40 against 30", _cold(melee.melee_odds, 40, 30, die), "ms", at_most=20)
    yield Figure(
        "Only its winner, in icepool", cpu_ms(lambda: icepool_melee(40, 30, cap=1), 1), "ms"
    )
    largest = _cold(melee.melee_odds, 500, 500, die, repeats=1) / 1000
    yield Figure("Melee, 500 against 500", largest, "s", at_most=5)
    head_on = opening_table(load_scenario(ROOT / "tests/examples/head-on.yaml"))
    # From outside the approach zone, the best path has to find the way round it.
    head_on = with_units(head_on, replace(head_on.get(Launch, "alpha"), at=(39, 24)))
    tables = {"one defender": head_on, "ten defenders": _guarded(head_on)}
    tables |= {f"{name}, a dozen pieces": _littered(table) for name, table in tables.items()}
    for name, table in tables.items():
        cast = table, table.get(Launch, "alpha"), table.ship("mule")
        yield Figure(f"One path, {name}", _cold(launch_run, *cast), "ms", at_most=2)
        yield Figure(f"Best path, {name}", _cold(best_run, *cast), "ms", at_most=30)
        whole_map = _cold(lambda *cast: finished(capture_map(*cast)), *cast)
        yield Figure(f"Capture map, {name}", whole_map, "ms", at_most=150)


def _cold(work: Callable[..., object], *arguments: object, repeats: int = 9) -> float:
    """With nothing remembered from an earlier run."""

    def afresh() -> None:
        for module in (boarding, melee, spreads):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()
        work(*arguments)

    return cpu_ms(afresh, repeats)


def _littered(table: Table) -> Table:
    """Twelve pieces lie round the target, and half of them are rocks. One bars the direct run."""
    kinds = cycle(("asteroid", "debris", "asteroid", "dust"))
    centre = table.ship("mule").at
    pieces = (
        Terrain(next(kinds), advance(centre, 3 + 5 * n, 4.5 + n), 1.5 + n % 3 / 2)
        for n in range(12)
    )
    return replace(table, terrain=tuple(pieces))


def _guarded(table: Table) -> Table:
    """The launch stands off, and nine groups lie round its target."""
    launch, centre = table.get(Launch, "alpha"), table.ship("mule").at
    groups = (
        new_group(
            f"wing-{n}", "", "blue", advance(centre, 4 * n + n // 3, 8 + n), FighterKind.FAST, 1
        )
        for n in range(9)
    )
    return with_units(table, replace(launch, at=(14, 20)), *groups)
