"""What the objectives ask of each ship (V2), and what damage to it is worth."""

from game.model.data import kept_for_last
from game.model.scenario import Edge
from game.model.table import Table
from game.model.units import Ship
from game.odds.salvos import mean_salvo_damage
from game.players.appraisal.worth import stake
from game.rules.capability import ready_pds, ready_scatterguns
from game.rules.crew import is_manned
from game.rules.damage.hull import boxes_left, is_disabled
from game.rules.objectives import escape_edges, is_named, wants_captured

_ANY_EDGE = tuple(Edge)
_SCATTER_AS_PDS = 2
"""A scattergun stops as much as four PDS, but a salvo that draws its one shot is not all waste."""


def exits(table: Table, ship: Ship) -> tuple[Edge, ...]:
    """The edges that a ship is making for: none unless it is escaping, or a prize going home."""
    if edges := escape_edges(table, ship):
        return edges
    if ship.side == ship.first_side or is_protected(table, ship):
        return ()
    # V1: the last manned ship has to stay.
    staying = (other for other in table.active(Ship, ship.side) if other.side == other.first_side)
    return _ANY_EDGE if any(is_manned(table, other) for other in staying) else ()


def is_protected(table: Table, ship: Ship) -> bool:
    """Whether its side must keep it on the table to the end."""
    goals = table.side(ship.side).goals
    return is_named(table, ship) and any(goal.protect == ship.id for goal in goals)


@kept_for_last
def ward_of(table: Table, side: str) -> Ship | None:
    """The ship that a side must look after, if it has others to do so."""
    ships = table.active(Ship, side)
    return next((ship for ship in ships if len(ships) > 1 and is_named(table, ship)), None)


def must_be_captured(table: Table, ship: Ship) -> bool:
    """Whether its enemy is here to capture it, and so loses by shooting it to pieces (V1)."""
    if not is_named(table, ship):
        return False
    enemy = table.side(table.enemy_of(ship.side))
    either_way = any(goal.destroy == ship.id for goal in enemy.goals)
    return wants_captured(table, enemy.id, ship) and not either_way


def is_wanted_whole(table: Table, ship: Ship) -> bool:
    """Whether its enemy has boarders in it, or must capture it."""
    return bool(ship.boarders) or must_be_captured(table, ship)


def box_worth(table: Table, ship: Ship) -> float:
    """What a point of damage to a ship is worth to its enemy."""
    if is_wanted_whole(table, ship):
        is_soft = ship.boarders or is_disabled(ship) or not is_manned(table, ship)
        return 0 if is_soft else 0.5 * ship.points / ship.hull
    # Between the two, since a wreck is soon finished off but has little left to fight with.
    return stake(table, ship) / (0.7 * boxes_left(ship) + 0.3 * (ship.hull + ship.design.armour))


def salvo_worth(table: Table, target: Ship, single: bool = False) -> float:
    """The points that a salvo, or a single missile, gains if it finds this ship."""
    if is_wanted_whole(table, target):
        return -target.points
    guns = len(ready_pds(table, target)) + _SCATTER_AS_PDS * bool(ready_scatterguns(table, target))
    damage = mean_salvo_damage(guns, boxes_left(target), single)
    return damage * box_worth(table, target)
