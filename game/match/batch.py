"""Many games of one scenario, played out on every core or on a cluster, and their tally."""

import math
import os
import signal
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple
lazy from concurrent.futures import Executor

from msgspec.structs import replace
lazy from distributed import Client

from game.match.match import Match
from game.match.processes import deafen, process_pool
from game.match.scripted import run_script
from game.model.data import Data
from game.model.events import Kind
from game.model.record import Record
from game.model.scenario import Scenario
from game.players.computer import Player, computer
from game.players.computer.levels import Level, derived_seed

_Z = 1.959964
"""Standard deviations that hold 95% of a normal distribution."""
_CONNECT_SECONDS = 10
_QUICK_GAMES_AT_ONCE = 4
"""A worker is handed so many together, since handing them over takes a share of their time."""
_FEW_GAMES = 40
_MOST_JOBS = 61 if os.name == "nt" else 4096
"""Windows can wait on no more processes than this."""


class Batch(Data, frozen=True):
    scenario: Scenario
    seed: int
    games: int
    levels: dict[str, Level] = {}
    """This is the level that plays each side. With none, the scenario's script is followed."""
    keep: bool = False
    """Whether each result carries its record."""


class GameResult(Data, frozen=True):
    finished: bool
    winner: str | None
    captured: bool
    """Whether a ship changed sides."""
    turns: int
    record: Record | None = None


class Share(NamedTuple):
    """A share of some games, with the bounds of its 95% confidence interval."""

    rate: float
    low: float
    high: float


class Tally:
    def __init__(self) -> None:
        self.games = self.draws = self.unfinished = self.captures = 0
        self.wins: Counter[str] = Counter()
        self.lengths: Counter[int] = Counter()
        """How many games lasted each number of turns."""

    def add(self, result: GameResult) -> None:
        self.games += 1
        self.unfinished += not result.finished
        self.draws += result.finished and not result.winner
        self.captures += result.captured
        self.lengths[result.turns] += 1
        if result.winner:
            self.wins[result.winner] += 1

    @property
    def turns(self) -> int:
        return sum(turns * games for turns, games in self.lengths.items())

    @property
    def mean_turns(self) -> float:
        return self.turns / max(1, self.games)

    def share(self, count: int) -> Share:
        """Wilson's interval, which stays sound for few games and for rates near 0 or 1."""
        games = self.games
        if not games:
            return Share(0, 0, 1)
        centre = count + _Z**2 / 2
        spread = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4)
        low, high = ((centre + sign * spread) / (games + _Z**2) for sign in (-1, 1))
        return Share(count / games, low if count else 0, high if count < games else 1)


class ClusterError(Exception):
    """Says why a cluster cannot be used."""


def played_out(scenario: Scenario, seed: int, players: Mapping[str, Player]) -> Match:
    return played_on(Match(scenario, seed), players)


def played_on(match: Match, players: Mapping[str, Player]) -> Match:
    while question := match.question:
        match.answer(players[question.side](match.view))
    return match


def play_game(batch: Batch, number: int) -> GameResult:
    """A game depends only on the batch and its number, wherever and whenever it is played."""
    seed = derived_seed(batch.seed, number)
    if batch.levels:
        players = {side: computer(level, seed) for side, level in batch.levels.items()}
        match = played_out(batch.scenario, seed, players)
        match.computers = {side: level.value for side, level in batch.levels.items()}
        record = match.record()
    else:
        _, events, decisions = run_script(batch.scenario, seed)
        record = Match(batch.scenario, seed).record()
        record = replace(record, events=tuple(events), decisions=tuple(decisions), waiting=False)
    last = record.events[-1]
    return GameResult(
        finished=bool(last.outcome),
        winner=last.outcome.winner if last.outcome else None,
        captured=any(event.kind is Kind.CAPTURE for event in record.events),
        turns=last.turn,
        record=record if batch.keep else None,
    )


def results(
    batch: Batch, jobs: int | None = None, scheduler: str | None = None
) -> Iterator[GameResult]:
    """Yields results in the order of the games, so that any first part of a batch is a batch too.

    `jobs` is the number of processes, by default one a core. `scheduler` is the address of a
    dask.distributed cluster to use instead.
    """
    play, numbers = partial(play_game, batch), range(batch.games)
    if scheduler:
        with _client(scheduler) as client:
            threads = max(sum(client.nthreads().values()), 1)
            # Dask's own `map` would hand out every game at once.
            yield from Executor.map(client.get_executor(), play, numbers, buffersize=4 * threads)
    elif (processes := min(jobs or os.process_cpu_count() or 1, batch.games, _MOST_JOBS)) <= 1:
        yield from map(play, numbers)
    else:
        quick = set(batch.levels.values()) <= {Level.QUICK}
        at_once = _QUICK_GAMES_AT_ONCE if quick and batch.games > _FEW_GAMES * processes else 1
        pool = process_pool(processes)
        try:
            # Processes that are started here inherit this, so Ctrl-C cannot break their imports.
            handler = deafen()
            try:
                played = pool.map(play, numbers, chunksize=at_once, buffersize=4 * processes)
            finally:
                signal.signal(signal.SIGINT, handler)
            yield from played
        finally:
            pool.kill_workers()


def _client(address: str) -> Any:
    try:
        return Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except ImportError as error:  # The import is lazy, so it fails here.
        raise ClusterError("needs the cluster extra: install prizecrew[cluster]") from error
    except (OSError, ValueError) as error:
        raise ClusterError(f"no scheduler answers at {address}: {error}") from error
