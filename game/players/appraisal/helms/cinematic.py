"""The computer's helm under cinematic movement: each move is tried once on a hulk, then turned."""

from functools import lru_cache, partial

import numpy as np
from msgspec.structs import replace

from game.model.orders import COAST, Order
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
from game.rules.movement.cinematic import Cinematic
from game.rules.movement.rule import Drive
from game.rules.orders import drive_of, legal_orders

_RULE = Cinematic()


class CinematicHelm(Helm):
    overrun = 2
    caution = 0.9
    next_turn = 0.4

    def steady_speed(self, closing: float) -> float:
        return 4

    def moves(self, table: Table, ship: Ship) -> Moves:
        return _moves(legal_orders(table, ship), drive_of(table, ship), ship.course)

    def stopping(self, table: Table, ship: Ship, ends: Poses, rating: int) -> tuple[Array, Array]:
        advanced = drive_of(table, ship).advanced
        ways = [_stopping(rating, int(speed), advanced) for speed in ends.speed]
        tracks, speeds = (np.array(each) for each in zip(*ways, strict=True))
        return ends.at[:, None, None, None] + tracks * ends.heading[:, None, None, None], speeds

    def lunges(self, table: Table, ship: Ship, starts: Poses, marks: Array) -> Poses:
        speed = int(starts.speed[0])
        ends = _tried(legal_orders(table, replace(ship, speed=speed)), speed)[1]
        ends = ends.seen_from(starts.at[:, None], starts.heading[:, None])
        return ends._replace(speed=np.broadcast_to(ends.speed, ends.at.shape))

    def astray(self, poses: Poses, ways: Array) -> Array:
        shares: Array = np.abs(np.angle(ways * np.conj(poses.heading))) / np.pi
        return shares


@lru_cache(maxsize=4096)
def _moves(orders: tuple[Order, ...], drive: Drive, course: int) -> Moves:
    heading = heading_of(course)
    pivots, ends = _tried(orders, drive.speed)
    ends = ends.seen_from(0, heading)
    effort, *stops = _on_any_course(orders, drive)
    room = room_for(ends.at, *(each * ends.heading + ends.at for each in stops))
    return Moves(
        orders, effort, pivots * heading, ends, partial(_later, orders, drive, course), room
    )


@lru_cache(maxsize=1024)
def _on_any_course(orders: tuple[Order, ...], drive: Drive) -> tuple[Array, ...]:
    """The effort of each order, then the `_stops` after it on the whole drive and on half."""
    brakes = drive.thrust or drive.overthrust
    stops = (
        np.array([_stops(rating, drive.speed + each.change, drive.advanced) for each in orders]).T
        for rating in (brakes, max(1, brakes // 2))
    )
    return np.array([_RULE.budgets(drive, order)[0].spent for order in orders]), *stops


@lru_cache(maxsize=4096)
def _later(orders: tuple[Order, ...], drive: Drive, course: int) -> Poses:
    ends = _moves(orders, drive, course).ends
    each = (_follow_ups(drive.thrust, drive.speed + o.change, drive.advanced) for o in orders)
    later = Poses(*map(np.array, zip(*each, strict=True)))
    return later.seen_from(ends.at[:, None], ends.heading[:, None])


@lru_cache(maxsize=1024)
def _tried(orders: tuple[Order, ...], speed: int) -> tuple[Array, Poses]:
    hulk = replace(HULK, speed=speed)
    moved = [_RULE.moved(hulk, order) for order in orders]
    return np.array([complex(*ship.track[1]) for ship in moved]), poses_of(moved)


@lru_cache(maxsize=1024)
def _follow_ups(rating: int, speed: int, advanced: bool) -> Poses:
    """The ends of a hard turn either way, or none, while braking, coasting or at full power."""
    limit = _RULE.turn_limit(Drive(rating, 0, speed, advanced))
    orders = [
        Order(turn, max(-speed, power * (rating - abs(turn))))
        for power in (0, 1, -1)
        for turn in (0, limit, -limit)
    ]
    if rating and not speed:  # M4
        orders[-3:] = Order(4), Order(-4), Order(6)
    return _tried(tuple(orders), speed)[1]


@lru_cache(maxsize=1024)
def _stops(rating: int, speed: int, advanced: bool) -> Array:
    """The ends of each move, for three ways of pulling up: straight, to starboard and to port."""
    tracks = _stopping(rating, speed, advanced)[0][:3]
    return np.hstack([tracks[:, :1, 0], tracks[:, :, -1]])


@lru_cache(maxsize=1024)
def _stopping(rating: int, speed: int, advanced: bool) -> tuple[Array, Array]:
    """The hulk's tracks, in shape (ways, turns, 3), and its speeds, in shape (ways, turns).

    It brakes straight, or in a hard turn either way, or after one swerve, hard or slight.
    """
    limit = _RULE.turn_limit(Drive(rating, 0, speed, advanced))
    helms = [(0, 0), (limit, limit), (-limit, -limit)]
    helms += [(way * swerve, 0) for swerve in {limit, min(limit, 1)} - {0} for way in (1, -1)]
    tracks, speeds = [], []
    for first, then in helms if rating else helms[:1]:
        hulk = replace(HULK, speed=speed)
        for turn in (first, *[then] * (TURNS_TO_STOP - 1)):
            order = Order(turn, -min(hulk.speed, rating - abs(turn))) if hulk.speed else COAST
            hulk = _RULE.moved(hulk, order)
            tracks.append([complex(*at) for at in hulk.track])
            speeds.append(hulk.speed)
    return np.reshape(tracks, (-1, TURNS_TO_STOP, 3)), np.reshape(speeds, (-1, TURNS_TO_STOP))
