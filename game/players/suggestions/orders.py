"""Suggested orders: carry on, but do not fly off the table or into terrain by accident."""

from game.geometry.plane import advance
from game.model.answers import Orders
from game.model.orders import COAST, Order
from game.model.questions import AskOrders
from game.model.table import Table
from game.model.units import Ship
from game.odds.hazards import terrain_risk
from game.players.appraisal.shroud import with_shroud
from game.players.lookahead import Outlook, fate_of, is_way_out
from game.rules.orders import after_order, extra_points, legal_orders, one_for_each_path


def suggest_orders(table: Table, question: AskOrders) -> Orders:
    ships = map(table.ship, question.ships)
    return Orders({s.id: with_shroud(table, s, suggested_order(table, s)) for s in ships})


def suggested_order(table: Table, ship: Ship) -> Order:
    """The gentlest that keeps the ship clear of edges and terrain, or else the least bad."""
    homing = is_way_out(table, ship, advance(ship.at, ship.course, 2 * ship.speed))
    if (homing or _has_room(table, ship, COAST)) and fate_of(table, ship, COAST) <= Outlook.SAFE:
        return COAST
    ranked = sorted(
        one_for_each_path(table, ship, legal_orders(table, ship)),
        key=lambda order: (extra_points(table, ship, order), not _has_room(table, ship, order)),
    )
    dangers = {}
    for order in ranked:
        if (fate := fate_of(table, ship, order)) <= Outlook.SAFE:
            return order
        if fate < Outlook.LEAVES:
            dangers[order] = fate, terrain_risk(table, ship, order)
    return min(dangers, key=dangers.__getitem__, default=COAST)


def _has_room(table: Table, ship: Ship, order: Order) -> bool:
    """Whether it leaves half a move to spare before the edge."""
    moved = after_order(table, ship, order)
    return table.holds(advance(moved.at, moved.course, moved.speed / 2))
