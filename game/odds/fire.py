"""What gunfire does on average."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce

from game.model.table import Table
from game.model.units import Gunship, Ship
from game.odds.spreads import Spread, added, certain, mean, scores
from game.rules.armoury import PATTERNS, Effect
from game.rules.capability import shield_room, weakened
from game.rules.dice import D6, Die
from game.rules.targeting import Shot


@cache
def mean_score(die: Die) -> float:
    """Each 6 earns an extra die, so there is a fifth of one for each die rolled."""
    return sum(die.scores) / len(die.scores) + sum(die.extra) / 6 / 5


def expected_damage(table: Table, unit: Gunship, shot: Shot) -> float:
    """What one shot scores, before Shields. For what gets through, see `damage_through`."""
    hits = shot.dice * mean_score(shot.die)
    if shot.effect is not Effect.TORPEDO:
        return hits
    return hits * sum(weakened(table, unit, shot.weapon, face) for face in D6.scores) / 6


def damage_through(table: Table, target: Gunship, fire: Sequence[tuple[Gunship, Shot]]) -> float:
    """The mean damage to armour and hull of all this fire together, which shares the Shields."""
    scored = sum(expected_damage(table, unit, shot) for unit, shot in fire)
    if not (room := shield_room(table, target) if isinstance(target, Ship) else 0):
        return scored
    screened = (
        stoppable(shot.die, shot.dice, room)
        for unit, shot in fire
        if PATTERNS[unit.design.mounts[shot.weapon].kind].screened
    )
    return scored - mean_stopped(screened, room)


def stoppable(die: Die, dice: int, room: int) -> Spread:
    """The damage of some beam dice that Shields can stop: not that of the extra dice (S5)."""
    return scores(Die(die.scores), dice, room)


def mean_stopped(damage: Iterable[Spread], room: int) -> float:
    """By Shields with room for so many distortions, which is the cap of each spread."""
    return mean(reduce(added, damage, certain(0, room)))
