"""Vector movement: a ship keeps its momentum, and may face away from its course (M8 to M12)."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.plane import (
    EPSILON,
    Point,
    advance,
    clock_text,
    course_between,
    distance,
    points_between,
    turned,
)
from game.model.orders import COAST, Control, HelmAction, Order
from game.model.scenario import ShipSetup
from game.model.units import Ship
from game.rules.movement.rule import Budget, Drive, Motion, MoveLeg, MovementRule, coasting_to
from game.rules.phrases import counted
from game.rules.refusal import Refusal

_SENSES = frozendict({Control.TURN_PORT: -1, Control.TURN_STARBOARD: 1})
_PUSHES = frozendict({Control.PUSH_PORT: -3, Control.PUSH_STARBOARD: 3, Control.PUSH_ASTERN: 6})
"""The way that each push moves a ship, in points clockwise from its bow."""
_ROTATIONS = (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6)
_MATCHED_DEGREES = 15
_FUSS = 0.04
"""Another action is worth writing if it ends this many inches nearer the mark."""
_Terms = tuple[int, int, int, str, int, int]
"""The arguments of `_order`."""


class _Trial(NamedTuple):
    """A rotation and a push, whose burns are still to be chosen."""

    least_miss: float
    """No burns can do better, so most trials need not be made."""
    turn: int
    push: str
    by: int
    early: int
    mark: complex
    """What the push leaves to the burns."""


class Vector(MovementRule):
    rule = "M11"
    title = "Vector"
    summary = "A ship keeps its momentum. It rotates freely, and burns to bend its course."
    notation = (
        "MDn burns along the facing, for n drive points. TPn and TSn rotate n points, for one "
        "thruster point. PPn, PSn and PRn push to port, starboard or astern, for n thruster points."
    )
    example = "TP2, MD4"
    faces_its_course = False
    readings = "course", "speed", "facing"
    seeker_range = 3

    def manoeuvres(self, drive: Drive) -> tuple[Order, ...]:
        return _spread(replace(drive, speed=0))

    def nearest(self, ship: Ship, drive: Drive, end: Point, facing: int | None = None) -> Order:
        # The mark is measured from the drift point, with the bow along the real axis.
        mark = (complex(*end) - complex(*coasting_to(ship))) / _towards(ship.facing)
        rotations: tuple[int, ...] = _ROTATIONS if drive.turning_points else (0,)
        if facing is not None and drive.turning_points:
            rotations = (round(points_between(ship.facing, facing)),)
        best: tuple[float, _Terms] = math.inf, (0, 0, 0, "", 0, 0)
        for trial in sorted(each for turn in rotations for each in _trials(drive, turn, mark)):
            if trial.least_miss > best[0] + EPSILON:
                break
            best = min(best, *_fits(drive, trial))
        return _order(*best[1])

    def furthest(self, ship: Ship, drive: Drive, facing: int) -> list[Point]:
        turn, most = round(points_between(ship.facing, facing)), drive.thrust + drive.overthrust
        if (spare := drive.turning_points - bool(turn)) < 0:
            return []
        orders = {
            _order(before, turn, after, push, by, early)
            for before, after in ((0, 0), (most, 0), (0, most))
            for push, by, early in product(_PUSHES, (0, spare), (0, 1))
        }
        return sorted({self.moved(ship, order).at for order in orders})

    def braking(self, ship: Ship, drive: Drive) -> list[Order]:
        burn = min(drive.thrust + drive.overthrust, ship.speed)
        if not drive.turning_points:
            return [_order(burn, 0, 0), COAST][: 1 + bool(burn)]
        facings = (turned(ship.course, 6 + swerve) for swerve in (2, -2, 0))
        return [_order(0, round(points_between(ship.facing, each)), burn) for each in facings]

    def why_not(self, drive: Drive, order: Order) -> Refusal | None:
        if order.turn or order.change:
            remedy = f"write burns, a rotation and a push, such as {self.example}"
            return Refusal("M9", f"moves by vector, and {order.notation} is cinematic: {remedy}")
        rotations = [each.amount for each in order.actions if each.control in _SENSES]
        if len(rotations) > 1 or sum(each.control in _PUSHES for each in order.actions) > 1:
            return Refusal("M10", f"can {'rotate' if rotations[1:] else 'push'} only once a turn")
        if any(each.amount < 1 for each in order.actions) or sum(rotations) > 11:
            return Refusal("M9", 'can rotate 1 to 11 points, and burn or push 1" or more')
        for name, spent, available, extra in self.budgets(drive, order):
            if spent > available + extra:
                has = counted(available, f"{name} point") + f" and Overthrust {extra}" * bool(extra)
                rule = "S4" if extra else "M10"
                return Refusal(rule, f"has {has}, and {order.notation} takes {spent}")
        return None

    def budgets(self, drive: Drive, order: Order) -> tuple[Budget, ...]:
        thrusters = sum(
            1 if each.control in _SENSES else each.amount
            for each in order.actions
            if each.control is not Control.MAIN_DRIVE
        )
        return (
            Budget("drive", order.burn, drive.thrust, drive.overthrust),
            Budget("thruster", thrusters, drive.turning_points),
        )

    def turn_limit(self, drive: Drive) -> int:
        return 6 if drive.turning_points else 0

    def moved(self, ship: Ship, order: Order) -> Ship:
        *_, last = _legs(ship, order.actions)
        flown = distance(ship.at, last.end)
        keeps_course = flown < EPSILON or last.end == coasting_to(ship)
        return replace(
            ship,
            at=last.end,
            track=(ship.at, last.end),
            actions=order.actions,
            bow=last.facing,
            course=ship.course if keeps_course else course_between(ship.at, last.end),
            speed=math.floor(flown + 0.5 + EPSILON),
            coasted=order.coasts,
        )

    def legs(self, before: Ship, after: Ship) -> tuple[MoveLeg, ...]:
        return tuple(_legs(before, after.actions))

    def is_under_power(self, ship: Ship) -> bool:
        """An exhaust would mislead on a ship that may be sliding sideways, unless it has burned."""
        return bool(Order(actions=ship.actions).burn)

    def nearest_setup(self, ship: ShipSetup) -> ShipSetup:
        return ship

    def are_matched(self, ship: Ship, other: Ship) -> bool:
        degrees = 30 * abs(points_between(ship.heading, other.heading))
        return ship.speed == other.speed and degrees < _MATCHED_DEGREES + EPSILON

    def motion_of(self, ship: Ship) -> str:
        return f"course {clock_text(ship.course)}, speed {ship.speed}, facing {ship.facing}"

    def about_motion(self, ship: Ship) -> str:
        return (
            f"It drifts {ship.speed}\" a turn towards {clock_text(ship.course)} o'clock. Its arcs "
            f"and its main drive follow its facing, which is {ship.facing} o'clock (M8)."
        )


def _legs(ship: Ship, actions: tuple[HelmAction, ...]) -> Iterator[MoveLeg]:
    """The ship drifts, and then carries out its order as it is written (M11)."""
    at, facing = coasting_to(ship), ship.facing
    yield MoveLeg(Motion.DRIFT, ship.at, at, facing)
    for action in actions:
        start = at
        if action.control in _SENSES:
            motion, facing = Motion.ROTATE, turned(facing, _SENSES[action.control] * action.amount)
        else:
            motion = Motion.PUSH if action.control in _PUSHES else Motion.BURN
            at = advance(at, facing + _PUSHES.get(action.control, 0), action.amount)
        yield MoveLeg(motion, start, at, facing)


def _order(
    before: int, turn: int, after: int, push: str = "", by: int = 0, early: int = 0
) -> Order:
    """A burn, a rotation and a burn, with a push at the end or, if `early`, before the rotation."""
    actions = [
        HelmAction(Control.MAIN_DRIVE, before),
        HelmAction(Control.TURN_STARBOARD if turn > 0 else Control.TURN_PORT, abs(turn)),
        HelmAction(Control.MAIN_DRIVE, after),
    ]
    if by:
        actions.insert(1 if early else 3, HelmAction(Control(push), by))
    return Order(actions=tuple(action for action in actions if action.amount))


@lru_cache(maxsize=256)
def _spread(drive: Drive) -> tuple[Order, ...]:
    """Each facing with a few sizes of burn, before or after the rotation, and the plain pushes."""
    thrust, most, thrusters = drive.thrust, drive.thrust + drive.overthrust, drive.turning_points
    burns = sorted({min(thrust, 1), thrust // 2, thrust, most} - {0})
    orders = [_order(0, 0, burn) for burn in sorted({*range(min(most, 12)), *burns, 0})]
    for turn in _ROTATIONS[1:] if thrusters else ():
        orders += [_order(0, turn, burn) for burn in (0, *burns)]
        orders += [_order(burn, turn, 0) for burn in burns if burn >= thrust // 2]
    orders += [_order(0, 0, 0, push, thrusters) for push in _PUSHES if thrusters]
    return tuple(sorted(orders, key=lambda order: (order.burn, len(order.actions))))


def _trials(drive: Drive, turn: int, mark: complex) -> Iterator[_Trial]:
    """Each push that can go with a rotation. A very large drive is tried in coarser steps."""
    most, bow = drive.thrust + drive.overthrust, _towards(turn + 3)
    spare, side = drive.turning_points - bool(turn), math.copysign(1, bow.imag)
    pushes = [("", 0, 0, 0j)] + [
        (push, by, early, by * _towards(way + 3) * (1 if early else bow))
        for by in range(1, spare + 1, 1 + spare // 12)
        for push, way in _PUSHES.items()
        for early in range(1 + bool(turn))
    ]
    for push, by, early, pushed in pushes:
        rest = mark - pushed
        # The burns stay within the drive's reach, and between the old bow and the new.
        beyond = max(0, abs(rest) - most, -side * rest.imag, side * (rest / bow).imag)
        yield _Trial(beyond + _FUSS * (bool(turn) + bool(by)), turn, push, by, early, rest)


def _fits(drive: Drive, trial: _Trial) -> Iterator[tuple[float, _Terms]]:
    """For each first burn, how badly the best second burn misses the mark.

    That burn needs no search: it runs along a line, so its best length is a rounding.
    """
    _, turn, push, by, early, mark = trial
    most, bow = drive.thrust + drive.overthrust, _towards(turn + 3)
    for before in range(0, most + 1, 1 + most // 24) if turn else (0,):
        rest = (mark - before) / bow
        after = min(max(round(rest.real), 0), most - before)
        fuss = bool(before) + bool(turn) + bool(after) + bool(by) + (before + after) / 50
        strain = max(0, before + after - drive.thrust)
        yield abs(rest - after) + _FUSS * (fuss + strain), (before, turn, after, push, by, early)


@cache
def _towards(course: int) -> complex:
    return complex(*advance((0, 0), course, 1))
