"""How well the computer plays, and how fast. Every game has its own seed, so scores repeat."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from joblib import Parallel, delayed

from game.files.scenarios import load_scenario
from game.match.batch import Batch, play_game, played_out, results
from game.missions.catalogue import MISSIONS, playable
from game.model.answers import Answer
from game.model.questions import View
from game.model.scenario import DamageModel, Scenario
from game.players.computer import Player, computer
from game.players.computer.levels import Level
from game.players.random_play import RandomPlayer
from tools.benchmark.engine import multiplied
from tools.benchmark.figures import Figure
from tools.fleets import random_scenario
from tools.skirmishes import skirmish

_Scenarios = Callable[[int], Scenario]
_Players = Callable[[int], Player]
"""Each is made from a seed."""

_QUICK, _EXPERT = partial(computer, Level.QUICK), partial(computer, Level.EXPERT)
_ADMIRAL = partial(computer, Level.ADMIRAL)
_GAMES = 200
_FIRST_SEED = 100_000
"""Lower ones are for tuning."""


def _wins(scenario: Scenario, seed: int, player: _Players, rival: _Players) -> bool:
    ours, theirs = scenario.sides if seed % 2 else scenario.sides[::-1]
    outcome = played_out(
        scenario, seed, {ours.id: player(seed), theirs.id: rival(seed)}
    ).table.outcome
    return bool(outcome and outcome.winner == ours.id)


def percent_won(
    scenarios: _Scenarios, player: _Players, rival: _Players, games: int = _GAMES, jobs: int = -1
) -> float:
    """Each scenario is played once from each side. A draw is not a win."""
    seeds = range(_FIRST_SEED, _FIRST_SEED + games)
    played = (delayed(_wins)(scenarios(seed // 2), seed, player, rival) for seed in seeds)
    return 100 * float(sum(Parallel(jobs)(played))) / games


def _quick_battle(seed: int) -> Scenario:
    return playable(MISSIONS["battle"], 400 + 200 * (seed % 4), seed)


def _odd_fleets(seed: int) -> Scenario:
    return random_scenario(seed, list(DamageModel)[seed % 2])


def _strength() -> Iterator[Figure]:
    ten_ships, unit = load_scenario("ten-ships"), f"% of {_GAMES} games"
    for name, scenarios in (("`ten-ships`", lambda _: ten_ships), ("mirrored fleets", skirmish)):
        won = percent_won(scenarios, _QUICK, RandomPlayer)
        yield Figure(f"Quick beats random play, {name}", won, unit, at_least=95)
    won = percent_won(lambda _: ten_ships, _EXPERT, _QUICK)
    yield Figure("Expert beats quick, `ten-ships`", won, unit, at_least=75)
    won = percent_won(skirmish, _ADMIRAL, _EXPERT)
    yield Figure("Admiral beats expert, mirrored fleets", won, unit, at_least=70)
    # It was tuned on neither kind. Many of these battles are lopsided or drawn, so the mark to
    # beat is quick's own score in the same seats.
    for name, made_up in (("quick battles", _quick_battle), ("random fleets", _odd_fleets)):
        won, par = (percent_won(made_up, player, _QUICK) for player in (_EXPERT, _QUICK))
        yield Figure(f"Expert beats quick, {name} (goal: quick's score)", won, unit, at_least=par)


def _batch(scenario: Scenario, games: int) -> Batch:
    return Batch(scenario, _FIRST_SEED, games, {side.id: Level.QUICK for side in scenario.sides})


def _rates(batch: Batch) -> tuple[float, float]:
    """Games and turns for a second of CPU time."""
    start = time.process_time()
    turns = sum(play_game(batch, number).turns for number in range(batch.games))
    seconds = time.process_time() - start
    return batch.games / seconds, turns / seconds


def _seconds(batch: Batch, jobs: int) -> float:
    start = time.perf_counter()
    list(results(batch, jobs))
    return time.perf_counter() - start


def slowest_turn(player: _Players, scenario: Scenario, games: int) -> float:
    """The most CPU seconds that a player spent on all of one side's answers in a turn."""
    spent: Counter[tuple[int, str, int]] = Counter()

    def timed(seed: int, view: View) -> Answer:
        start = time.process_time_ns()
        answer = player(seed)(view)
        spent[seed, view.question.side, view.table.turn] += time.process_time_ns() - start
        return answer

    for seed in range(games):
        played_out(scenario, seed, {side.id: partial(timed, seed) for side in scenario.sides})
    return max(spent.values()) / 1e9


def _speed() -> Iterator[Figure]:
    duel, ten_ships = load_scenario("nyman-vs-nemesis"), load_scenario("ten-ships")
    for level, player in (("Expert", _EXPERT), ("Admiral", _ADMIRAL)):
        for name, games in (("ten-ships", 5), ("moultrie-roads", 3)):
            seconds = slowest_turn(player, load_scenario(name), games)
            yield Figure(f"{level}'s slowest turn, `{name}`", seconds, "s", at_most=2)
    yield Figure("Quick, `nyman-vs-nemesis`", _rates(_batch(duel, 200))[0], "games/s", at_least=40)
    small = _rates(_batch(ten_ships, 100))[1]
    yield Figure("Quick, `ten-ships`", small, "turns/s", at_least=100)
    large = _rates(_batch(multiplied(ten_ships, 10), 4))[1]
    yield Figure("Ten times the ships: time a turn", small / large, "×", at_most=15)
    long_run = _batch(ten_ships, 2000)
    gain = _seconds(long_run, 1) / _seconds(long_run, 2)
    yield Figure("Two processes against one, over 2,400 games", gain, "×", at_least=1.7)


def measure() -> Iterator[Figure]:
    yield from _speed()
    yield from _strength()
