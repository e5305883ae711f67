"""What the computer needs to know about a way of moving, for many orders at once."""

from abc import ABC, abstractmethod

from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.move_arrays import Array, Moves, Poses

TURNS_TO_STOP = 8
"""A way of pulling up is followed for at most this many turns."""


class Helm(ABC):
    overrun: float
    """An inch by which a ship could not pull up short of its foe counts as so many off its post."""
    caution: float
    """What the expert makes of a point of damage taken, against a point dealt."""
    next_turn: float
    """The weight of the second move's gunfire, which is the less certain."""

    @abstractmethod
    def steady_speed(self, closing: float) -> float:
        """How far above its usual pace a careful ship goes, if its foe is closing this fast."""

    @abstractmethod
    def moves(self, table: Table, ship: Ship) -> Moves:
        """The orders that are worth weighing, and where each leads."""

    @abstractmethod
    def stopping(self, table: Table, ship: Ship, ends: Poses, rating: int) -> tuple[Array, Array]:
        """How a ship with this thrust could pull up from each of some poses.

        It gives the start, bend and end of each move, in shape (poses, ways, turns, 3), and the
        speed of each move, in shape (poses, ways, turns).
        """

    @abstractmethod
    def lunges(self, table: Table, ship: Ship, starts: Poses, marks: Array) -> Poses:
        """Where a move from each start could end, in trying to reach one of some points.

        The starts all have one speed. Shape (starts, tries).
        """

    @abstractmethod
    def astray(self, poses: Poses, ways: Array) -> Array | float:
        """How far each must come about before it can go some way, from 0 to 1 for a half turn."""
