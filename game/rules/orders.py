"""Step 1: which orders a ship may write (M2, M4, M6, S4), and where they take it (M3)."""

from functools import cache

from msgspec.structs import replace

from game.geometry.plane import Path, advance, turned
from game.model.answers import Orders
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Ship
from game.rules.armoury import Effect
from game.rules.capability import overthrust, ready_weapons, thrust
from game.rules.craft.berths import releasable
from game.rules.lookup import named
from game.rules.phrases import counted
from game.rules.refusal import Refusal


def turn_limit(thrust_rating: int) -> int:
    return max(thrust_rating // 2, min(thrust_rating, 1))


def track_of(ship: Ship, order: Order) -> Path:
    """Where a ship starts, pivots and ends."""
    half = (ship.speed + order.change) / 2
    middle = advance(ship.at, ship.course + int(order.turn / 2), half)
    return ship.at, middle, advance(middle, ship.course + order.turn, half)


def course_after(ship: Ship, order: Order) -> int:
    return turned(ship.course, order.turn)


def after_order(ship: Ship, order: Order) -> Ship:
    track = track_of(ship, order)
    speed, course = ship.speed + order.change, course_after(ship, order)
    return replace(
        ship, at=track[-1], track=track, course=course, speed=speed, coasted=order.coasts
    )


def has_forfeited(table: Table, ship: Ship) -> bool:
    """S9: this turn's order paid for a Jury Rig."""
    return 0 < ship.forfeited_turn == table.turn


def extra_points(table: Table, ship: Ship, order: Order) -> int:
    """S4: how much of an order comes from Overthrust."""
    rating = thrust(table, ship)
    if _turns_on_the_spot(rating, ship.speed, order):
        return 0
    return max(0, abs(order.turn) + abs(order.change) - rating)


def legal_orders(table: Table, ship: Ship) -> tuple[Order, ...]:
    """Every manoeuvre that a ship can make, the gentlest first."""
    if has_forfeited(table, ship):
        return (COAST,)
    return _manoeuvres(thrust(table, ship), overthrust(table, ship), ship.speed)


def ready_minelayers(table: Table, ship: Ship) -> list[str]:
    return ready_weapons(table, ship, Effect.MINE)


def has_a_choice(table: Table, ship: Ship) -> bool:
    return not has_forfeited(table, ship) and bool(
        thrust(table, ship)
        or overthrust(table, ship)
        or releasable(table, ship)
        or ready_minelayers(table, ship)
    )


def why_not_manoeuvre(rating: int, extra: int, speed: int, order: Order) -> Refusal | None:
    """For a ship with this thrust, Overthrust and speed."""
    if speed + order.change < 0:
        return Refusal("M1", f"cannot slow by {-order.change} from speed {speed}")
    if _turns_on_the_spot(rating, speed, order):
        return None
    if abs(order.turn) > turn_limit(rating):
        limit = counted(turn_limit(rating), "point")
        return Refusal("M2", f"can turn at most {limit} with thrust {rating}")
    if (cost := abs(order.turn) + abs(order.change)) > rating + extra:
        has = f"thrust {rating}" + (f" and Overthrust {extra}" if extra else "")
        return Refusal("S4" if extra else "M2", f"has {has}, and {order.notation} takes {cost}")
    return None


def why_not_speeds(speed: int, order: Order) -> Refusal | None:
    """M2: the old and new speeds written with an order must be those of a ship at this speed."""
    if order.old_speed not in (None, speed):
        return Refusal("M2", f"is at speed {speed}, not {order.old_speed}")
    if order.new_speed not in (None, reached := speed + order.change):
        makes = f"{order.notation} makes it {reached}, not {order.new_speed}"
        return Refusal("M2", f"is at speed {speed}, so {makes}")
    return None


def check_order(table: Table, ship: Ship, order: Order) -> None:
    if refusal := why_not_speeds(ship.speed, order):
        raise Refusal(refusal.rule, f"{ship.name} {refusal.reason}")
    if order.coasts and not (order.release or order.mines):
        return
    if has_forfeited(table, ship):
        raise Refusal("S9", f"{ship.name} gave up this order for a Jury Rig")
    ratings = thrust(table, ship), overthrust(table, ship)
    if refusal := why_not_manoeuvre(*ratings, ship.speed, order):
        raise Refusal(refusal.rule, f"{ship.name} {refusal.reason}")
    if order.release:
        _check_release(table, ship, order)
    layers = len(ready_minelayers(table, ship)) if order.mines else 0
    if not 0 <= order.mines <= layers:
        raise Refusal("W7", f"{ship.name} can lay {counted(layers, 'mine')} this turn")


def check_orders(table: Table, side: str, answer: Orders) -> None:
    for ship_id, order in answer.orders.items():
        check_order(table, named(table, ship_id, (Ship,), side, "M2"), order)


def _check_release(table: Table, ship: Ship, order: Order) -> None:
    if not order.coasts:
        raise Refusal("M6", f"{ship.name} must coast to release craft")
    ready = [craft.id for craft in releasable(table, ship)]
    for craft_id in order.release:
        if craft_id not in ready:
            raise Refusal("M6", f"{ship.name} has no {craft_id} ready to release")
        ready.remove(craft_id)


def _turns_on_the_spot(rating: int, speed: int, order: Order) -> bool:
    """M4."""
    return bool(rating) and not (speed or order.change) and abs(order.turn) < 12


@cache
def _manoeuvres(rating: int, extra: int, speed: int) -> tuple[Order, ...]:
    points, limit = rating + extra, turn_limit(rating)
    orders = [
        Order(turn, change)
        for change in range(-min(speed, points), points + 1)
        for turn in (range(-limit, limit + 1) if speed or change else range(-5, 7))
    ]
    legal = (order for order in orders if not why_not_manoeuvre(rating, extra, speed, order))
    return tuple(sorted(legal, key=lambda order: abs(order.turn) + abs(order.change)))
