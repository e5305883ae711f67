"""Spreads: the chance of each whole number from 0, worked out from the rules' own dice."""

import math
from collections.abc import Callable
from functools import lru_cache, reduce
from itertools import product
from operator import mul

from game.rules.dice import D6, Die

Spread = tuple[float, ...]
"""Entry n is the chance of n. In a spread with a cap, the last is for the cap or more."""

NEGLIGIBLE = 1e-18
"""A chance too small to change the last digit of any that is shown."""
DEVIATIONS = 1.96
"""A margin holds 95 times in 100."""


def margin_of(samples: int) -> float:
    """The margin is that of an even chance, where it is widest."""
    return DEVIATIONS / 2 / math.sqrt(samples)


def certain(number: int, cap: int) -> Spread:
    return tuple(float(each == min(number, cap)) for each in range(cap + 1))


def capped(spread: Spread, cap: int) -> Spread:
    """The same chances, as a spread with this cap."""
    return _capped([*spread, *[0.0] * cap][:cap])


def mean(spread: Spread) -> float:
    return math.fsum(number * chance for number, chance in enumerate(spread))


@lru_cache(maxsize=1024)
def added(first: Spread, second: Spread) -> Spread:
    """The sum of two independent numbers that have the same cap."""
    return _capped(
        [
            math.fsum(map(mul, first, second[total::-1], strict=False))
            for total in range(len(first) - 1)
        ]
    )


@lru_cache(maxsize=4096)
def scores(die: Die, count: int, cap: int) -> Spread:
    """The total of a handful of dice, with all the extra dice that their sixes earn."""
    if count < 2:
        return _one_die(die, cap) if count else certain(0, cap)
    return added(scores(die, count // 2, cap), scores(die, count - count // 2, cap))


@lru_cache(maxsize=1024)
def scores_less(die: Die, count: int, against: Die, against_count: int, cap: int) -> Spread:
    """Takes one handful's total from another's, and never goes below 0."""
    if not against_count:
        return scores(die, count, cap)
    depth = 3 * against_count + 45  # To pass this takes a negligible run of sixes.
    taken, scored = scores(against, against_count, depth), scores(die, count, cap + depth + 1)
    at_most = [
        math.fsum(chance * math.fsum(scored[: net + off + 1]) for off, chance in enumerate(taken))
        for net in range(cap)
    ]
    return _capped([upto - below for below, upto in zip([0.0, *at_most], at_most, strict=False)])


@lru_cache(maxsize=4096)
def chance_to_beat(number: int, dice: int, score: Callable[[int, int], int]) -> float:
    """The chance that some d6 score more than a number. `score` joins each die to those before."""
    if number >= reduce(score, [max(D6.scores)] * dice, 0):
        return 0.0
    short = {0: 1.0}  # This holds the chance of each score so far that does not beat the number.
    for _ in range(dice):
        before, short = short, {}
        for (so_far, chance), face in product(before.items(), D6.scores):
            if (joined := score(so_far, face)) <= number:
                short[joined] = short.get(joined, 0) + chance / len(D6.scores)
    return max(0.0, 1 - math.fsum(short.values()))


def _one_die(die: Die, cap: int) -> Spread:
    def rolled(faces: tuple[int, ...], after_a_six: list[float], total: int) -> float:
        if not die.extra:
            return faces.count(total) / len(faces)
        rest = total - faces[-1]
        return (faces[:-1].count(total) + (after_a_six[rest] if rest >= 0 else 0)) / len(faces)

    extra: list[float] = []
    for total in range(cap if die.extra else 0):
        extra.append(rolled(die.extra, extra, total))
    return _capped([rolled(die.scores, extra, total) for total in range(cap)])


def _capped(below: list[float]) -> Spread:
    return (*below, max(0.0, 1 - math.fsum(below)))
