"""Damage on its way to a target, sorted by what can stop it (D1, S5, W2, A8)."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.model.data import Data
from game.model.events import Roll


class Blow(Data, frozen=True):
    """One hit, and any that follow it from the same roll."""

    screened: int = 0
    """Shields stop these points first, and then armour (S5)."""
    armoured: int = 0
    """Only armour stops these."""
    deeper: tuple[int, ...] = ()
    """These start one layer of armour deeper, two layers deeper and so on (A8)."""
    piercing: int = 0
    """These take one box from each layer, and the rest from the hull (A8)."""
    direct: int = 0
    """These go straight to the hull."""
    more: tuple[Blow, ...] = ()
    """These hits land afterwards, each on the layers that the one before has left."""

    @property
    def hits(self) -> tuple[Blow, ...]:
        """Each of its hits by itself."""
        return replace(self, more=()), *self.more

    @property
    def total(self) -> int:
        points = 0
        for hit in (self, *self.more):
            points += hit.screened + hit.armoured + sum(hit.deeper) + hit.piercing + hit.direct
        return points


def in_turn(hits: Sequence[Blow]) -> Blow:
    """Some single hits, one after another."""
    return replace(hits[0], more=tuple(hits[1:])) if hits else Blow()


def beam_blow(roll: Roll, screened: bool) -> Blow:
    """The damage of some beam dice. Each extra die starts a layer deeper than its 6 (W2, A8)."""
    count = len(roll.scores) - roll.extras
    chains = [[score] for score in roll.scores[:count]]
    owners = chains.copy()  # The chain of each die. Extra dice are in the order of their sixes.
    for index, face in enumerate(roll.faces if roll.extras else ()):
        if face == 6 and len(owners) < len(roll.scores):
            owners[index].append(roll.scores[len(owners)])
            owners.append(owners[index])
    return in_turn(
        [
            Blow(first * screened, first * (not screened), tuple(extras))
            for first, *extras in chains
            if first or extras
        ]
    )


def warhead_blow(*hits: int) -> Blow:
    """The damage of some warheads. Half of each, rounded up, goes on the outer layer (D1, A8)."""
    return in_turn([Blow(0, math.ceil(damage / 2), (damage // 2,)) for damage in hits if damage])
