"""Vector movement: how well the computer flies it, and how fast orders are found."""

from collections.abc import Iterator
from functools import partial

from joblib import Parallel, delayed
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.batch import played_out
from game.match.match import Match
from game.model.events import Kind
from game.model.scenario import MovementModel, Scenario
from game.model.units import Ship, Status
from game.odds.intercept import intercepts
from game.odds.what_if import with_units
from game.players.computer import computer
from game.players.computer.levels import Level
from game.players.random_play import RandomPlayer
from game.players.rendezvous import match_course
from game.rules.orders import nearest_order
from tools.benchmark.computer import percent_won, slowest_turn
from tools.benchmark.figures import Figure, cpu_ms
from tools.random_missions import with_terrain
from tools.skirmishes import skirmish

_QUICK, _EXPERT, _ADMIRAL = (partial(computer, level) for level in Level)
_mirrored = partial(skirmish, movement=MovementModel.VECTOR)
_FIRST_SEED = 100_000
"""Lower ones are for tuning."""
_PIECES, _CLEARANCE = 12, 8


def _ten_ships(_: int = 0) -> Scenario:
    return replace(load_scenario("ten-ships"), movement=MovementModel.VECTOR)


def _orders() -> Iterator[Figure]:
    table = Match(load_scenario("night-mail"), 1).table
    ship, target = table.ship("sender"), table.ship("packet")
    nearest = cpu_ms(partial(nearest_order, table, ship, (20, 30)))
    yield Figure("The order nearest a point, thrust 4", nearest, "ms", at_most=5)
    matching = cpu_ms(partial(match_course, table, ship, target))
    yield Figure("Matching course, `night-mail`", matching, "ms", at_most=50)
    ship = replace(target, id=ship.id, side=ship.side, design=ship.design, at=(7, 34))
    judging = cpu_ms(partial(intercepts, with_units(table, ship), ship, target))
    yield Figure("Every intercept, from 3 inches", judging, "ms", at_most=150)


def _lost(level: Level, seed: int) -> tuple[int, int, int]:
    """Among terrain: the ships in a game, those that it wrecked, and those that left unbidden."""
    scenario = with_terrain(_mirrored(seed), seed, _PIECES, _CLEARANCE)
    match = played_out(scenario, seed, {side.id: computer(level, seed) for side in scenario.sides})
    hurt = (unit for event in match.events if event.kind is Kind.HAZARD for unit in event.units)
    wrecked = {ship.id for ship in hurt if isinstance(ship, Ship) and ship.hull_lost >= ship.hull}
    ships = match.table.every(Ship)
    left = sum(ship.status is Status.LEFT and not ship.prize for ship in ships)
    return len(ships), len(wrecked), left


def measure(games: int = 100, jobs: int = -1, **_: object) -> Iterator[Figure]:
    yield from _orders()
    for name, player, goal in (("Expert", _EXPERT, 0.2), ("Admiral", _ADMIRAL, 2)):
        seconds = slowest_turn(player, _ten_ships(), 2)
        yield Figure(f"{name}'s slowest turn, `ten-ships`", seconds, "s", at_most=goal)
    for name, scenarios, player, rival, goal in (
        ("Quick beats random play, mirrored fleets", _mirrored, _QUICK, RandomPlayer, 95),
        ("Expert beats quick, `ten-ships`", _ten_ships, _EXPERT, _QUICK, 75),
        ("Expert beats quick, mirrored fleets", _mirrored, _EXPERT, _QUICK, 75),
        ("Admiral beats expert, mirrored fleets", _mirrored, _ADMIRAL, _EXPERT, 50),
    ):
        won = percent_won(scenarios, player, rival, games, jobs)
        yield Figure(name, won, f"% of {games} games", at_least=goal)
    for level in (Level.QUICK, Level.EXPERT):
        seeds = range(_FIRST_SEED, _FIRST_SEED + games)
        counts = Parallel(jobs)(delayed(_lost)(level, seed) for seed in seeds)
        ships, wrecked, left = map(sum, zip(*counts, strict=True))
        for fate, count, goal in (("Terrain wrecks", wrecked, 1), ("The edge takes", left, 5)):
            yield Figure(f"{fate}, `{level}`", 100 * count / ships, f"% of {ships} ships", goal)
