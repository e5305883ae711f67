"""Whether an order loses a ship over the table's edge (M5) or to terrain (N), now or later."""

from collections.abc import Collection
from enum import IntEnum

from msgspec.structs import replace

from game.geometry.plane import Path, Point
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Ship
from game.odds.hazards import TerrainRisk, crossed
from game.rules.orders import after_order, drive_of, legal_orders
from game.rules.ruleset import ruleset

_MOST_POSITIONS = 600
"""A search that has tried this many without an answer gives the ship the benefit of the doubt."""


class Outlook(IntEnum):
    """What an order leads to if the ship's drive stays as it is. The best comes first."""

    ESCAPES = 0
    """It leaves the table, as its side wants it to (V2)."""
    SAFE = 1
    BATTERED = 2
    """Terrain may damage it on this move, but cannot destroy it."""
    CORNERED = 3
    """It lives through this move, but no later orders avoid a roll that could destroy it."""
    GAMBLES = 4
    """Terrain may destroy it on this move."""
    DOOMED = 5
    """It ends this move on the table, but no later orders can keep it there."""
    TRAPPED = 6
    """It lives through this move, but all later orders crash it or take it off the table."""
    LEAVES = 7
    CRASHES = 8

    @property
    def loses_ship(self) -> bool:
        return self >= Outlook.DOOMED


def fate_of(table: Table, ship: Ship, order: Order) -> Outlook:
    """For an order that is carried out in the table's current turn."""
    moved = after_order(table, ship, order)
    now = fate_of_move(table, moved)
    if now.loses_ship or not table.holds(moved.at):
        return now
    return max(now, _outlook(table, replace(moved, forfeited_turn=0)))


def fate_of_move(table: Table, moved: Ship) -> Outlook:
    """What comes of the move that a ship has just made, with no thought for the next."""
    risk, stays = _risk(table, moved), table.holds(moved.at)
    if risk.destroyed == 1:
        return Outlook.CRASHES
    if not (stays or is_way_out(table, moved, moved.at)):
        return Outlook.LEAVES
    if risk.destroyed:
        return Outlook.GAMBLES
    if not stays:
        return Outlook.ESCAPES
    return Outlook.BATTERED if risk.damage else Outlook.SAFE


def fate_of_coasting_next(table: Table, ship: Ship) -> Outlook:
    """For a ship that has moved this turn, and must coast in the next (S9, B10)."""
    if table.turn >= table.last_turn:
        return Outlook.SAFE
    return fate_of(replace(table, turn=table.turn + 1), ship, COAST)


def is_doomed(table: Table, ship: Ship) -> bool:
    """Whether a ship that has moved this turn will leave or crash, whatever its orders."""
    return not _can_be_saved(table, replace(ship, forfeited_turn=0), Outlook.GAMBLES)


def mended(ship: Ship, systems: Collection[str]) -> Ship:
    """Returns the ship as Jury Rigs on these systems would leave it (S9)."""
    return replace(ship, hits={key: hits for key, hits in ship.hits.items() if key not in systems})


def is_way_out(table: Table, ship: Ship, at: Point) -> bool:
    """V2: a prize may go by any edge, and a ship that must escape by its own."""
    for goal in table.side(ship.side).goals:
        if goal.escape == ship.id:
            return goal.edge in (None, *table.edges_past(at))
        if ship.id in (goal.capture, goal.protect):
            return bool(goal.capture)
    return ship.side != ship.first_side


def _risk(table: Table, moved: Ship) -> TerrainRisk:
    return crossed(table, moved)[1] if table.terrain else TerrainRisk()


def _outlook(table: Table, ship: Ship) -> Outlook:
    if _can_be_saved(table, ship, Outlook.BATTERED):
        return Outlook.SAFE
    if not (table.terrain and _can_be_saved(replace(table, terrain=()), ship, Outlook.SAFE)):
        return Outlook.DOOMED
    return Outlook.CORNERED if _can_be_saved(table, ship, Outlook.GAMBLES) else Outlook.TRAPPED


def _can_be_saved(table: Table, ship: Ship, worst: Outlook) -> bool:
    """Whether later orders can stop it, take it out by its own edge, or outlast the battle.

    No move on the way may have a fate beyond the worst.
    """
    waiting = [(ship, table.turn)]
    for _ in range(_MOST_POSITIONS):
        if not waiting:
            return False
        ship, turn = waiting.pop()
        if turn > table.turn and table.terrain and fate_of_move(table, ship) > worst:
            continue
        if not ship.speed or turn >= table.last_turn:
            return True
        for moved in _slowest_moves(table, ship, turn == table.turn and bool(table.terrain)):
            if table.holds(moved.at):
                waiting.append((moved, turn + 1))
            elif fate_of_move(table, moved) <= worst:
                return True
    return True


def _slowest_moves(table: Table, ship: Ship, every: bool) -> list[Ship]:
    """The moves that brake hardest, as more speed needs more room. The slowest is last.

    Among rocks a faster move may be the one that clears them, so `every` path can be asked for.
    """
    if not every:
        orders = ruleset(table).movement.braking(ship, drive_of(table, ship))
        return [after_order(table, ship, order) for order in orders]
    by_track: dict[Path, Ship] = {}
    for order in legal_orders(table, ship):
        moved = after_order(table, ship, order)
        by_track.setdefault(moved.track, moved)
    return sorted(by_track.values(), key=lambda moved: -moved.speed)
