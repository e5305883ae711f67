"""Where ships could end their moves, as arrays. A point is a complex number: x + iy."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.plane import Point, advance
from game.model.designs import ShipDesign
from game.model.orders import Order
from game.model.scenario import Edge
from game.model.table import Table
from game.model.units import Ship

Array = NDArray[Any]

HULK = Ship(
    id="",
    name="",
    side="",
    first_side="",
    design=ShipDesign(id="", mass=1, hull=1),
    points=0,
    hull=1,
    crew=1,
    at=(0, 0),
    course=3,
    speed=0,
)
"""A bare ship at the origin, facing along x, on which to try out moves and guns."""

FOLLOW_UPS = 9
OUTWARD = frozendict({Edge.LEFT: -1, Edge.RIGHT: 1, Edge.BOTTOM: -1j, Edge.TOP: 1j})
"""The way out over each edge."""


class Poses(NamedTuple):
    """Where some ships are, and how they are moving. The four arrays have one shape."""

    at: Array
    """These points are in inches."""
    heading: Array
    """The way that each is going, as a complex number of length 1."""
    speed: Array
    """These are in inches a turn."""
    bow: Array
    """The way that each faces, likewise. Its arcs follow this."""

    def pick(self, index: Any) -> Poses:
        return Poses(self.at[index], self.heading[index], self.speed[index], self.bow[index])

    def mean(self) -> Poses:
        """The average along the first axis. Headings that differ average to less than length 1."""
        count = len(self.at)
        return Poses(*(array.sum(axis=0) / count for array in self)) if count > 1 else self.pick(0)

    def ahead(self, turns: float) -> Array:
        """Where they would be after coasting on."""
        at: Array = self.at + self.heading * (self.speed * turns)
        return at

    def shifted(self, offsets: Array) -> Poses:
        return Poses(self.at + offsets, self.heading, self.speed, self.bow)

    def seen_from(self, at: complex | Array, heading: complex | Array) -> Poses:
        """Moves that were tried out on the hulk, made by something that starts like this."""
        return Poses(at + self.at * heading, self.heading * heading, self.speed, self.bow * heading)


class Moves(NamedTuple):
    """The orders that one ship weighs, coasting first, and where each takes it."""

    orders: tuple[Order, ...]
    effort: Array
    """The points of thrust in each order. Shape (orders,)."""
    pivots: Array
    """Where each track bends, in inches from the start. Shape (orders,)."""
    ends: Poses
    """Where each order ends, measured from the start. Shape (orders,)."""
    follow_ups: Callable[[], Poses]
    """Works out the ends of a few bold moves in the turn after. Shape (orders, FOLLOW_UPS)."""
    room: Array
    """The inches that each order needs: see `room_for`."""
    awkwardness: Array | None = None
    """The share of its points that it would give not to face as each order leaves it."""


def point(at: complex) -> Point:
    return float(at.real), float(at.imag)


@lru_cache(maxsize=256)
def heading_of(course: float) -> complex:
    return complex(*advance((0, 0), course, 1))


def poses_of(ships: Sequence[Ship]) -> Poses:
    rows = [(complex(*s.at), heading_of(s.heading), s.speed, heading_of(s.facing)) for s in ships]
    at, heading, speed, bow = np.array(rows, complex).reshape(-1, 4).T
    return Poses(at, heading, speed.real, bow)


def room_for(ends: Array, stops: Array, lamed_stops: Array) -> Array:
    """Inches gone left, right, down and up. Shape (4 edges, ways of stopping, 3, orders).

    The three are in the move itself, in then pulling up, and in pulling up on half the drive. Each
    of the last two is given as the points that it passes, in shape (turns, ways, orders).
    """
    room = np.empty((len(OUTWARD), max(stops.shape[1], lamed_stops.shape[1]), 3, len(ends)))
    for index, points in enumerate((ends[None, None], stops, lamed_stops)):
        x, y = points.real, points.imag
        room[:, :, index] = np.array([-x, x, -y, y]).max(axis=1)
    return room


def joined(parts: Sequence[Poses]) -> Poses:
    return parts[0] if len(parts) == 1 else Poses(*map(np.concatenate, zip(*parts, strict=True)))


def on_table(table: Table, at: Array) -> Array:
    size = table.size
    held: Array = (
        (at.real >= 0) & (at.real <= size.width) & (at.imag >= 0) & (at.imag <= size.height)
    )
    return held
