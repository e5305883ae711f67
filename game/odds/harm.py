"""The exact chances that some dice cripple a ship and destroy it, through Shields and armour."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.model.table import Table
from game.model.units import Ship
from game.odds.fire import sightings
from game.odds.impacts import Blows, blows_by_die
from game.rules.capability import shield_room
from game.rules.damage.attack import struck_ship
from game.rules.damage.hull import is_disabled
from game.rules.targeting import in_handfuls
from game.rules.weapons.rule import Shot

_UNSEEN = 1e-12
"""A result that is less likely than this is left out."""
_MOST_SINGLY = 100
"""More dice than this are always halved, so that the recursion stays shallow."""
_ENDLESS_HULL = 500
"""No one die takes so many boxes."""


class Harm(NamedTuple):
    boxes: float
    """The mean of the armour and hull boxes lost. Damage past the last box does not count."""
    cripple: float
    """The chance that it is left with half its hull gone, or worse (S6, V3)."""
    kill: float


@dataclass(frozen=True)
class _Cover:
    """What stands between a blow and the hull. Ships with the same cover share their sums."""

    shields: int
    layers: tuple[int, ...]
    table: Table = field(compare=False)
    ship: Ship = field(compare=False)


_Results = dict[_Cover, dict[int, float]]
"""The chance of each result, by the cover that is left and then by the hull boxes lost."""


def harm_of_shots(table: Table, ship: Ship, shots: Sequence[Shot]) -> Harm:
    """What one ship's shots do, counting the chance that it loses its target in dust (N4)."""
    total = Harm(0, 0, 0)
    for fired, chance in sightings(shots):
        rolled = [*handful for handful in in_handfuls(fired)] if ship.outer_armour else fired
        done = harm(table, ship, (die for shot in rolled for die in blows_by_die(shot)))
        total = Harm(*(so_far + chance * more for so_far, more in zip(total, done, strict=True)))
    return total


def harm(table: Table, ship: Ship, dice: Iterable[Blows]) -> Harm:
    """What these dice do together, if no system fails before the last of them is in (D2).

    Their order matters only to layers of armour (A8). Otherwise they are sorted, to share sums.
    """
    left = ship.hull - ship.hull_lost
    to_cripple = 0 if is_disabled(ship) else _boxes_to_cripple(ship)
    in_order = dice if ship.outer_armour else sorted(dice, key=attrgetter("mean"))
    armour, hull = _losses(_cover(table, ship), tuple(in_order))
    return Harm(
        armour + math.fsum(hull[1 : left + 1]),
        math.fsum(hull[to_cripple : to_cripple + 1]),
        math.fsum(hull[left : left + 1]),
    )


def _boxes_to_cripple(ship: Ship) -> int:
    lost = range(ship.hull_lost, ship.hull)
    return bisect_left(lost, True, key=lambda boxes: is_disabled(replace(ship, hull_lost=boxes)))


def _cover(table: Table, ship: Ship) -> _Cover:
    return _Cover(shield_room(table, ship), ship.layers, table, ship)


@lru_cache(maxsize=4096)
def _losses(cover: _Cover, dice: tuple[Blows, ...]) -> tuple[float, list[float]]:
    """The mean armour lost, and the chance of losing at least each number of hull boxes."""
    results = _results(cover, dice) if dice else {cover: {0: 1.0}}
    armour, at_least = 0.0, [0.0] * (1 + max(max(losses) for losses in results.values()))
    for after, losses in results.items():
        for lost, chance in losses.items():
            armour += chance * (cover.ship.armour - after.ship.armour)
            at_least[lost] += chance
    for lost in reversed(range(len(at_least) - 1)):
        at_least[lost] += at_least[lost + 1]
    return armour, at_least


@lru_cache(maxsize=4096)
def _results(cover: _Cover, dice: tuple[Blows, ...]) -> _Results:
    results: _Results = defaultdict(lambda: defaultdict(float))
    # Layers can be left in so many ways that it is quicker to add one die at a time.
    singly = len(cover.layers) > 2 and len(dice) < _MOST_SINGLY
    if half := len(dice) - 1 if singly else len(dice) // 2:
        for between, firsts in _results(cover, dice[:half]).items():
            for after, seconds in _results(between, dice[half:]).items():
                losses = results[after]
                for first, chance in firsts.items():
                    for second, share in seconds.items():
                        if chance * share > _UNSEEN:
                            losses[first + second] += chance * share
    else:
        whole = replace(cover.ship, hull=_ENDLESS_HULL, hull_lost=0)
        for blow, chance in dice[0].chances.items():
            ship, _ = struck_ship(cover.table, whole, blow)
            results[_cover(cover.table, ship)][ship.hull_lost] += chance
    return {after: losses for after, losses in results.items() if losses}
