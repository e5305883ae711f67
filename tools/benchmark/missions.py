"""Whether generated missions are fair between equal players, and quick to make."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

import numpy as np
from joblib import Parallel, delayed

from game.match.batch import Batch, play_game
from game.missions.catalogue import MISSIONS, MOST_POINTS, playable
from game.players.computer.levels import Level
from tools.benchmark.figures import Figure, cpu_ms

_FIRST_SEED = 400_000
"""Lower ones are for tuning."""
_BUDGETS = 300, 600, 1000, 2000, 450, 600, 800, 1400
"""Each is the budget of one table of each mission."""
_LEAN = 0.2
"""A table is fair if a side's chance is no further than this from a half."""


def _score(mission: str, number: int, games: int) -> float:
    """The first side's share of the games on one table, with a draw as half a win."""
    seed = _FIRST_SEED + number
    scenario = playable(MISSIONS[mission], _BUDGETS[number], seed)
    batch = Batch(scenario, seed, games, {side.id: Level.QUICK for side in scenario.sides})
    winners = [play_game(batch, game).winner for game in range(games)]
    return (winners.count(scenario.sides[0].id) + winners.count(None) / 2) / games


def fair_share(scores: Sequence[float], games: int) -> float:
    """Estimates the share of tables that are truly fair, from a few games on each.

    Few games scatter even a fair table's score. So this takes the scatter that chance explains from
    that of the scores, and reads the share from a beta distribution with what is left.
    """
    mean = min(max(fmean(scores), 0.01), 0.99)
    widest = mean * (1 - mean)
    spread = (float(np.var(scores, ddof=1)) * games - widest) / max(games - 1, 1)
    weight = widest / min(max(spread, 1e-6), 0.99 * widest) - 1
    chances = np.random.default_rng(0).beta(mean * weight, (1 - mean) * weight, 100_000)
    return float(np.mean(abs(chances - 0.5) <= _LEAN))


def measure(scenarios: Sequence[str] = (), games: int = 100, jobs: int = -1) -> Iterator[Figure]:
    """`scenarios` names the missions to try."""
    every: list[float] = []
    for name in [name for name in MISSIONS if name in scenarios or not scenarios]:
        making = cpu_ms(partial(playable, MISSIONS[name], MOST_POINTS, _FIRST_SEED))
        yield Figure(f"`{name}`: making the largest", making, "ms", at_most=1000)
        tables = range(len(_BUDGETS))
        scores = Parallel(jobs)(delayed(_score)(name, number, games) for number in tables)
        every += scores
        each = ", ".join(f"{score:.0%}" for score in scores)
        unit = f"% of {games * len(scores)} ({each})"
        yield Figure(f"`{name}`: the first side wins", 100 * fmean(scores), unit, 60, 40)
    if every:
        seen = fmean(round(abs(score - 0.5), 6) <= _LEAN for score in every)
        yield Figure("Tables that scored within 70/30", 100 * seen, f"% of {len(every)}")
        yield Figure("The same, allowing for chance", 100 * fair_share(every, games), "%", None, 90)
