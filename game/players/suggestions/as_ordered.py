"""How the suggestions, which take every ship to coast, are told of a side's own orders."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.geometry.plane import advance
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Ship
from game.odds.what_if import with_units
from game.rules.orders import after_order


def as_ordered(table: Table, written: Mapping[str, Order]) -> Table:
    """Each ship with an order is put where coasting gives the same end, course and speed."""
    ships = [ship for ship in table.active(Ship) if ship.id in written]
    moved = [after_order(table, s, written[s.id]) for s in ships if not written[s.id].coasts]
    wound_back = (replace(ship, at=advance(ship.at, ship.course, -ship.speed)) for ship in moved)
    return with_units(table, *wound_back) if moved else table
