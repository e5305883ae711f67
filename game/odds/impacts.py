"""All that a weapon's dice can come to, found by calling its rule with each face in turn."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from msgspec.structs import replace

from game.model.events import Roll
from game.model.table import Table
from game.model.units import Group, Ship
from game.rules.craft.fighter_types import die_against_ship, has_torpedoes
from game.rules.damage.blow import Blow
from game.rules.dice import Dice, Die, Roller, rolled
from game.rules.engagement.strikes import strike_blow
from game.rules.targeting import screens_against
from game.rules.weapons.armoury import gun_rule
from game.rules.weapons.graser import Graser, with_hit
from game.rules.weapons.rule import Shot

_UNSEEN = 1e-12
"""A run of sixes that is less likely than this is left out."""
_UNSEEN_GRASER = 1e-8
"""A graser's long runs have far more results, and each is slow to follow through armour.

One that is less likely than this to go on is taken to end where it is.
"""


@dataclass(frozen=True, eq=False)
class Blows:
    """All that one die can do. Dice that do the same are one object, which is quick to look up."""

    chances: Mapping[Blow, float]
    mean: float


class _NeedsAnotherFace(Exception):  # noqa: N818
    def __init__(self, sides: int) -> None:
        self.sides = sides


def outcomes[T: Hashable](resolve: Callable[[Roller], T]) -> dict[T, float]:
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


@lru_cache(maxsize=4096)
def blows_by_die(shot: Shot) -> tuple[Blows, ...]:
    """What each of a shot's dice can do. They are independent."""
    return tuple(
        blows
        for handful in shot.handfuls()
        for blows in [_gun_die(replace(handful, weapon="", dice=1))] * handful.dice
    )


def strike_die(table: Table, group: Group, ship: Ship) -> Blows:
    """What each fighter of a group can do to a ship (F3)."""
    return _strike_die(
        die_against_ship(group, screens_against(table, group.at, ship)), has_torpedoes(group)
    )


@cache
def hazard_die(die: Die, blow: Callable[[Roll], Blow]) -> Blows:
    """What each die that terrain rolls can do to a ship (N4, N5)."""
    return _blows(*outcomes(lambda roll: blow(roll(die, 1))).items())


@lru_cache(maxsize=1024)
def _gun_die(shot: Shot) -> Blows:
    if isinstance(gun := gun_rule(shot.mount), Graser):
        return _graser_die(shot.die, gun.damage)
    return _blows(*outcomes(lambda roll: gun.impact(shot, roll).blow).items())


@cache
def _graser_die(to_hit: Die, damage: Die) -> Blows:
    """Adds its hits one at a time, since their dice can fall in too many ways to try each (W9)."""
    hits = outcomes(lambda roll: roll(to_hit, 1).total)
    one_hit = outcomes(lambda roll: roll(damage, 1).total)
    chances: dict[Blow, float] = defaultdict(float)
    so_far = {Blow(): 1.0}
    for count in range(max(hits) + 1):
        further = math.fsum(chance for total, chance in hits.items() if total > count)
        with_one_more: dict[Blow, float] = defaultdict(float)
        for blow, chance in so_far.items():
            chances[blow] += chance * hits.get(count, 0)
            if chance * further > _UNSEEN_GRASER:
                for points, share in one_hit.items():
                    with_one_more[with_hit(blow, points)] += chance * share
            else:
                chances[blow] += chance * further
        so_far = with_one_more
    return _blows(*((blow, chance) for blow, chance in chances.items() if chance))


@cache
def _strike_die(die: Die, torpedoes: bool) -> Blows:
    return _blows(*outcomes(lambda roll: strike_blow(roll(die, 1), torpedoes)).items())


@cache
def _blows(*chances: tuple[Blow, float]) -> Blows:
    return Blows(dict(chances), math.fsum(blow.total * chance for blow, chance in chances))


def _roller(faces: tuple[int, ...]) -> Roller:
    dice = Dice(0, fixed=faces)

    def roll(die: Die, count: int) -> Roll:
        nonlocal dice
        result, dice = rolled(dice, die, count, turn=0)
        if dice.count > len(faces):
            raise _NeedsAnotherFace(len(die.scores))
        return result

    return roll
