"""The exact outcome of a boarding combat (B9)."""

import math
from functools import lru_cache

lazy import numpy as np
lazy from numpy.typing import NDArray

from game.model.data import Data
from game.odds.spreads import NEGLIGIBLE, Spread, scores
from game.rules.dice import Die

type Chances = NDArray[np.float64]

_MOST_BY_ONE_DIE = 30
"""More hits than this would take a negligible run of sixes."""


class Melee(Data, frozen=True):
    attackers_left: Spread
    """The chance that the attacker wins with each strength left. That of 0 is 0."""
    defenders_left: Spread
    nobody: float

    @property
    def attacker(self) -> float:
        return min(1.0, math.fsum(self.attackers_left))

    @property
    def defender(self) -> float:
        return min(1.0, math.fsum(self.defenders_left))


@lru_cache(maxsize=4096)
def melee_odds(attack: int, defence: int, die: Die) -> Melee:
    """Follows the chance of reaching each pair of strengths, from the strongest attack down."""
    by_attack, attack_wipes = _hit_tables(die, attack, defence)
    by_defence, defence_wipes = _hit_tables(die, defence, attack)
    reached = np.zeros((attack + 1, defence + 1))
    reached[attack, defence] = 1
    strengths = np.arange(defence + 1)
    losses = strengths[1:, None] - strengths
    may_miss = int((by_defence[1:, 0] > NEGLIGIBLE).sum())
    possible, same = losses >= 0, np.eye(may_miss)
    for attackers in range(attack, 0, -1):
        (live,) = (reached[attackers, 1:] > NEGLIGIBLE).nonzero()
        if not live.size:
            continue
        most = int(live[-1]) + 1
        # For each strength of the defence from 1, what one round leaves of it, and of the attack.
        defence_left = by_attack[attackers][losses[:most, : most + 1]] * possible[:most, : most + 1]
        defence_left[:, 0] = attack_wipes[attackers, 1 : most + 1]
        attack_left = by_defence[1 : most + 1, attackers::-1].copy()
        attack_left[:, 0] = defence_wipes[1 : most + 1, attackers]
        # A round in which the defenders miss leads back to this row, any number of times.
        few = min(most, may_miss)
        again = attack_left[:few, -1:] * defence_left[:few, 1 : few + 1]
        rounds = reached[attackers, 1 : most + 1].copy()
        rounds[:few] = np.linalg.solve(same[:few, :few] - again.T, rounds[:few])
        reached[: attackers + 1, : most + 1] += (attack_left.T * rounds) @ defence_left
    ends = reached.clip(0, 1)
    return Melee((0.0, *ends[1:, 0].tolist()), (0.0, *ends[0, 1:].tolist()), float(ends[0, 0]))


def _hit_tables(die: Die, dice: int, cap: int) -> tuple[Chances, Chances]:
    """The tables give the chance of just so many hits, and of at least so many, by dice."""
    one = np.array(scores(die, 1, _MOST_BY_ONE_DIE + 1)[:-1])
    exactly = np.zeros((dice + 1, cap + 1))
    exactly[0, 0] = 1
    for count in range(dice):
        exactly[count + 1] = np.convolve(exactly[count], one)[: cap + 1]
    exactly[exactly < NEGLIGIBLE**2] = 0  # Arithmetic on the very smallest floats is slow.
    return exactly, (1 - exactly.cumsum(axis=1) + exactly).clip(0)
