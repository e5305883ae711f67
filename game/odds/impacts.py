"""All that a weapon's dice can come to, found by calling its rule with each face in turn."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from game.model.events import Roll
from game.rules.damage.blow import Blow
from game.rules.dice import Dice, Die, Roller, rolled
from game.rules.weapons.armoury import gun_rule
from game.rules.weapons.rule import Shot

T = TypeVar("T", bound=Hashable)

_UNSEEN = 1e-12
"""A run of sixes that is less likely than this is left out."""


class _NeedsAnotherFace(Exception):  # noqa: N818
    def __init__(self, sides: int) -> None:
        self.sides = sides


def outcomes(resolve: Callable[[Roller], T]) -> dict[T, float]:
    """The chance of each result of a rule that rolls a few dice."""
    chances: dict[T, float] = defaultdict(float)
    untried: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
    while untried:
        faces, chance = untried.pop()
        try:
            chances[resolve(_roller(faces))] += chance
        except _NeedsAnotherFace as more:
            if (each := chance / more.sides) > _UNSEEN:
                untried += [((*faces, face), each) for face in range(1, more.sides + 1)]
    return dict(chances)


def blows_by_die(shot: Shot) -> list[Mapping[Blow, float]]:
    """For each of a shot's dice, which are independent, the chance of each blow."""
    return [
        blows
        for handful in shot.handfuls()
        for blows in [_blows(replace(handful, weapon="", dice=1))] * handful.dice
    ]


@lru_cache(maxsize=1024)
def _blows(shot: Shot) -> Mapping[Blow, float]:
    return outcomes(lambda roll: gun_rule(shot.mount).impact(shot, roll).blow)


def _roller(faces: tuple[int, ...]) -> Roller:
    dice = Dice(0, fixed=faces)

    def roll(die: Die, count: int) -> Roll:
        nonlocal dice
        result, dice = rolled(dice, die, count, turn=0)
        if dice.count > len(faces):
            raise _NeedsAnotherFace(len(die.scores))
        return result

    return roll
