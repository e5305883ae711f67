"""What the computer has to go on for one question, worked out only as far as it is needed."""

from functools import cached_property
from hashlib import shake_128

import numpy as np

from game.model.questions import View
from game.players.appraisal.move_arrays import Array, Poses
from game.players.appraisal.squadron import Squadron, squadron_of
from game.players.computer.levels import Level, derived_seed
from game.players.computer.order_prediction import OrderPrediction
from game.players.computer.order_values import Appraiser

_ENEMY_GUESSES = 24
_WHIM = 0.008
"""Orders whose worth differs by this share of a ship's points are about as good."""


def _draws(seed: object, count: int) -> Array:
    """Even draws from 0 to 1. A hash gives them sooner than numpy can seed a generator."""
    digest = shake_128(repr(seed).encode()).digest(2 * count)
    draws: Array = np.frombuffer(digest, "<u2").astype(float) / 2**16
    return draws


class Situation:
    def __init__(self, level: Level, view: View, seed: int) -> None:
        self.expert = level is Level.EXPERT
        self.table = view.table
        self.side = view.question.side
        self.enemy = view.table.enemy_of(self.side)
        self._seed = seed, self.side, view.table.turn, int(view.question.step)

    @cached_property
    def ours(self) -> Squadron:
        return squadron_of(self.table, self.side)

    @cached_property
    def theirs(self) -> Squadron:
        return squadron_of(self.table, self.enemy)

    @cached_property
    def appraiser(self) -> Appraiser:
        return Appraiser(self.ours, self.theirs)

    @cached_property
    def _prediction(self) -> OrderPrediction | None:
        """Even the quick level has to guess when a ship may end within an inch of another."""
        if not (self.ours.ships and self.theirs.ships):
            return None
        if self.expert or self.appraiser.chases:
            return OrderPrediction(self.appraiser, derived_seed(*self._seed), self.expert)
        return None

    @cached_property
    def option_values(self) -> Array:
        """What each order that our ships could write next is worth, in points. Shape (options,)."""
        if self._prediction:
            return self._prediction.values()
        return self.appraiser.obvious()

    def chosen_options(self) -> Array:
        """The option that each of our ships takes. Shape (ships,)."""
        if self._prediction:
            return self._prediction.choice()
        # Between orders that are about as good, it varies, so that games open in different ways.
        whims = _draws(self._seed, len(self.ours.owner))
        return self.ours.best(self.option_values + whims * (_WHIM * self.ours.points))

    @cached_property
    def enemy_ends(self) -> Poses:
        """Where the enemy will be after their next move. Shape (guesses, ships)."""
        if self.expert and self._prediction:
            return self._prediction.enemy_ends(_ENEMY_GUESSES)
        return self.theirs.expected.pick(None)
