"""Where ships could end their moves, as arrays. A point is a complex number: x + iy."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.geometry.plane import Point, advance
from game.model.designs import ShipDesign
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Ship
from game.rules.capability import overthrust, thrust
from game.rules.movement.rule import Drive, MovementRule
from game.rules.orders import legal_orders
from game.rules.ruleset import ruleset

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
_TURNS_TO_STOP = 8


class Poses(NamedTuple):
    """Where some ships are, and how they are moving. The three arrays have one shape."""

    at: Array
    """These points are in inches."""
    heading: Array
    """Each is a complex number of length 1."""
    speed: Array
    """These are in inches a turn."""

    def pick(self, index: Any) -> Poses:
        return Poses(self.at[index], self.heading[index], self.speed[index])

    def mean(self) -> Poses:
        """The average along the first axis. Headings that differ average to less than length 1."""
        count = len(self.at)
        return Poses(*(array.sum(axis=0) / count for array in self)) if count > 1 else self.pick(0)

    def ahead(self, turns: float) -> Array:
        """Where they would be after coasting on."""
        at: Array = self.at + self.heading * (self.speed * turns)
        return at

    def seen_from(self, at: complex | Array, heading: complex | Array) -> Poses:
        """Moves that were tried out on the hulk, made by something that starts like this."""
        return Poses(at + self.at * heading, self.heading * heading, self.speed)


class Moves(NamedTuple):
    """Every order that one ship can write, the gentlest first, and where each takes it."""

    orders: tuple[Order, ...]
    effort: Array
    """The points of thrust in each order. Shape (orders,)."""
    pivots: Array
    """Where each track bends, in inches from the start. Shape (orders,)."""
    ends: Poses
    """Where each order ends, measured from the start. Shape (orders,)."""
    follow_ups: Poses
    """The ends of a few bold moves in the turn after. Shape (orders, FOLLOW_UPS)."""
    room: Array
    """Inches gone left, right, down and up in pulling up. Shape (4, ways of stopping, orders)."""
    lamed_room: Array
    """This is the same, if its drive were first halved."""


def point(at: complex) -> Point:
    return float(at.real), float(at.imag)


def heading_of(course: float) -> complex:
    return complex(*advance((0, 0), course, 1))


def poses_of(ships: Sequence[Ship]) -> Poses:
    return Poses(
        np.array([complex(*ship.at) for ship in ships], complex),
        np.array([heading_of(ship.course) for ship in ships], complex),
        np.array([ship.speed for ship in ships], float),
    )


def joined(parts: Sequence[Poses]) -> Poses:
    return parts[0] if len(parts) == 1 else Poses(*map(np.concatenate, zip(*parts, strict=True)))


def on_table(table: Table, at: Array) -> Array:
    size = table.size
    held: Array = (
        (at.real >= 0) & (at.real <= size.width) & (at.imag >= 0) & (at.imag <= size.height)
    )
    return held


def moves_of(table: Table, ship: Ship) -> Moves:
    rating = thrust(table, ship)
    brakes = rating or overthrust(table, ship)
    return _moves(
        ruleset(table).movement, legal_orders(table, ship), ship.speed, ship.course, rating, brakes
    )


@lru_cache(maxsize=4096)
def _moves(
    rule: MovementRule,
    orders: tuple[Order, ...],
    speed: int,
    course: float,
    rating: int,
    brakes: int,
) -> Moves:
    heading = heading_of(course)
    pivots, ends = _tried(rule, orders, speed)
    ends = ends.seen_from(0, heading)
    at, headings = ends.at[:, None], ends.heading[:, None]
    speeds = [speed + order.change for order in orders]
    later = Poses(*map(np.array, zip(*(_follow_ups(rule, rating, s) for s in speeds), strict=True)))
    rooms = (_room(rule, ends, speeds, power) for power in (brakes, max(1, brakes // 2)))
    effort = np.array([abs(order.turn) * bool(speed or order.change) for order in orders])
    effort += np.abs(np.array(speeds) - speed)
    return Moves(orders, effort, pivots * heading, ends, later.seen_from(at, headings), *rooms)


def _room(rule: MovementRule, ends: Poses, speeds: list[int], rating: int) -> Array:
    stops = np.array([_stops(rule, rating, speed) for speed in speeds]).T * ends.heading + ends.at
    room: Array = np.array([-stops.real, stops.real, -stops.imag, stops.imag]).max(axis=1)
    return room


@lru_cache(maxsize=1024)
def _tried(rule: MovementRule, orders: tuple[Order, ...], speed: int) -> tuple[Array, Poses]:
    hulk = replace(HULK, speed=speed)
    pivots = np.array([complex(*rule.moved(hulk, order).track[1]) for order in orders])
    return pivots, poses_of([rule.moved(hulk, order) for order in orders])


@lru_cache(maxsize=1024)
def _follow_ups(rule: MovementRule, rating: int, speed: int) -> Poses:
    """The ends of a hard turn either way, or none, while braking, coasting or at full power."""
    limit = rule.turn_limit(Drive(rating, 0, 0))
    orders = [
        Order(turn, max(-speed, power * (rating - abs(turn))))
        for power in (0, 1, -1)
        for turn in (0, limit, -limit)
    ]
    if rating and not speed:  # M4
        orders[-3:] = Order(4), Order(-4), Order(6)
    return _tried(rule, tuple(orders), speed)[1]


def ways_of_stopping(table: Table, moves: Moves, rating: int, turns: int) -> tuple[Array, Array]:
    """How a ship with this thrust could pull up after each order, over at most so many turns.

    It gives the start, bend and end of each move, in inches from where the ship is now, in shape
    (orders, ways, turns, 3), and the speed of each move, in shape (orders, ways, turns).
    """
    rule, ends = ruleset(table).movement, moves.ends
    ways = [_stopping(rule, rating, int(speed)) for speed in ends.speed]
    tracks, speeds = (np.array(each) for each in zip(*ways, strict=True))
    turns = max(1, min(turns, int(speeds.any(axis=(0, 1)).sum())))
    at, heading = ends.at[:, None, None, None], ends.heading[:, None, None, None]
    return at + tracks[:, :, :turns] * heading, speeds[:, :, :turns]


@lru_cache(maxsize=1024)
def _stops(rule: MovementRule, rating: int, speed: int) -> Array:
    """The ends of each move, for three ways of pulling up: straight, to starboard and to port."""
    return np.pad(_stopping(rule, rating, speed)[0][:3, :, -1], ((0, 0), (1, 0)))


@lru_cache(maxsize=1024)
def _stopping(rule: MovementRule, rating: int, speed: int) -> tuple[Array, Array]:
    """The hulk's tracks, in shape (ways, turns, 3), and its speeds, in shape (ways, turns).

    It brakes straight, or in a hard turn either way, or after one swerve, hard or slight.
    """
    limit = rule.turn_limit(Drive(rating, 0, 0))
    helms = [(0, 0), (limit, limit), (-limit, -limit)]
    helms += [(way * swerve, 0) for swerve in {limit, min(limit, 1)} - {0} for way in (1, -1)]
    tracks, speeds = [], []
    for first, then in helms if rating else helms[:1]:
        hulk = replace(HULK, speed=speed)
        for turn in (first, *[then] * (_TURNS_TO_STOP - 1)):
            order = Order(turn, -min(hulk.speed, rating - abs(turn))) if hulk.speed else COAST
            start, bend, hulk = hulk.at, rule.moved(hulk, order).track[1], rule.moved(hulk, order)
            tracks.append([complex(*at) for at in (start, bend, hulk.at)])
            speeds.append(hulk.speed)
    return np.reshape(tracks, (-1, _TURNS_TO_STOP, 3)), np.reshape(speeds, (-1, _TURNS_TO_STOP))
