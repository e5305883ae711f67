"""The outcome of a boarding combat (B9): exact, unless both sides are vast."""

import math
from collections.abc import Mapping
from functools import lru_cache

lazy import numpy as np
lazy from numpy.typing import NDArray

from game.model.data import Data
from game.odds.spreads import NEGLIGIBLE, Spread, margin_of, scores
from game.rules.dice import Die

type Chances = NDArray[np.float64]

MOST_EXACT = 500
"""A fight is sampled if both strengths are greater, since following it would take seconds."""
_SAMPLES = 1000
_MOST_BY_ONE_DIE = 30
"""More hits than this would take a negligible run of sixes."""


class Melee(Data, frozen=True):
    attackers_left: Spread
    """The chance that the attacker wins with each strength left. That of 0 is 0."""
    defenders_left: Spread
    nobody: float
    margin: float = 0.0
    """A sampled chance may be out by this much either way. It is 0 if they are exact."""

    @property
    def attacker(self) -> float:
        return min(1.0, math.fsum(self.attackers_left))

    @property
    def defender(self) -> float:
        return min(1.0, math.fsum(self.defenders_left))


@lru_cache(maxsize=4096)
def melee_odds(attack: int, defence: int, die: Die) -> Melee:
    return mixed_melee_odds({attack: 1.0}, defence, die)


def mixed_melee_odds(attacks: Mapping[int, float], defence: int, die: Die) -> Melee:
    """The odds if the attack has each of several strengths with some chance."""
    # The chance of coming to each pair of strengths. Shape (attack + 1, defence + 1).
    reached = np.zeros((max(attacks) + 1, defence + 1))
    reached[list(attacks), defence] = list(attacks.values())
    estimated = min(max(attacks), defence) > MOST_EXACT
    (_sample_rounds if estimated else _follow_rounds)(reached, die)
    margin = margin_of(_SAMPLES) * estimated
    won, held = reached[1:, 0].clip(0, 1).tolist(), reached[0, 1:].clip(0, 1).tolist()
    return Melee((0.0, *won), (0.0, *held), min(float(reached[0, 0]), 1), margin)


def _follow_rounds(reached: Chances, die: Die) -> None:
    """Passes each chance on to the strengths after a round, from the strongest attack down."""
    attack, defence = (size - 1 for size in reached.shape)
    # The sizes are rounded up, so that fights of about one size share their tables.
    by_attack, attack_wipes = _hit_tables(die, attack | 127, defence | 127)
    by_defence, defence_wipes = _hit_tables(die, defence | 127, attack | 127)
    strengths = np.arange(defence + 1)
    losses = strengths[1:, None] - strengths
    may_miss = int((by_defence[1:, 0] > NEGLIGIBLE).sum())
    possible, same = losses >= 0, np.eye(may_miss)
    for attackers in range(attack, 0, -1):
        (live,) = (reached[attackers, 1:] > NEGLIGIBLE).nonzero()
        if not live.size:
            continue
        # The defence's strengths that are worth following. One that can miss leads to weaker ones.
        least, most = int(live[0]) * int(live[0] >= may_miss), int(live[-1]) + 1
        rows, held = slice(least, most), slice(least + 1, most + 1)
        # For each of them, what one round leaves of it, and of the attack.
        defence_left = by_attack[attackers][losses[rows, : most + 1]] * possible[rows, : most + 1]
        defence_left[:, 0] = attack_wipes[attackers, held]
        attack_left = by_defence[held, attackers::-1].copy()
        attack_left[:, 0] = defence_wipes[held, attackers]
        rounds = reached[attackers, held].copy()
        if not least:
            # A round in which the defenders miss leads back to this row, any number of times.
            few = min(most, may_miss)
            again = attack_left[:few, -1:] * defence_left[:few, 1 : few + 1]
            if again.max(initial=0) > NEGLIGIBLE:
                rounds[:few] = np.linalg.solve(same[:few, :few] - again.T, rounds[:few])
        reached[: attackers + 1, : most + 1] += (attack_left.T * rounds) @ defence_left


@lru_cache(maxsize=4)
def _hit_tables(die: Die, dice: int, cap: int) -> tuple[Chances, Chances]:
    """The tables give the chance of just so many hits, and of at least so many, by dice."""
    one = np.array(scores(die, 1, _MOST_BY_ONE_DIE + 1)[:-1])
    exactly = np.zeros((dice + 1, cap + 1))
    exactly[0, 0] = 1
    for count in range(dice):
        exactly[count + 1] = np.convolve(exactly[count], one)[: cap + 1]
    exactly[exactly < NEGLIGIBLE**2] = 0  # Arithmetic on the very smallest floats is slow.
    return exactly, (1 - exactly.cumsum(axis=1) + exactly).clip(0)


def _sample_rounds(reached: Chances, die: Die) -> None:
    """Fights it out many times at once, always with the same dice."""
    dice, total = np.random.default_rng(0), reached[:, -1].sum()
    attack = dice.choice(len(reached), _SAMPLES, p=reached[:, -1] / total)
    strengths = np.array([attack, np.full(_SAMPLES, reached.shape[1] - 1)])
    reached[:, -1] = 0
    evenly = [1 / len(die.scores)] * len(die.scores)
    while (fighting := strengths.all(axis=0)).any():
        faces = dice.multinomial(strengths[:, fighting], evenly)
        hits = faces @ die.scores
        while die.extra and faces[..., -1].any():
            faces = dice.multinomial(faces[..., -1], evenly)
            hits += faces @ die.extra
        strengths[:, fighting] = np.maximum(strengths[:, fighting] - hits[::-1], 0)
    np.add.at(reached, tuple(strengths), total / _SAMPLES)
