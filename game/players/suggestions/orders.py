"""Suggested orders: carry on, but do not fly off the table by accident."""

from game.geometry.plane import Point, advance
from game.model.answers import Orders
from game.model.orders import COAST, Order
from game.model.questions import AskOrders
from game.model.table import Table
from game.model.units import Ship
from game.rules.orders import course_after, extra_points, legal_orders, track_of


def suggest_orders(table: Table, question: AskOrders) -> Orders:
    return Orders({key: suggested_order(table, table.ship(key)) for key in question.ships})


def suggested_order(table: Table, ship: Ship) -> Order:
    """The gentlest that keeps a ship on the table next turn too, or failing that this turn."""
    if gains_by_leaving(table, ship, coasting_to(ship)):
        return COAST
    staying = None
    for order in legal_orders(table, ship):
        end = track_of(ship, order)[-1]
        if table.holds(end) and not extra_points(table, ship, order):
            if table.holds(
                advance(end, course_after(ship, order), (ship.speed + order.change) / 2)
            ):
                return order
            staying = staying or order
    return staying or COAST


def coasting_to(ship: Ship) -> Point:
    return track_of(ship, COAST)[-1]


def gains_by_leaving(table: Table, ship: Ship, heading_for: Point) -> bool:
    """V2: a prize may go by any edge, and a ship that must escape by its own."""
    aim = table.side(ship.side).objective
    if aim and aim.escape == ship.id:
        further = advance(heading_for, ship.course, ship.speed)
        return aim.edge in (None, *table.edges_past(further))
    return ship.side != ship.first_side
