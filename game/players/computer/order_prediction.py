"""Guessing the enemy's orders, by rounds of "if we do that, they would do this".

Each side starts from the obvious: to coast, or to make the best of the other's coasting. In each
round one side answers all that the other has been thought to do so far. Good orders share the
weight, so that what comes out is a mix for each ship, and not one order that could be foreseen.
"""

import numpy as np

from game.players.appraisal.hazards import HABIT, dawdles
from game.players.appraisal.move_arrays import Array, Poses
from game.players.computer.missiles import losses_by_aim
from game.players.computer.order_values import Appraiser, Plans

_GUESSES = 16
_CHASE_ROUNDS = 8
_DODGE_ROUNDS = 24
_MOST_PAIRINGS = 40_000
"""This bounds options × guesses × enemy ships, so large fleets make do with fewer guesses."""
_DOUBT = 0.012
"""Orders whose worth differs by this share of a ship's points are thought about as likely."""
_WHIM = 0.0015
"""This is the same, for the orders that the computer will really choose among."""


class _Intent:
    """What one side is thought to intend."""

    def __init__(self, appraiser: Appraiser, random: np.random.Generator, enemy: bool) -> None:
        self.squadron = ours = appraiser.ours
        self.appraiser = appraiser
        self._random = random
        self.chances = np.zeros(len(ours.owner))
        """The chance that each option is taken. Shape (options,)."""
        self.chances[ours.obvious] = 0.15
        values = self.appraiser.obvious()
        self.chances[ours.best(values)] += 0.85
        dawdling = [enemy and dawdles(ours.table, ship) for ship in ours.ships]
        self._dawdling = np.array(dawdling)[ours.owner]
        self.chances = self._by_habit(self.chances, values)
        self._follow_ups = np.zeros(len(ours.owner), int)

    def plans(self, count: int) -> Plans:
        options = self.drawn(self.chances, count)
        return Plans(options, self._follow_ups[options])

    def drawn(self, chances: Array, count: int) -> Array:
        """Options spread evenly over the chances, as plain draws are not. Shape (count, ships)."""
        ships = len(self.squadron.ships)
        marks = (np.arange(count)[:, None] + self._random.random(ships)) / count + np.arange(ships)
        lasts = [span.stop - 1 for span in self.squadron.spans]
        options = np.searchsorted(chances.cumsum(), marks).clip(self.squadron.firsts, lasts)
        return self._random.permuted(options, axis=0)

    def values(self, friends: Plans, enemies: Plans, deep: bool) -> Array:
        if not deep:
            return self.appraiser.one_move(friends.options, enemies.options)
        values, self._follow_ups = self.appraiser.two_moves(friends, enemies)
        return values

    def leanings(self, values: Array, doubt: float) -> Array:
        """Chances that fall away as worth falls short of the ship's best. Shape (options,)."""
        ours = self.squadron
        shortfall = np.maximum.reduceat(values, ours.firsts)[ours.owner] - values
        weights = np.exp(-shortfall / (doubt * ours.points))
        chances: Array = weights / np.add.reduceat(weights, ours.firsts)[ours.owner]
        return chances

    def dodging(self, values: Array) -> Array:
        """A mix of good orders that leaves a salvo no good place to go (W6). Shape (options,).

        Any one dodge could be foreseen. So in each round the launchers aim at the mix so far, and
        the ships answer every aim so far.
        """
        aims = [losses_by_aim(self.squadron, threat) for threat in self.appraiser.threats]
        values = values + self.appraiser.salvo_danger
        chances, danger = self.leanings(values, _WHIM), np.zeros(len(values))
        for played in range(1, _DODGE_ROUNDS + 1):
            danger += sum(losses[(losses @ chances).argmax()] for losses in aims)
            chances += (self.leanings(values - danger / played, _WHIM) - chances) / played
        return chances

    def answer(self, other: _Intent, guesses: int, deep: bool, weight: float) -> None:
        """Leans towards the best replies to the other side, as far as its habits allow."""
        values = self.values(self.plans(guesses), other.plans(guesses), deep)
        self.chances += weight * (
            self._by_habit(self.leanings(values, _DOUBT), values) - self.chances
        )

    def _by_habit(self, chances: Array, values: Array) -> Array:
        """Shifts the chances of each ship that dawdles to the best of its slow options."""
        ours = self.squadron
        if not self._dawdling.any():
            return chances
        faster = self._dawdling & (ours.ends.speed > ours.now.speed[ours.owner])
        slow = self.leanings(np.where(faster, -np.inf, values), _DOUBT)
        shifted: Array = chances + HABIT * self._dawdling * (slow - chances)
        return shifted


class OrderPrediction:
    """With `deep`, it thinks two moves ahead, and for longer."""

    def __init__(self, appraiser: Appraiser, seed: int, deep: bool) -> None:
        random = np.random.default_rng(seed)
        ours, theirs, chases = appraiser.ours, appraiser.theirs, appraiser.chases
        self._us = _Intent(appraiser, random, enemy=False)
        self._them = _Intent(Appraiser(theirs, ours, chases), random, enemy=True)
        self._deep = deep
        pairings = max(len(ours.owner) * len(theirs.ships), len(theirs.owner) * len(ours.ships))
        self._guesses = max(1, min(_GUESSES, _MOST_PAIRINGS // pairings))
        few = (self._guesses + 1) // 2
        chasing = [each.hunter if each.hunters is ours else each.quarry for each in chases]
        self._chasing = np.isin(ours.owner, chasing)
        if self._chasing.any():
            # To board or dodge is a pure guessing game, and only a balanced mix is safe in it.
            for played in range(_CHASE_ROUNDS * (1 + deep)):
                self._them.answer(self._us, self._guesses, False, 2 / (played + 2))
                self._us.answer(self._them, self._guesses, False, 2 / (played + 2))
        else:
            self._them.answer(self._us, few, deep, 0.3)
            self._us.answer(self._them, few, deep, 0.8)
            self._them.answer(self._us, few, deep, 0.2)

    def enemy_ends(self, count: int) -> Poses:
        """Where the enemy may end this move. Shape (count, ships)."""
        return self._them.squadron.ends.pick(self._them.plans(count).options)

    def values(self) -> Array:
        """What each of our options is worth, in points. Shape (options,)."""
        us, them = self._us, self._them
        return us.values(us.plans(self._guesses), them.plans(self._guesses), self._deep)

    def choice(self) -> Array:
        """The option that each of our ships takes. Shape (ships,)."""
        us, values = self._us, self.values()
        mix = (
            us.dodging(values)
            if self._deep and us.appraiser.threats
            else us.leanings(values, _WHIM)
        )
        options: Array = us.drawn(np.where(self._chasing, us.chances, mix), 1)[0]
        return options
