"""One side's ships, as the helm sees them: their guns, their worth, and all their orders."""

from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np

from game.model.table import Table
from game.model.units import Ship
from game.players.computer.firepower import battery, softness
from game.players.computer.hazards import safety
from game.players.computer.move_arrays import Array, Moves, Poses, joined, moves_of, poses_of
from game.players.computer.objectives import box_worth, exits
from game.players.suggestions.worth import is_named, stake

_FIGHTING_BANDS = 24
_POINTS_A_HIT = 35
"""What a typical warship costs for each point of damage that it deals in a turn."""
_GUNS_SHARE = 0.6


class Squadron:
    """An *option* is one order for one ship. They are numbered through the whole squadron."""

    def __init__(self, table: Table, side: str) -> None:
        self.table = table
        self.side = side
        self.ships = table.active(Ship, side)
        self.now = poses_of(self.ships)
        self.guns = np.array([battery(table, ship) for ship in self.ships])
        """By ship, arc and band."""
        self.worth = np.array([box_worth(table, s) * softness(table, s) for s in self.ships])
        """By ship, what a point of damage aimed at it is worth to the enemy."""

    @cached_property
    def menace(self) -> Array:
        """By ship, how much more than its points say it matters, for the guns that it still has."""
        points = np.array([stake(self.table, ship) for ship in self.ships])
        guns = self.guns[:, (0, 1, 5), :_FIGHTING_BANDS].mean(axis=(1, 2)) * _POINTS_A_HIT
        for_more_than_guns = [
            bool(ship.design.hangars or ship.design.bays) or is_named(self.table, ship)
            for ship in self.ships
        ]
        menace: Array = np.where(
            for_more_than_guns, 1, 1 - _GUNS_SHARE + _GUNS_SHARE * guns / points
        )
        return menace

    @cached_property
    def named(self) -> Ship | None:
        """The first that an objective names."""
        return next((ship for ship in self.ships if is_named(self.table, ship)), None)

    @cached_property
    def obvious(self) -> Array:
        """By ship, an option: to coast or, if it is running for an edge, to run its hardest."""
        options = self.firsts.copy()
        for index, ship in enumerate(self.ships):
            if exits(self.table, ship):
                options[index] += safety(self.table, ship, self.moves[index]).argmax()
        return options

    @cached_property
    def expected(self) -> Poses:
        """By ship, after the obvious move."""
        if any(exits(self.table, ship) for ship in self.ships):
            return self.ends.pick(self.obvious)
        return self.now._replace(at=self.now.ahead(1))

    @cached_property
    def moves(self) -> list[Moves]:
        return [moves_of(self.table, ship) for ship in self.ships]

    @cached_property
    def spans(self) -> list[slice]:
        """Each ship's options. The first is to coast."""
        bounds = accumulate((len(moves.orders) for moves in self.moves), initial=0)
        return [slice(*pair) for pair in pairwise(bounds)]

    @cached_property
    def firsts(self) -> Array:
        return np.array([span.start for span in self.spans])

    @cached_property
    def owner(self) -> Array:
        """By option, the ship."""
        return np.arange(len(self.ships)).repeat([len(moves.orders) for moves in self.moves])

    @cached_property
    def ends(self) -> Poses:
        """By option."""
        poses = joined([moves.ends for moves in self.moves])
        return poses._replace(at=poses.at + self.now.at[self.owner])

    @cached_property
    def follow_ups(self) -> Poses:
        """By option and follow-up."""
        poses = joined([moves.follow_ups for moves in self.moves])
        return poses._replace(at=poses.at + self.now.at[self.owner, None])

    @cached_property
    def points(self) -> Array:
        """By option, its ship's."""
        points: Array = np.array([ship.points for ship in self.ships])[self.owner]
        return points

    def best(self, values: Array) -> Array:
        """By ship, its option of the highest value."""
        return np.array([span.start + values[span].argmax() for span in self.spans])
