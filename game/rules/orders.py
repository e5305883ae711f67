"""Step 1: which orders a ship may write (M2, M4, M6, S4), and where they take it (M3)."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.geometry.plane import Path, Point
from game.model.answers import Orders
from game.model.events import Step
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Group, Ship
from game.rules.capability import has_shroud, overthrust, ready_weapons, thrust
from game.rules.craft.berths import releasable
from game.rules.lookup import named
from game.rules.movement.rule import Drive
from game.rules.phrases import counted
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset


def drive_of(table: Table, ship: Ship) -> Drive:
    return Drive(
        thrust(table, ship), overthrust(table, ship), ship.speed, ship.design.advanced_drive
    )


def track_of(table: Table, ship: Ship, order: Order) -> Path:
    return ruleset(table).movement.moved(ship, order).track


def after_order(table: Table, ship: Ship, order: Order) -> Ship:
    """The ship once it has moved. Under `aft_fire`, keeping its speed opens its A arc (W1)."""
    moved = ruleset(table).movement.moved(ship, order)
    moved = replace(moved, shrouded=True) if order.shroud else moved
    return replace(moved, may_fire_aft=not order.burn) if table.house_rules.aft_fire else moved


def has_forfeited(table: Table, ship: Ship) -> bool:
    """Whether this turn's order has paid for a Jury Rig (S9)."""
    return 0 < ship.forfeited_turn == table.turn


def extra_points(table: Table, ship: Ship, order: Order) -> int:
    """How many of an order's points come from Overthrust (S4)."""
    if not overthrust(table, ship):
        return 0
    main = ruleset(table).movement.budgets(drive_of(table, ship), order)[0]
    return max(0, main.spent - main.available)


def legal_orders(table: Table, ship: Ship) -> tuple[Order, ...]:
    """The manoeuvres that a ship can make, or a spread of them if thousands. Gentlest first."""
    if has_forfeited(table, ship):
        return (COAST,)
    return ruleset(table).movement.manoeuvres(drive_of(table, ship))


def nearest_order(table: Table, ship: Ship, end: Point, facing: int | None = None) -> Order:
    """The legal order that ends nearest a point, with this facing or the nearest that it can."""
    if has_forfeited(table, ship):
        return COAST
    return ruleset(table).movement.nearest(ship, drive_of(table, ship), end, facing)


def orders_towards(table: Table, ship: Ship, ends: Iterable[Point]) -> tuple[Order, ...]:
    """The `legal_orders`, then any others that end nearest these points."""
    orders = legal_orders(table, ship)
    nearest = dict.fromkeys(nearest_order(table, ship, end) for end in ends)
    return *orders, *(order for order in nearest if order not in orders)


def one_for_each_path(table: Table, ship: Ship, orders: Iterable[Order]) -> list[Order]:
    """Of the orders that differ only in the facing that they leave, it keeps the first."""
    by_track: dict[Path, Order] = {}
    for order in orders:
        by_track.setdefault(track_of(table, ship, order), order)
    return list(by_track.values())


def ready_minelayers(table: Table, ship: Ship) -> list[str]:
    return ready_weapons(table, ship, Step.MOVE)


def has_a_choice(table: Table, ship: Ship) -> bool:
    return not has_forfeited(table, ship) and bool(
        thrust(table, ship)
        or overthrust(table, ship)
        or releasable(table, ship)
        or ready_minelayers(table, ship)
        or has_shroud(ship)
    )


def why_not_speeds(speed: int, order: Order) -> Refusal | None:
    """The old and new speeds written with an order must be those of a ship at this speed (M2)."""
    if order.old_speed not in (None, speed):
        return Refusal("M2", f"is at speed {speed}, not {order.old_speed}")
    if order.new_speed not in (None, reached := speed + order.change):
        makes = f"{order.notation} makes it {reached}, not {order.new_speed}"
        return Refusal("M2", f"is at speed {speed}, so {makes}")
    return None


def check_order(table: Table, ship: Ship, order: Order) -> None:
    if refusal := why_not_speeds(ship.speed, order):
        raise Refusal(refusal.rule, f"{ship.name} {refusal.reason}")
    if order.coasts and not (order.release or order.mines or order.shroud):
        return
    if has_forfeited(table, ship):
        raise Refusal("S9", f"{ship.name} gave up this order for a Jury Rig")
    if refusal := ruleset(table).movement.why_not(drive_of(table, ship), order):
        raise Refusal(refusal.rule, f"{ship.name} {refusal.reason}")
    if order.shroud and not has_shroud(ship):
        raise Refusal("A7", f"{ship.name} has no vapour shroud that works")
    if order.shroud and (order.release or order.mines):
        raise Refusal("A7", f"{ship.name} can neither release craft nor lay mines in its shroud")
    if order.release:
        _check_release(table, ship, order)
    layers = len(ready_minelayers(table, ship)) if order.mines else 0
    if not 0 <= order.mines <= layers:
        raise Refusal("W7", f"{ship.name} can lay {counted(layers, 'mine')} this turn")


def check_orders(table: Table, side: str, answer: Orders) -> None:
    for ship_id, order in answer.orders.items():
        check_order(table, named(table, ship_id, (Ship,), side, "M2"), order)


def early_part(table: Table, answer: Orders) -> Orders:
    """All of a side's orders that shows before step 5: fighters released, and shrouds (F1, A7)."""
    early = {}
    for ship_id, order in answer.orders.items():
        groups = tuple(key for key in order.release if isinstance(table.units[key], Group))
        if groups or order.shroud:
            early[ship_id] = Order(release=groups, shroud=order.shroud)
    return Orders(early)


def _check_release(table: Table, ship: Ship, order: Order) -> None:
    if not order.coasts:
        raise Refusal("M6", f"{ship.name} must coast to release craft")
    ready = [craft.id for craft in releasable(table, ship)]
    for craft_id in order.release:
        if craft_id not in ready:
            raise Refusal("M6", f"{ship.name} has no {craft_id} ready to release")
        ready.remove(craft_id)
