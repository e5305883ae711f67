"""Whether the expert punishes each lazy plan, on each side of each bundled battle."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from joblib import Parallel, delayed

from game.files.scenarios import load_scenario
from game.match.batch import played_out
from game.model.scenario import Scenario
from game.players.computer import computer
from tools.benchmark.balance import battles
from tools.benchmark.figures import Figure
from tools.lazy_plans import HABITS, lazy_player

_FIRST_SEED = 300_000
"""Lower ones are for tuning."""
_DUEL = "nyman-vs-nemesis"
_PUNISHED_IN_THE_DUEL = "sit", "enter", "kite", "hug-the-edge", "never-repair"
"""Each of these must win ten games in a hundred fewer than the expert does."""


def _winner(scenario: Scenario, seed: int, plans: dict[str, str]) -> str | None:
    """`plans` names the plan of each lazy side. The expert has any other."""
    players = {side.id: computer("expert", seed) for side in scenario.sides}
    players |= {side: lazy_player(plan, seed) for side, plan in plans.items()}
    outcome = played_out(scenario, seed, players).table.outcome
    return outcome.winner if outcome else None


def _noise(percent: float, games: int) -> float:
    """Two standard errors of the difference between two such scores, in points."""
    share = (percent / 100 * games + 1) / (games + 2)
    return 200 * math.sqrt(2 * share * (1 - share) / games)


def measure(
    scenarios: Sequence[str] = (), plans: Sequence[str] = (), games: int = 100, jobs: int = -1
) -> Iterator[Figure]:
    """Every plan meets the same seeds as the expert did."""

    def winners(scenario: Scenario, lazy: dict[str, str]) -> Counter[str | None]:
        seeds = range(_FIRST_SEED, _FIRST_SEED + games)
        return Counter(Parallel(jobs)(delayed(_winner)(scenario, seed, lazy) for seed in seeds))

    for name in scenarios or battles():
        scenario, all_games = load_scenario(name), Counter[str | None]()
        experts = winners(scenario, {})
        for side in (side.id for side in scenario.sides):
            par = 100 * experts[side] / games
            yield Figure(f"`{name}`, {side}: the expert wins", par, f"% of {games}")
            for plan in plans or HABITS:
                all_games += (lazy := winners(scenario, {side: plan}))
                punished = name == _DUEL and plan in _PUNISHED_IN_THE_DUEL
                most = round(par - 10 if punished else par + _noise(par, games), 1)
                won = 100 * lazy[side] / games
                yield Figure(f"`{name}`, {side}: {plan} wins", won, f"% of {games}", most)
        drawn = 100 * all_games[None] / all_games.total()
        yield Figure(f"`{name}`: lazy games drawn", drawn, f"% of {all_games.total()}", at_most=5)
