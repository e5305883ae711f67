"""What each ship is worth in this battle, in points (V2, V3)."""

from game.model.table import Table
from game.model.units import Ship
from game.rules.crew import is_manned


def is_named(table: Table, ship: Ship) -> bool:
    """Whether either side's objective names this ship."""
    aims = (side.objective for side in table.sides)
    return any(aim and aim.ship == ship.id for aim in aims)


def stake(table: Table, ship: Ship) -> float:
    """The points that hang on a ship. One that an objective names carries the battle."""
    if is_named(table, ship):
        return ship.points + sum(other.points for other in table.every(Ship))
    return ship.points if is_manned(table, ship) else 1


def prize_worth(table: Table, ship: Ship) -> float:
    """The points for taking a ship, which scores twice as a prize (V3)."""
    return 2 * max(stake(table, ship), ship.points)
