"""How the computer fares on tables with a dozen pieces of terrain."""

from collections.abc import Iterator

from joblib import Parallel, delayed

from game.match.match import Match
from game.model.events import Kind
from game.model.units import Ship
from game.players.computer import computer
from game.players.computer.levels import Level
from tools.benchmark.figures import Figure
from tools.random_missions import with_terrain
from tools.skirmishes import skirmish

_GAMES = 200
_FIRST_SEED = 100_000
"""Lower ones are for tuning."""
_PIECES = 12
_CLEARANCE = 8
"""No rock is within this many inches of where a ship starts."""


def fared(level: Level, seed: int) -> tuple[bool, bool]:
    """Whether terrain destroyed a ship of either side in this game, and whether it was drawn."""
    match = Match(with_terrain(skirmish(seed), seed, _PIECES, _CLEARANCE), seed)
    player = computer(level, seed)
    while match.question:
        match.answer(player(match.view))
    hurt = (unit for event in match.events if event.kind is Kind.HAZARD for unit in event.units)
    lost = any(isinstance(ship, Ship) and ship.hull_lost >= ship.hull for ship in hurt)
    return lost, not (match.table.outcome and match.table.outcome.winner)


def measure() -> Iterator[Figure]:
    seeds, unit = range(_FIRST_SEED, _FIRST_SEED + _GAMES), f"% of {_GAMES} games"
    for level in (Level.QUICK, Level.EXPERT):
        games = Parallel(n_jobs=-1)(delayed(fared)(level, seed) for seed in seeds)
        lost, drawn = (100 * sum(column) / _GAMES for column in zip(*games, strict=True))
        yield Figure(f"Terrain destroys a ship of either side, `{level}`", lost, unit, at_most=2)
        yield Figure(f"Drawn among terrain, `{level}`", drawn, unit, at_most=10)
