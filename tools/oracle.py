"""The rules' dice in icepool, an independent calculator: the tests' oracle, and a benchmark."""

from functools import cache
from typing import Any

import icepool  # type: ignore[import-untyped]

from game.model.house_rules import BY_THE_BOOK
from game.rules.dice import Die, melee_die


def icepool_die(die: Die, depth: int = 20) -> Any:
    """Only a run of more than `depth` sixes is cut short."""
    extra: Any = icepool.Die([0])
    for _ in range(depth):
        extra = icepool.Die([*die.extra[:-1], extra + die.extra[-1]])
    return icepool.Die([*die.scores[:-1], extra + die.scores[-1]])


def icepool_melee(attack: int, defence: int, cap: int) -> Any:
    """B9, in exact fractions: a die of the two strengths that are left, each at most the cap."""
    die = icepool_die(melee_die(BY_THE_BOOK), max(attack, defence))

    @cache
    def hits(dice: int, most: int) -> Any:
        return (hits(dice - 1, most) + die).clip(0, most) if dice else icepool.Die([0])

    @cache
    def fight(attackers: int, defenders: int) -> Any:
        def after(scored: int, taken: int) -> Any:
            return (
                fight(attackers - taken, defenders - scored) if scored or taken else icepool.Reroll
            )

        if not (attackers and defenders):
            return icepool.Die([(min(attackers, cap), min(defenders, cap))])
        rolls = hits(attackers, defenders).simplify(), hits(defenders, attackers).simplify()
        return icepool.map(after, *rolls).simplify()

    return fight(attack, defence)
