"""What gunfire does on average."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce

from game.model.table import Table
from game.model.units import Gunship, Ship
from game.odds.impacts import blows_per_die
from game.odds.spreads import Spread, added, certain, mean, scores
from game.rules.capability import shield_room
from game.rules.dice import Die
from game.rules.weapons.rule import Shot


@cache
def mean_score(die: Die) -> float:
    """Each 6 earns an extra die, so there is a fifth of one for each die rolled."""
    return sum(die.scores) / len(die.scores) + sum(die.extra) / 6 / 5


def expected_damage(shot: Shot) -> float:
    """What one shot scores, before Shields. For what gets through, see `damage_through`."""
    return shot.dice * sum(blow.total * chance for blow, chance in blows_per_die(shot).items())


def damage_through(table: Table, target: Gunship, shots: Sequence[Shot]) -> float:
    """The mean damage to armour and hull of all these shots together, which share the Shields."""
    scored = sum(map(expected_damage, shots))
    if not (room := shield_room(table, target) if isinstance(target, Ship) else 0):
        return scored
    return scored - mean_stopped((_screened(shot, room) for shot in shots), room)


def _screened(shot: Shot, room: int) -> Spread:
    """The part of a shot's damage that Shields with so much room could stop (S5)."""
    one_die = [0.0] * (room + 1)
    for blow, chance in blows_per_die(shot).items():
        one_die[min(blow.screened, room)] += chance
    return reduce(added, [tuple(one_die)] * shot.dice, certain(0, room))


def stoppable(die: Die, dice: int, room: int) -> Spread:
    """The damage of some beam dice that Shields can stop: not that of the extra dice (S5)."""
    return scores(Die(die.scores), dice, room)


def mean_stopped(damage: Iterable[Spread], room: int) -> float:
    """By Shields with room for so many distortions, which is the cap of each spread."""
    return mean(reduce(added, damage, certain(0, room)))
