"""A battle beside a real table: each typed roll, a correction, and the export."""

import time
from collections.abc import Iterator

from msgspec.structs import replace

from game.editing.corrections import CorrectedTable
from game.files.scenarios import load_scenario
from game.match.as_script import as_scenario
from game.match.match import Match
from game.model.corrections import Correction
from game.model.questions import AskRoll
from game.model.scenario import Scenario
from game.players.suggest import suggest
from tools.benchmark.figures import Figure, cpu_ms


def measure() -> Iterator[Figure]:
    for copies in (1, 10):
        yield from _battle_of(_multiplied(load_scenario("ten-ships"), copies), 10 * copies)


def _multiplied(scenario: Scenario, copies: int) -> Scenario:
    sides = (
        replace(
            side,
            ships=tuple(
                replace(ship, id=f"{ship.id}-{copy}", at=(ship.at[0], ship.at[1] + copy / 2))
                for ship in side.ships
                for copy in range(copies)
            ),
        )
        for side in scenario.sides
    )
    return replace(scenario, sides=tuple(sides), turns=5)


def _battle_of(scenario: Scenario, ships: int) -> Iterator[Figure]:
    match = Match(scenario, seed=1)
    match.use_own_dice(True)
    opening, moved = match.table, {next(iter(match.table.units)): Correction(at=(1, 1))}
    drag = cpu_ms(lambda: CorrectedTable(scenario, opening, moved))
    yield Figure(f"One step of a drag in a correction, {ships} ships", drag, "ms", 16)
    rolls = []
    while asked := match.question:
        answer, started = suggest(match.view), time.process_time()
        match.answer(answer)
        if isinstance(asked, AskRoll):
            rolls.append(1000 * (time.process_time() - started))
    yield Figure(f"The slowest of {len(rolls):,} typed rolls", max(rolls), "ms", 50)
    yield Figure("Export its script", cpu_ms(lambda: as_scenario(match.record()), 3), "ms")
