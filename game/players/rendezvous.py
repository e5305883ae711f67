"""Matching course: the orders that bring a ship alongside another, at its own speed (B6, M12)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.geometry.plane import EPSILON, Point, course_between, nearest_point
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Ship
from game.players.lookahead import Outlook, fate_of_move
from game.rules.boarding.approach import ship_approach
from game.rules.movement.rule import coasting_to
from game.rules.orders import after_order, drive_of, has_forfeited
from game.rules.ruleset import ruleset

_MOST_TURNS = 20
_SPARE_TURNS = 3
"""It tries plans of up to this many turns more than the least that its thrust might allow."""
_MOST_MOVES = 70
"""This bounds the moves that are tried out, so that the answer comes quickly."""
_SWERVES = (0, 1, -1, 2, -2)
"""To miss terrain it may first burn for so many turns to the left of its way, or to the right."""
_OPTIMISM = 1.2
"""Pushes, and the width of the ring, do about as much as this many times a ship's thrust."""
_LEVELLINGS = 8
_MOST_TURNS_ABOUT = 4


def match_course(table: Table, ship: Ship, target: Ship) -> list[Order]:
    """An order for each turn from this one, after which contact with the target is automatic.

    The target is taken to coast, so ask again each turn. The plan uses no Overthrust, and risks no
    terrain or edge. It is empty if none is found before the battle ends or the target is gone.
    """
    marks, about = list(_coasting(table, target)), list[Order]()
    rule = ruleset(table).movement
    while not (plan := _run_in(table, ship, marks[len(about) :], bool(about))):
        # A ship that moves only where it points cannot burn astern, so it must first come about.
        if not rule.faces_its_course or len(about) == min(_MOST_TURNS_ABOUT, len(marks)):
            return []
        mark = marks[min(len(about) + 2, len(marks) - 1)]
        facing = nearest_point(course_between(ship.at, mark.at))
        about.append(_order(table, ship, mark.at, facing, bool(about)))
        ship = after_order(table, ship, about[-1])
        if not _is_safe(table, ship):
            return []
    return about + plan


def _run_in(table: Table, ship: Ship, marks: list[Ship], later: bool) -> list[Order]:
    """The plan that burns straight for the target. It is `later` if it begins after this turn."""
    thrust = drive_of(table, ship).thrust
    enough = (
        turns
        for turns in range(2, len(marks) + 1)
        if max(map(abs, _burns(ship, marks[turns - 1], turns))) <= _OPTIMISM * thrust + 1 / turns
    )
    least, tried = next(enough, len(marks)), 0
    plans = [(1, 0)] + [
        (least + spare + abs(swerve), swerve)
        for swerve in (_SWERVES if table.terrain else _SWERVES[:1])
        for spare in range(_SPARE_TURNS + 1)
    ]
    for turns, swerve in plans:
        if 0 < turns <= len(marks) and tried < _MOST_MOVES:
            orders, matched = _flown(table, ship, marks, turns, swerve, later)
            if matched:
                return orders
            tried += len(orders)
    return []


def _coasting(table: Table, target: Ship) -> Iterator[Ship]:
    """The target after each turn that is left, for as long as it is there to be boarded."""
    for _ in range(min(_MOST_TURNS, table.last_turn - max(table.turn, 1) + 1)):
        target = after_order(table, target, COAST)
        if not table.holds(target.at) or fate_of_move(table, target) is Outlook.CRASHES:
            return
        yield target


def _flown(
    table: Table, ship: Ship, marks: list[Ship], turns: int, swerve: int, later: bool
) -> tuple[list[Order], bool]:
    """Flies a plan of so many turns by the rules, and says whether it ends matched.

    Each turn it plans afresh, since no order burns exactly as it would like.
    """
    orders = list[Order]()
    for flown, mark in enumerate(marks[:turns]):
        burn = _burns(ship, marks[turns - 1], turns - flown)[0]
        if flown < abs(swerve):
            way = complex(*marks[turns - 1].at) - complex(*ship.at)
            across = way / max(abs(way), EPSILON) * (1j if swerve > 0 else -1j)
            burn = drive_of(table, ship).thrust * across
        end = complex(*coasting_to(ship)) + burn
        orders.append(_order(table, ship, (end.real, end.imag), None, later or bool(flown)))
        ship = after_order(table, ship, orders[-1])
        if not _is_safe(table, ship):
            break
        approach = ship_approach(table, ship, mark)
        if approach and approach.automatic and ship.speed == mark.speed:
            return orders, True
    return orders, False


def _order(table: Table, ship: Ship, end: Point, facing: int | None, later: bool) -> Order:
    if not later and has_forfeited(table, ship):
        return COAST
    drive = replace(drive_of(table, ship), overthrust=0)
    return ruleset(table).movement.nearest(ship, drive, end, facing)


def _is_safe(table: Table, ship: Ship) -> bool:
    return table.holds(ship.at) and fate_of_move(table, ship) <= Outlook.SAFE


def _burns(ship: Ship, mark: Ship, turns: int) -> list[complex]:
    """The burn for each turn that ends on the mark at its velocity, with the largest kept small.

    A burn is x + iy, in inches. It adds to the velocity once, and to the place in every turn left.
    """
    velocity = _velocity(ship)
    faster = _velocity(mark) - velocity
    further = complex(*mark.at) - complex(*ship.at) - turns * velocity
    if turns == 1:
        return [faster]  # One burn cannot do both, and the ring leaves room to miss the place.
    shares = dict.fromkeys(range(turns, 0, -1), 1.0)  # They are keyed by the turns that are left.
    for _ in range(_LEVELLINGS):
        # Each round finds the least weighted squares, then shifts weight off the largest burns.
        a, b, c = (sum(share * left**power for left, share in shares.items()) for power in range(3))
        level, slope = c * faster - b * further, a * further - b * faster
        burns = {
            left: share * (level + slope * left) / (a * c - b * b) for left, share in shares.items()
        }
        shares = {left: shares[left] / (abs(burn) + 0.1) ** 0.7 for left, burn in burns.items()}
    return list(burns.values())


def _velocity(ship: Ship) -> complex:
    return complex(*coasting_to(ship)) - complex(*ship.at)
