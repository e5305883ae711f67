"""What each ship is worth in this battle, in points (V2, V3)."""

from game.model.table import Table
from game.model.units import Ship
from game.rules.crew import is_manned
from game.rules.objectives import is_named


def stake(table: Table, ship: Ship) -> float:
    """The points that hang on a ship. One that an objective names carries the battle."""
    if is_named(table, ship):
        return ship.points + sum(other.points for other in table.every(Ship))
    return ship.points if is_manned(table, ship) else 1


def prize_worth(table: Table, ship: Ship) -> float:
    """The points for taking a ship, which scores twice as a prize (V3)."""
    return 2 * max(stake(table, ship), ship.points)
