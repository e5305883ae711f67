"""Suggested orders: carry on, but do not fly off the table by accident."""

from game.geometry.plane import advance
from game.model.answers import Orders
from game.model.orders import COAST, Order
from game.model.questions import AskOrders
from game.model.table import Table
from game.model.units import Ship
from game.players.lookahead import Fate, fate_of, is_way_out
from game.rules.orders import after_order, extra_points, legal_orders


def suggest_orders(table: Table, question: AskOrders) -> Orders:
    return Orders({key: suggested_order(table, table.ship(key)) for key in question.ships})


def suggested_order(table: Table, ship: Ship) -> Order:
    """The gentlest that does not lose the ship over an edge, or else one that loses it later."""
    homing = is_way_out(table, ship, advance(ship.at, ship.course, 2 * ship.speed))
    if (homing or _has_room(table, ship, COAST)) and not fate_of(table, ship, COAST).loses_ship:
        return COAST
    ranked = sorted(
        legal_orders(table, ship),
        key=lambda order: (extra_points(table, ship, order), not _has_room(table, ship, order)),
    )
    staying = None
    for order in ranked:
        fate = fate_of(table, ship, order)
        if not fate.loses_ship:
            return order
        if fate is Fate.DOOMED:
            staying = staying or order
    return staying or COAST


def _has_room(table: Table, ship: Ship, order: Order) -> bool:
    """Whether it leaves half a move to spare before the edge."""
    moved = after_order(table, ship, order)
    return table.holds(advance(moved.at, moved.course, moved.speed / 2))
