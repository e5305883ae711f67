"""The rules alone: recorded games are run through the engine again, with no player thinking."""

import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.files.limits import SHIPS
from game.files.scenarios import load_scenario
from game.model.answers import Answer
from game.model.events import Step
from game.model.questions import View
from game.model.scenario import Scenario, SideSetup
from game.players.computer.levels import Level
from game.players.computer.player import decide
from game.players.random_play import RandomPlayer
from game.rules import engine
from tools.benchmark.figures import Figure, cpu_ms

_SEED = 1
_QUICK = partial(decide, Level.QUICK, seed=_SEED)
_CRAFT_STEPS = {
    "fighters' moves": (Step.FIGHTERS, Step.SECOND_MOVE),
    "launches' approaches": (Step.APPROACH,),
    "strikes": (Step.STRIKE,),
}


def recorded(scenario: Scenario, player: Callable[[View], Answer]) -> tuple[list[Answer], int]:
    """The answers of a game, and how many turns it lasted."""
    answers = []
    state, _ = engine.start(scenario, _SEED)
    while state.question:
        answers.append(player(state.view))
        state, _ = engine.answer(state, answers[-1])
    return answers, state.table.turn


def rerun(scenario: Scenario, answers: list[Answer]) -> list[tuple[Step, float]]:
    """The step of each answer, and the milliseconds that it took."""
    state, _ = engine.start(scenario, _SEED)
    times = []
    for answer in answers:
        step, started = state.step, time.process_time()
        state, _ = engine.answer(state, answer)
        times.append((step, (time.process_time() - started) * 1000))
    return times


def multiplied(scenario: Scenario, times: int) -> Scenario:
    """So many copies of a battle, side by side on one table."""

    def copies(side: SideSetup) -> SideSetup:
        shifted = (
            replace(ship, id=f"{ship.id}-{n}", at=(ship.at[0], ship.at[1] + n * height))
            for n in range(times)
            for ship in side.ships
        )
        return SideSetup(id=side.id, ships=tuple(shifted))

    height = scenario.table.height
    table = replace(scenario.table, height=times * height)
    return replace(scenario, table=table, sides=tuple(map(copies, scenario.sides)))


def at_the_limits(scenario: Scenario) -> Scenario:
    """Three turns with 200 ships a side, each carrying a group and a launch, at close quarters."""
    carrier = next(design for design in scenario.designs if design.hangars and design.bays)
    carrier = replace(carrier, id="limit", hangars=carrier.hangars[:1], bays=carrier.bays[:1])
    model = replace(scenario.sides[0].ships[0], design=carrier.id, speed=2, course=3)
    sides = (
        SideSetup(
            id=side.id,
            ships=tuple(
                replace(model, id=f"{side.id}-{n}", at=(20 + 20 * rank + n % 4 * 4, 4 + n // 4 * 4))
                for n in range(SHIPS)
            ),
        )
        for rank, side in enumerate(scenario.sides)
    )
    table = replace(scenario.table, width=100, height=SHIPS + 8)
    designs = (*scenario.designs, carrier)
    return replace(scenario, turns=3, table=table, designs=designs, sides=tuple(sides))


def _cost(scenario: Scenario, repeats: int) -> tuple[float, int]:
    """Milliseconds a turn, and the most bytes in use."""
    answers, turns = recorded(scenario, _QUICK)
    work = partial(rerun, scenario, answers)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return cpu_ms(work, repeats) / turns, peak


def measure() -> Iterator[Figure]:
    ten_ships = replace(load_scenario("ten-ships"), turns=12)
    small, small_bytes = _cost(ten_ships, repeats=9)
    large, large_bytes = _cost(multiplied(ten_ships, 10), repeats=3)
    yield Figure("Re-running `ten-ships`", small, "ms a turn", at_most=3)
    yield Figure("Ten times the ships: time", large / small, "×", at_most=12)
    yield Figure("Ten times the ships: memory", large_bytes / small_bytes, "×", at_most=10)

    assault = load_scenario("carrier-assault")
    answers, turns = recorded(assault, _QUICK)
    times = rerun(assault, answers)
    yield Figure("Re-running `carrier-assault`", sum(ms for _, ms in times) / turns, "ms a turn")
    for what, steps in _CRAFT_STEPS.items():
        share = sum(ms for step, ms in times if step in steps)
        yield Figure(f"Of that, {what}", share / turns, "ms a turn")

    limits = at_the_limits(assault)
    answers, turns = recorded(limits, RandomPlayer(_SEED))
    waits = [ms for _, ms in rerun(limits, answers)]
    yield Figure("200 ships and 400 craft a side", sum(waits) / turns, "ms a turn")
    yield Figure("Its longest wait after an answer", max(waits), "ms")
