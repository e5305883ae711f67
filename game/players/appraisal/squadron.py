"""One side's ships, as the helm sees them: their guns, their worth, and all their orders."""

from functools import cached_property

import numpy as np

from game.model.data import kept_for_last
from game.model.orders import COAST
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.firepower import Battery, battery_of
from game.players.appraisal.hazards import safety
from game.players.appraisal.move_arrays import Array, Poses
from game.players.appraisal.objectives import box_worth
from game.players.appraisal.options import Options
from game.players.appraisal.worth import stake
from game.rules.capability import screens
from game.rules.objectives import is_named
from game.rules.orders import after_order

_FIGHTING_BANDS = 24
_POINTS_A_HIT = 35
"""What a typical warship costs for each point of damage that it deals in a turn."""
_GUNS_SHARE = 0.6


class Squadron(Options):
    def __init__(self, table: Table, side: str) -> None:
        super().__init__(table, table.active(Ship, side))
        self.side = side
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
    def screens(self) -> list[int]:
        """These are plain numbers, since the rules keep the dice that they make from them."""
        return [screens(self.table, ship) for ship in self.ships]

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
    def safety(self) -> Array:
        """What each option is worth in points, for all that lies in its way. Shape (options,)."""
        return safety(self)

    @cached_property
    def obvious(self) -> Array:
        """The option to coast or, if a ship has an edge to make for, to run. Shape (ships,)."""
        if not any(self.exits):
            return self.firsts
        return np.where(list(map(bool, self.exits)), self.best(self.safety), self.firsts)

    @cached_property
    def expected(self) -> Poses:
        """Where each ship is after the obvious move. Shape (ships,)."""
        if any(self.exits):
            return self.ends.pick(self.obvious)
        return Poses(self.now.ahead(1), *self.now[1:])


squadron_of = kept_for_last(Squadron)
"""Both sides write their orders at one table, and so can share what is worked out for it."""
