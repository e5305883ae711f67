"""The exact chances that some dice cripple a ship and destroy it, through Shields and armour."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple

from game.model.table import Table
from game.model.units import Ship
from game.odds.fire import sightings
from game.odds.impacts import Blows, blows_by_die
from game.rules.damage.armour import Cover, cover_after, in_two
from game.rules.damage.attack import cover_of
from game.rules.damage.blow import Blow
from game.rules.damage.hull import boxes_to_disable
from game.rules.targeting import in_handfuls
from game.rules.weapons.rule import Shot

_UNSEEN = 1e-12
"""A result that is less likely than this is left out."""
_MEAN = attrgetter("mean")
_MOST_SINGLY = 100
"""More dice than this are always halved, so that the recursion stays shallow."""


class Harm(NamedTuple):
    boxes: float
    """The mean of the armour and hull boxes lost. Damage past the last box does not count."""
    cripple: float
    """The chance that it is left with half its hull gone, or worse (S6, V3)."""
    kill: float


_Results = dict[Cover, dict[int, float]]
"""The chance of each result, by the cover that is left and then by hull lost, likeliest first."""


def harm_of_shots(table: Table, ship: Ship, shots: Sequence[Shot]) -> Harm:
    """What one ship's shots do, counting the chance that it loses its target in dust (N4)."""
    if len(cases := sightings(shots)) == 1:
        return harm(table, ship, _dice_of(ship, shots))
    each = (
        [chance * x for x in harm(table, ship, _dice_of(ship, fired))] for fired, chance in cases
    )
    return Harm(*map(sum, zip(*each, strict=True)))


def _dice_of(ship: Ship, shots: Sequence[Shot]) -> list[Blows]:
    rolled = [*handful for handful in in_handfuls(shots)] if ship.outer_armour else shots
    return [*blows_by_die(shot) for shot in rolled]


def harm(table: Table, ship: Ship, dice: Iterable[Blows]) -> Harm:
    """What these dice do together, if no system fails before the last of them is in (D2).

    Their order matters only to layers of armour (A8). Otherwise they are sorted, to share sums.
    """
    left, to_cripple = ship.hull - ship.hull_lost, max(0, boxes_to_disable(ship))
    in_order = dice if ship.outer_armour else sorted(dice, key=_MEAN)
    armour, hull = _losses(cover_of(table, ship), tuple(in_order))
    return Harm(
        armour + math.fsum(hull[1 : left + 1]),
        math.fsum(hull[to_cripple : to_cripple + 1]),
        math.fsum(hull[left : left + 1]),
    )


@lru_cache(maxsize=4096)
def _losses(cover: Cover, dice: tuple[Blows, ...]) -> tuple[float, list[float]]:
    """The mean armour lost, and the chance of losing at least each number of hull boxes."""
    results = _results(cover, dice) if dice else {cover: {0: 1.0}}
    armour, at_least = 0.0, [0.0] * (1 + max(max(losses) for losses in results.values()))
    for after, losses in results.items():
        for lost, chance in losses.items():
            armour += chance * (sum(cover.layers) - sum(after.layers))
            at_least[lost] += chance
    for lost in reversed(range(len(at_least) - 1)):
        at_least[lost] += at_least[lost + 1]
    return armour, at_least


@lru_cache(maxsize=4096)
def _results(cover: Cover, dice: tuple[Blows, ...]) -> _Results:
    if len(dice) == 1:
        return _results_of_one(cover, dice[0])
    # Layers can be left in so many ways that it is quicker to add one die at a time.
    singly = len(cover.layers) > 2 and len(dice) < _MOST_SINGLY
    half = len(dice) - 1 if singly else len(dice) // 2
    results: _Results = defaultdict(lambda: defaultdict(float))
    for between, firsts in _results(cover, dice[:half]).items():
        likeliest = next(iter(firsts.values()))
        for after, seconds in _results(between, dice[half:]).items():
            losses = results[after]
            for second, share in seconds.items():
                if likeliest * share <= _UNSEEN:
                    break
                for first, chance in firsts.items():
                    if (both := chance * share) <= _UNSEEN:
                        break
                    losses[first + second] += both
    return _likeliest_first(results)


def _results_of_one(cover: Cover, die: Blows) -> _Results:
    by_total: _Results = defaultdict(lambda: defaultdict(float))
    for first, seconds in _halves(die).items():
        between = _cover_after(cover, first)
        for second, total, chance in seconds:
            by_total[_cover_after(between, second)][total] += chance
    results = {}
    for after, totals in by_total.items():
        stopped = cover.shields - after.shields + sum(cover.layers) - sum(after.layers)
        results[after] = {total - stopped: chance for total, chance in totals.items()}
    return _likeliest_first(results)


def _likeliest_first(results: _Results) -> _Results:
    return {
        after: dict(sorted(losses.items(), key=itemgetter(1), reverse=True))
        for after, losses in results.items()
        if losses
    }


@cache
def _halves(die: Blows) -> dict[Blow, list[tuple[Blow, int, float]]]:
    """Under each first half of a blow: the second half, the whole blow's points, and its chance."""
    halves = defaultdict(list)
    for blow, chance in die.chances.items():
        first, second = in_two(blow)
        halves[first].append((second, blow.total, chance))
    return halves


_cover_after = lru_cache(maxsize=32768)(cover_after)
