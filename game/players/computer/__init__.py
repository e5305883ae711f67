"""The computer opponent. It answers any question from a view and a seed alone.

It judges in points (V3). Its estimates only rank choices that the rules have already allowed.
"""

from collections.abc import Callable

from game.model.answers import Answer
from game.model.questions import View
from game.players.computer.levels import Level, derived_seed
lazy from game.players.computer.player import decide

Player = Callable[[View], Answer]


def computer(level: str, seed: int) -> Player:
    """A player of this level. It draws on a seed of its own, which tells it nothing of the dice."""
    chosen, own_seed = Level(level), derived_seed(seed, "computer")
    return lambda view: decide(chosen, view, own_seed)
