"""Whether an order loses a ship over the table's edge (M5), now or some turns later."""

from collections.abc import Collection
from enum import IntEnum

from msgspec.structs import replace

from game.geometry.plane import Point
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Ship
from game.rules.orders import after_order, legal_orders

_MOST_POSITIONS = 600
"""A search that has tried this many without an answer gives the ship the benefit of the doubt."""


class Fate(IntEnum):
    """What an order leads to if the ship's drive stays as it is. The best comes first."""

    ESCAPES = 0
    """It leaves the table, as its side wants it to (V2)."""
    SAFE = 1
    DOOMED = 2
    """It ends this move on the table, but no later orders can keep it there."""
    LEAVES = 3

    @property
    def loses_ship(self) -> bool:
        return self > Fate.SAFE


def fate_of(table: Table, ship: Ship, order: Order) -> Fate:
    """For an order that is carried out in the table's current turn."""
    moved = after_order(table, ship, order)
    if not table.holds(moved.at):
        return Fate.ESCAPES if is_way_out(table, ship, moved.at) else Fate.LEAVES
    return Fate.DOOMED if is_doomed(table, moved) else Fate.SAFE


def fate_of_coasting_next(table: Table, ship: Ship) -> Fate:
    """For a ship that has moved this turn, and must coast in the next (S9, B10)."""
    if table.turn >= table.last_turn:
        return Fate.SAFE
    return fate_of(replace(table, turn=table.turn + 1), ship, COAST)


def is_doomed(table: Table, ship: Ship) -> bool:
    """Whether a ship that has moved this turn will go over an edge, whatever its orders."""
    return not _can_be_saved(table, replace(ship, forfeited_turn=0))


def mended(ship: Ship, systems: Collection[str]) -> Ship:
    """As Jury Rigs on these systems would leave it (S9)."""
    return replace(ship, hits={key: hits for key, hits in ship.hits.items() if key not in systems})


def is_way_out(table: Table, ship: Ship, at: Point) -> bool:
    """V2: a prize may go by any edge, and a ship that must escape by its own."""
    for goal in table.side(ship.side).goals:
        if goal.escape == ship.id:
            return goal.edge in (None, *table.edges_past(at))
    return ship.side != ship.first_side


def _can_be_saved(table: Table, ship: Ship) -> bool:
    """Whether later orders can stop it, take it out by its own edge, or outlast the battle."""
    waiting = [(ship, table.turn)]
    for _ in range(_MOST_POSITIONS):
        if not waiting:
            return False
        ship, turn = waiting.pop()
        if not ship.speed or turn >= table.last_turn:
            return True
        for order in _slowest_orders(table, ship):
            moved = after_order(table, ship, order)
            if table.holds(moved.at):
                waiting.append((moved, turn + 1))
            elif is_way_out(table, ship, moved.at):
                return True
    return True


def _slowest_orders(table: Table, ship: Ship) -> list[Order]:
    """For each turn the order that brakes hardest, as more speed needs more room. Slowest last."""
    by_speed = sorted(legal_orders(table, ship), key=lambda order: -order.change)
    slowest = {order.turn: order for order in by_speed}
    return sorted(slowest.values(), key=lambda order: -order.change)
