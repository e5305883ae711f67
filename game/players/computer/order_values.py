"""What each of a squadron's options is worth, given guesses at what every ship will do."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.players.computer.carriers import worth_of_coasting
from game.players.computer.contact_chances import closing, grappling, launch_danger
from game.players.computer.gunfire_balance import exchange
from game.players.computer.hazards import safety
from game.players.computer.missiles import salvo_danger
from game.players.computer.move_arrays import FOLLOW_UPS, Array, Poses, on_table
from game.players.computer.objectives import ward_of
from game.players.computer.squadron import Squadron
from game.players.computer.station_keeping import station_keeping

_CAUTION = 0.7
_SHREWD_CAUTION = 0.9
"""Damage taken counts for less than damage dealt, or equal fleets would never close."""
_NEXT_TURN = 0.4
"""The weight of the second move's gunfire, which is the less certain."""


class Plans(NamedTuple):
    """By guess and ship: an option, and one of its follow-ups."""

    options: Array
    follow_ups: Array


class Appraiser:
    def __init__(self, ours: Squadron, theirs: Squadron) -> None:
        self.ours = ours
        self.theirs = theirs

    @cached_property
    def _regardless(self) -> Array:
        """The part of each option's worth that the enemy's orders do not change."""
        ours, table = self.ours, self.ours.table
        pairs = zip(ours.ships, ours.moves, strict=True)
        values: Array = np.concatenate([safety(table, ship, moves) for ship, moves in pairs])
        values[ours.firsts] += [worth_of_coasting(table, ship) for ship in ours.ships]
        values += closing(ours, self.theirs) - launch_danger(ours)
        return values

    @cached_property
    def _salvo_danger(self) -> Array:
        return salvo_danger(self.ours, self.theirs)

    def obvious(self) -> Array:
        """By option, if every other ship does the obvious."""
        if not self.theirs.ships:
            return self._regardless
        ours, enemies = self.ours, self.theirs.expected.pick(None)
        values = self.one_move(ours.obvious[None], enemies)
        if ward_of(ours.table, ours.side):  # Her escorts can be told where she is really going.
            return self.one_move(ours.best(values)[None], enemies)
        return values

    def _worths(self, shrewd: bool) -> tuple[Array, Array]:
        """A shrewd side shoots first at the ships that shoot hardest for their size."""
        ours, theirs = self.ours, self.theirs
        if shrewd:
            return _SHREWD_CAUTION * ours.worth, theirs.worth * theirs.menace
        return _CAUTION * ours.worth, theirs.worth

    def one_move(self, friends: Array, enemies: Poses, shrewd: bool = False) -> Array:
        """By option. By guess and ship, `friends` is our options and `enemies` their poses."""
        ours, theirs = self.ours, self.theirs
        values: Array = (
            self._regardless
            + exchange(ours, ours.owner, ours.ends, friends, theirs, enemies, self._worths(shrewd))
            + station_keeping(ours, theirs, ours.ends.pick(friends), enemies, shrewd)
            + grappling(ours, theirs, enemies)
        )
        return values - self._salvo_danger if shrewd else values

    def two_moves(self, friends: Plans, enemies: Plans) -> tuple[Array, Array]:
        """By option: its worth with the best follow-up, and which that is."""
        ours, theirs = self.ours, self.theirs
        values = self.one_move(friends.options, theirs.ends.pick(enemies.options), shrewd=True)
        later = exchange(
            ours,
            ours.owner.repeat(FOLLOW_UPS),
            Poses(*(array.ravel() for array in ours.follow_ups)),
            friends.options * FOLLOW_UPS + friends.follow_ups,
            theirs,
            theirs.follow_ups.pick(tuple(enemies)),
            self._worths(shrewd=True),
        ).reshape(-1, FOLLOW_UPS)
        worst = later.min(axis=1, keepdims=True) - 1e-3
        later = np.where(on_table(ours.table, ours.follow_ups.at), later, worst)
        weight = _NEXT_TURN * (ours.table.turn < ours.table.last_turn)
        return values + weight * later.max(axis=1), later.argmax(axis=1)
