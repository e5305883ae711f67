"""Guessing the enemy's orders by sitting in its chair, and the best answers to those guesses."""

import numpy as np
from msgspec.structs import replace

from game.model.questions import View
from game.players.appraisal.move_arrays import Array
from game.players.computer.admiral.ambush import ambushes
from game.players.computer.levels import Level
from game.players.computer.order_values import Plans
from game.players.computer.situation import Situation

_GUESSES = 8
_SHIP_GUESSES = 100
"""This bounds ships × guesses, so large fleets make do with fewer guesses."""
_MINDS = 4
"""The guesses come from this many experts, since each reasons its way to different orders."""
_ROUNDS = 2
"""How often each ship reconsiders, knowing what its friends mean to do."""


class Foresight:
    """Both sides must have ships. The enemy is taken to be an expert, on a seed of our own."""

    def __init__(self, view: View, seed: int) -> None:
        self.us = Situation(Level.EXPERT, view, seed)
        theirs = replace(view, question=replace(view.question, side=self.us.enemy))
        ships = len(self.us.ours.ships) + len(self.us.theirs.ships)
        count = max(1, min(_GUESSES, _SHIP_GUESSES // ships))
        minds = [Situation(Level.EXPERT, theirs, seed + each) for each in range(min(_MINDS, count))]
        self.them = minds[0]
        self.guesses = np.array([minds[n % len(minds)].chosen_options() for n in range(count)])
        """The options that the enemy might take. Shape (guesses, ships)."""
        self.us.enemy_ends = self.them.ours.ends.pick(self.guesses)

    def values(self) -> Array:
        """What each of our options is worth against the guesses, in points. Shape (options,)."""
        ours, appraiser, guesses = self.us.ours, self.us.appraiser, self.guesses
        boarding = ambushes(ours, self.us.theirs, guesses)
        options = np.tile(ours.best(appraiser.obvious()), (len(guesses), 1))
        friends = Plans(options, np.zeros_like(options))
        _, onward = self.them.appraiser.two_moves(Plans(guesses, np.zeros_like(guesses)), friends)
        enemies = Plans(guesses, onward[guesses])
        for _ in range(_ROUNDS):
            values, onward = appraiser.two_moves(friends, enemies)
            values += boarding
            options = np.tile(ours.best(values), (len(guesses), 1))
            friends = Plans(options, onward[options])
        return values
