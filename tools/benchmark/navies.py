"""Whether the alien navies are a match for human ships, and what their odds cost."""

from collections.abc import Iterator
from functools import partial

from joblib import Parallel, delayed
from msgspec.structs import replace

from game.files.library import bundled_library
from game.match.batch import played_out
from game.match.navies import HUMAN, NACRE, SKARN, Navy
from game.missions.catalogue import MISSIONS, playable
from game.model.scenario import ShipSetup
from game.odds.harm import harm_of_shots
from game.players.computer import computer
from game.players.computer.levels import Level
from game.rules.setup import new_ship, opening_table
from game.rules.targeting import shots_at
from tools.benchmark.figures import Figure, cpu_ms

_GAMES = 60
_FIRST_SEED = 100_000
"""Lower ones are for tuning."""


def wins(navy: Navy, seed: int) -> bool:
    """Whether it beats humans in one open battle. Its side and its budget go by the seed."""
    side, points = seed % 2, (600, 1000)[seed // 2 % 2]
    navies = (HUMAN, navy) if side else (navy, HUMAN)
    scenario = replace(playable(MISSIONS["battle"], points, seed, navies), terrain=())
    players = {each.id: computer(Level.QUICK, seed) for each in scenario.sides}
    outcome = played_out(scenario, seed, players).table.outcome
    return bool(outcome and outcome.winner == scenario.sides[side].id)


def measure() -> Iterator[Figure]:
    table, designs = opening_table(playable(MISSIONS["battle"], 600, 0)), bundled_library().designs
    table = replace(table, terrain=())
    firer = new_ship(ShipSetup(id="a", design="battleship", at=(9, 9)), "", designs)
    target = new_ship(ShipSetup(id="b", design="nacre-nautilus", at=(9, 17)), "", designs)
    odds = partial(harm_of_shots, table, target, shots_at(table, firer, target))
    yield Figure(
        "First odds of a battleship's fire through three layers", cpu_ms(odds, 1), "ms", 50
    )
    seeds = range(_FIRST_SEED, _FIRST_SEED + _GAMES)
    for navy in (SKARN, NACRE):
        won = 100 * sum(Parallel(n_jobs=-1)(delayed(wins)(navy, seed) for seed in seeds)) / _GAMES
        yield Figure(f"`{navy.id}` beats humans, `quick`", won, f"% of {_GAMES} games", 65, 35)
