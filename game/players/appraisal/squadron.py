"""One side's ships, as the helm sees them: their guns, their worth, and all their orders."""

from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np

from game.model.data import kept_for_last
from game.model.orders import COAST
from game.model.scenario import Edge
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.firepower import Battery, battery_of
from game.players.appraisal.hazards import safety
from game.players.appraisal.helms import moves_of
from game.players.appraisal.move_arrays import Array, Moves, Poses, joined, poses_of
from game.players.appraisal.objectives import box_worth, exits
from game.players.appraisal.worth import stake
from game.rules.capability import screens
from game.rules.objectives import is_named
from game.rules.orders import after_order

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
        self.worth = np.array([box_worth(table, ship) for ship in self.ships])
        """The points that a point of damage to each ship is worth to the enemy. Shape (ships,)."""

    def guns_against(self, level: int) -> Array:
        """The mean damage to a ship with this level of screens. Shape (ships, 6 arcs, BANDS)."""
        return np.array([battery.against(level) for battery in self.batteries])

    @cached_property
    def round_the_bow(self) -> Array:
        """Each battery's table of that name. Shape (ships, levels, 7 arcs, BANDS)."""
        return np.array([battery.round_the_bow for battery in self.batteries])

    @cached_property
    def batteries(self) -> list[Battery]:
        """Under `aft_fire` they are as coasting leaves them, with A open (W1)."""
        table, ships = self.table, self.ships
        if table.house_rules.aft_fire:
            ships = [after_order(table, ship, COAST) for ship in ships]
        return [battery_of(table, ship) for ship in ships]

    @cached_property
    def screens(self) -> Array:
        """The level of each ship's screens. Shape (ships,)."""
        return np.array([screens(self.table, ship) for ship in self.ships])

    @cached_property
    def shut_aft(self) -> Array | None:
        """Whether each option shuts an A arc that `aft_fire` would open (W1). Shape (options,)."""
        if not self.table.house_rules.aft_fire:
            return None
        return np.array(
            [
                not after_order(self.table, ship, order).may_fire_aft
                for ship, moves in zip(self.ships, self.moves, strict=True)
                for order in moves.orders
            ]
        )

    @cached_property
    def menace(self) -> Array:
        """How much more than its points each ship matters, for its guns. Shape (ships,)."""
        points = np.array([stake(self.table, ship) for ship in self.ships])
        ahead = self.guns_against(0)[:, (0, 1, 5), :_FIGHTING_BANDS]
        guns = ahead.mean(axis=(1, 2)) * _POINTS_A_HIT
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
        """The first ship that an objective names."""
        return next((ship for ship in self.ships if is_named(self.table, ship)), None)

    @cached_property
    def exits(self) -> list[tuple[Edge, ...]]:
        """The edges that each ship is making for."""
        return [exits(self.table, ship) for ship in self.ships]

    @cached_property
    def obvious(self) -> Array:
        """The option to coast or, if a ship has an edge to make for, to run. Shape (ships,)."""
        options = self.firsts.copy()
        for index, ship in enumerate(self.ships):
            if self.exits[index]:
                options[index] += safety(self.table, ship, self.moves[index]).argmax()
        return options

    @cached_property
    def expected(self) -> Poses:
        """Where each ship is after the obvious move. Shape (ships,)."""
        if any(self.exits):
            return self.ends.pick(self.obvious)
        return Poses(self.now.ahead(1), *self.now[1:])

    @cached_property
    def moves(self) -> list[Moves]:
        return [moves_of(self.table, ship) for ship in self.ships]

    @cached_property
    def spans(self) -> list[slice]:
        """Slices out each ship's options. The first is to coast."""
        bounds = accumulate((len(moves.orders) for moves in self.moves), initial=0)
        return [slice(*pair) for pair in pairwise(bounds)]

    @cached_property
    def firsts(self) -> Array:
        return np.array([span.start for span in self.spans])

    @cached_property
    def owner(self) -> Array:
        """The ship that each option belongs to. Shape (options,)."""
        return np.arange(len(self.ships)).repeat([len(moves.orders) for moves in self.moves])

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
        points: Array = np.array([ship.points for ship in self.ships])[self.owner]
        return points

    def best(self, values: Array) -> Array:
        """Picks each ship's option of the highest value. Shape (ships,)."""
        return np.array([span.start + values[span].argmax() for span in self.spans])


squadron_of = kept_for_last(Squadron)
"""Both sides write their orders at one table, and so can share what is worked out for it."""
