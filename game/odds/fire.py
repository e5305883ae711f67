"""What gunfire does on average."""

from functools import cache

from game.model.table import Table
from game.model.units import Gunship
from game.rules.armoury import Effect
from game.rules.capability import weakened
from game.rules.dice import D6, Die
from game.rules.targeting import Shot


@cache
def mean_score(die: Die) -> float:
    """Each 6 earns an extra die, so there is a fifth of one for each die rolled."""
    return sum(die.scores) / len(die.scores) + sum(die.extra) / 6 / 5


def expected_damage(table: Table, unit: Gunship, shot: Shot) -> float:
    """Before shields and armour."""
    hits = shot.dice * mean_score(shot.die)
    if shot.effect is not Effect.TORPEDO:
        return hits
    return hits * sum(weakened(table, unit, shot.weapon, face) for face in D6.scores) / 6
