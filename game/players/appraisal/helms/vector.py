"""The computer's helm under vector movement.

An order moves a ship the same way from its drift point whatever its course. So each is tried once
on a hulk at rest, and the drift is added afterwards.
"""

from functools import lru_cache, partial

import numpy as np

from game.geometry.plane import EPSILON, distance
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.helms.helm import TURNS_TO_STOP, Helm
from game.players.appraisal.move_arrays import (
    HULK,
    Array,
    Moves,
    Poses,
    heading_of,
    poses_of,
    room_for,
)
from game.rules.capability import thrust
from game.rules.movement.rule import coasting_to
from game.rules.movement.vector import Vector
from game.rules.orders import legal_orders, orders_towards

_RULE = Vector()
_POINT = np.exp(1j * np.pi / 6)
_CLOCK = np.array([heading_of(3 - point) for point in range(12)])
"""The twelve facings, anticlockwise from the x axis."""
_SWERVES = np.array([(0, 0), (2, 1), (-2, -1), (3, 0), (-3, 0)])
"""For each way of pulling up: the points by which its first burn, then the rest, are off astern."""
_ONWARD = _POINT ** np.array([0, 0, 0, 1, -1, 2, -2, 4, -4])
"""The facing of each follow-up, from the way to the enemy. All but the first two burn along it."""
_BRISKEST = 7
_BACK_TURNED = 0.025
"""Rotating is so cheap that a ship would spin at a whim, unless it liked to face its foe."""


class VectorHelm(Helm):
    overrun = 0  # A ship can turn and fire as it slides past its foe.
    caution = 1.1
    next_turn = 0.25

    def steady_speed(self, closing: float) -> float:
        """It lets a foe that charges do the closing, and so arrive strung out and too fast."""
        return max(1, _BRISKEST - max(0, closing))

    def moves(self, table: Table, ship: Ship) -> Moves:
        orders, drift = legal_orders(table, ship), coasting_to(ship)
        enemies = table.active(Ship, table.enemy_of(ship.side))
        foe = min(enemies, key=lambda each: distance(coasting_to(each), drift), default=ship)
        mark, rating = coasting_to(foe), thrust(table, ship)
        if ship.marines and distance(mark, drift) < 1.5 * rating + 1:
            orders = orders_towards(table, ship, [mark])  # To board it must end within an inch.
        later = 2 * complex(*mark) - complex(*foe.at) - complex(*ship.at)
        return _moves(orders, ship.course, ship.speed, ship.facing, rating, later)

    def stopping(self, table: Table, ship: Ship, ends: Poses, rating: int) -> tuple[Array, Array]:
        points, speeds = _stopping(ends, rating)
        starts, stops = points[:-1].T, points[1:].T
        return np.stack([starts, (starts + stops) / 2, stops], axis=-1), speeds.T

    def lunges(self, table: Table, ship: Ship, starts: Poses, marks: Array) -> Poses:
        starts = starts.pick((slice(None), None))
        burns = marks - starts.ahead(1)
        burns *= np.minimum(1, thrust(table, ship) / np.maximum(np.abs(burns), EPSILON))
        return after_burns(starts, burns, _nearest_facings(burns))

    def astray(self, poses: Poses, ways: Array) -> float:
        return 0


def after_burns(poses: Poses, burns: Array, bows: Array) -> Poses:
    """The poses after a drift and burns of x + iy inches that leave them facing so (M11)."""
    flown = poses.heading * poses.speed + burns
    inches = np.abs(flown)
    speeds = np.floor(inches + (0.5 + EPSILON))
    headings = np.where(speeds > 0, flown / np.maximum(inches, EPSILON), bows)
    return Poses(poses.at + flown, headings, speeds, bows)


def _nearest_facings(ways: Array) -> Array:
    facings: Array = _CLOCK[np.rint(np.angle(ways) * (6 / np.pi)).astype(np.intp)]
    return facings


@lru_cache(maxsize=512)
def _moves(
    orders: tuple[Order, ...], course: float, speed: int, facing: int, rating: int, foe: complex
) -> Moves:
    """`foe` is where the nearest enemy would be after coasting twice, in inches from the ship."""
    bow, (effort, tried) = heading_of(facing), _tried(orders)
    now = Poses(*map(np.array, (0j, heading_of(course), speed, bow)))
    ends = after_burns(now, tried.at * bow, tried.bow * bow)
    room = room_for(ends.at, *(_stopping(ends, each)[0] for each in (rating, max(1, rating // 2))))
    away = np.abs(np.angle((foe - ends.at) * np.conj(ends.bow))) / np.pi
    later = partial(_follow_ups, ends, rating, foe)
    return Moves(orders, effort, ends.at / 2, ends, later, room, _BACK_TURNED * away)


@lru_cache(maxsize=256)
def _tried(orders: tuple[Order, ...]) -> tuple[Array, Poses]:
    """The drive points in each order, and where it takes the hulk. Shape (orders,)."""
    effort = np.array([order.burn for order in orders])
    return effort, poses_of([_RULE.moved(HULK, order) for order in orders])


def _follow_ups(ends: Poses, rating: int, foe: complex) -> Poses:
    """It turns to the foe after coasting, or after a full burn, or else turns and then burns."""
    ends = ends.pick((slice(None), None))
    bows = _nearest_facings(foe - ends.ahead(1)) * _ONWARD if rating else ends.bow * abs(_ONWARD)
    burns = rating * bows
    burns[:, :2] = rating * ends.bow * (0, 1)
    return after_burns(ends, burns, bows)


def _stopping(ends: Poses, rating: int) -> tuple[Array, Array]:
    """Each point on the way, in shape (turns + 1, ways, poses), and the speed of each move."""
    swerves = _POINT ** _SWERVES[: len(_SWERVES) if rating else 1, :, None]
    poses, points, speeds = ends, [np.broadcast_to(ends.at, (len(swerves), len(ends.at)))], []
    for turn in range(TURNS_TO_STOP):
        bows = _nearest_facings(-poses.heading * swerves[:, min(turn, 1)])
        poses = after_burns(poses, bows * np.minimum(poses.speed, rating), bows)
        points.append(poses.at)
        speeds.append(poses.speed)
        if poses.speed.max() <= min(1, rating - 1):
            break
    return np.array(points), np.array(speeds)
