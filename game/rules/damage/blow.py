"""Damage on its way to a target, sorted by what can stop it (D1, S5, W2)."""

import math

from game.model.data import Data
from game.model.events import Roll


class Blow(Data, frozen=True):
    screened: int = 0
    """Shields stop these points first, and then armour (S5)."""
    armoured: int = 0
    """Only armour stops these."""
    piercing: int = 0
    """These go straight to the hull."""

    @property
    def total(self) -> int:
        return self.screened + self.armoured + self.piercing


def beam_blow(roll: Roll, screened: bool) -> Blow:
    """The damage of some beam dice. That of the extra dice skips armour (W2)."""
    first = sum(roll.scores[: len(roll.scores) - roll.extras])
    extra = roll.total - first
    return Blow(screened=first, piercing=extra) if screened else Blow(0, first, extra)


def warhead_blow(*hits: int) -> Blow:
    """The damage of some warheads. Half of each, rounded up, goes on armour (D1)."""
    armoured = sum(math.ceil(damage / 2) for damage in hits)
    return Blow(armoured=armoured, piercing=sum(hits) - armoured)
