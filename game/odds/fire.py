"""What gunfire does on average."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, reduce

from game.model.table import Table
from game.model.units import Gunship, Ship
from game.odds.impacts import Blows, blows_by_die
from game.odds.spreads import Spread, added, certain, mean, scores
from game.rules.capability import shield_room
from game.rules.dice import Die
from game.rules.terrain.dust import SIGHTING
from game.rules.weapons.rule import Shot


@cache
def mean_score(die: Die) -> float:
    """Each 6 earns an extra die, so there is a fifth of one for each die rolled."""
    return sum(die.scores) / len(die.scores) + sum(die.extra) / 6 / 5


@lru_cache(maxsize=4096)
def expected_damage(shot: Shot) -> float:
    """What a shot scores once fired, before Shields. `damage_through` counts those, and dust."""
    return math.fsum(die.mean for die in blows_by_die(shot))


def sightings(shots: Sequence[Shot]) -> list[tuple[Sequence[Shot], float]]:
    """The shots that are fired, with the chance of that. One roll serves all those in dust (N4)."""
    clear = [shot for shot in shots if not shot.obscured]
    if len(clear) == len(shots):
        return [(shots, 1.0)]
    found = mean_score(SIGHTING)
    return [(shots, found), (clear, 1 - found)]


def damage_through(table: Table, target: Gunship, shots: Sequence[Shot]) -> float:
    """The mean damage to armour and hull of all these shots together, which share the Shields."""
    return sum(chance * _through(table, target, fired) for fired, chance in sightings(shots))


def _through(table: Table, target: Gunship, shots: Sequence[Shot]) -> float:
    scored = sum(map(expected_damage, shots))
    if not (room := shield_room(table, target) if isinstance(target, Ship) else 0):
        return scored
    dice = (die for shot in shots for die in blows_by_die(shot))
    return scored - mean_stopped((_screened(die, room) for die in dice), room)


def _screened(die: Blows, room: int) -> Spread:
    """The part of one die's damage that Shields with so much room could stop (S5)."""
    spread = [0.0] * (room + 1)
    for blow, chance in die.chances.items():
        spread[min(blow.screened, room)] += chance
    return tuple(spread)


def stoppable(die: Die, dice: int, room: int) -> Spread:
    """The damage of some beam dice that Shields can stop: not that of the extra dice (S5)."""
    return scores(Die(die.scores), dice, room)


def mean_stopped(damage: Iterable[Spread], room: int) -> float:
    """Shields have room for so many distortions, which is the cap of each spread."""
    return mean(reduce(added, damage, certain(0, room)))
