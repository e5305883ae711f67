"""All the orders of some ships, in arrays that run through the ships one after another."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np

from game.model.scenario import Edge
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.helms import moves_of
from game.players.appraisal.move_arrays import Array, Moves, Poses, joined, poses_of
from game.players.appraisal.objectives import exits


class Options:
    """An *option* is one order for one ship. They are numbered through all the ships."""

    def __init__(self, table: Table, ships: list[Ship]) -> None:
        self.table = table
        self.ships = ships
        self.now = poses_of(ships)
        self.exits: list[tuple[Edge, ...]] = [exits(table, ship) for ship in ships]
        """The edges that each ship is making for."""

    @cached_property
    def moves(self) -> list[Moves]:
        return [moves_of(self.table, ship) for ship in self.ships]

    @cached_property
    def spans(self) -> list[slice]:
        """Slices out each ship's options. The first is to coast."""
        bounds = accumulate([len(moves.orders) for moves in self.moves], initial=0)
        return [slice(*pair) for pair in pairwise(bounds)]

    @cached_property
    def firsts(self) -> Array:
        return np.array([span.start for span in self.spans])

    @cached_property
    def owner(self) -> Array:
        """The ship that each option belongs to. Shape (options,)."""
        return np.arange(len(self.ships)).repeat([len(moves.orders) for moves in self.moves])

    def spread(self, by_ship: Sequence[object]) -> Array:
        """Gives each option its ship's value, or values. Shape (options,), or (values, options)."""
        values: Array = np.array(by_ship).T.take(self.owner, axis=-1)
        return values

    @cached_property
    def ends(self) -> Poses:
        """Where each option ends on the table. Shape (options,)."""
        return joined([moves.ends for moves in self.moves]).shifted(self.now.at[self.owner])

    @cached_property
    def follow_ups(self) -> Poses:
        """Where a few bold moves in the turn after would end. Shape (options, FOLLOW_UPS)."""
        poses = joined([moves.follow_ups() for moves in self.moves])
        return poses.shifted(self.now.at[self.owner, None])

    @cached_property
    def points(self) -> Array:
        """The points of each option's ship. Shape (options,)."""
        return self.spread([ship.points for ship in self.ships])

    def best(self, values: Array) -> Array:
        """Picks each ship's option of the highest value. Shape (ships,)."""
        return np.array([span.start + int(values[span].argmax()) for span in self.spans])
