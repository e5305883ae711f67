"""The computer's answer to any question."""

from game.model.answers import Answer
from game.model.questions import View
from game.players.computer.levels import Level
from game.players.suggest import suggest


def decide(level: Level, view: View, seed: int) -> Answer:
    """Always a legal answer, and always the same one for the same level, view and seed."""
    return suggest(view)
