"""Step 5: orders are revealed, and all ships move at once (M3, M5, S4, B12)."""

from msgspec.structs import replace

from game.model.events import Cause, Kind
from game.model.orders import COAST, Order
from game.model.rolls import Purpose, RollFor
from game.model.units import Ship, Status
from game.rules.capability import distorted, shield_room
from game.rules.craft.berths import release
from game.rules.damage.attack import Hit, inflict
from game.rules.damage.blow import Blow
from game.rules.damage.hull import aboard
from game.rules.dice import Die
from game.rules.mines import lay_mines, set_off_mines
from game.rules.orders import after_order, extra_points
from game.rules.phrases import counted
from game.rules.play import Play
from game.rules.ruleset import ruleset
from game.rules.terrain.hazards import cross_terrain

STRAIN = Die((1, 0, 0, 0, 0, 0))  # S4


def move_ships(play: Play, orders: dict[str, Order]) -> None:
    table = play.table
    moves = [(ship, orders.get(ship.id, COAST)) for ship in table.active(Ship)]
    for ship, order in moves:
        _move(play, ship, order)
    for ship, order in moves:
        if order.mines:
            lay_mines(play, ship.id, order.mines)
    for ship, order in moves:
        if extra := extra_points(table, ship, order):
            _strain(play, play.table.ship(ship.id), extra)
    cross_terrain(play)
    play.then(set_off_mines)
    play.then(_see_ships_off)
    play.then(release, Ship, orders)


def _move(play: Play, ship: Ship, order: Order) -> None:
    moved, movement = after_order(play.table, ship, order), ruleset(play.table).movement
    doing = "coasts" if order.coasts else f"orders {order.notation}"
    text = f"{ship.name} {doing}: {movement.motion_of(moved)}"
    play.emit(Kind.MOVE, movement.rule, text, moved, path=moved.track)


def _strain(play: Play, ship: Ship, extra: int) -> None:
    """Each extra point is a distortion, and one that Shields cannot take risks the hull."""
    if shielded := min(extra, shield_room(play.table, ship)):
        ship = distorted(ship, shielded)
        text = f"{ship.name}'s Shields take {counted(shielded, 'distortion')} from Overthrust"
        play.emit(Kind.NOTE, "S4", text, ship)
    if extra > shielded:
        purpose = Purpose(ship.id, RollFor.OVERTHRUST, f"The strain of {ship.name}'s Overthrust")
        roll = play.roll(STRAIN, extra - shielded, purpose)
        hit = Hit(Kind.SYSTEMS, "S4", f"Overthrust strains {ship.name}", None, roll, Cause.STRAIN)
        inflict(play, ship, Blow(direct=roll.total), hit)
        if (after := play.table.ship(ship.id)).active:
            ruleset(play.table).damage.after_hull_loss(play, after, ship.hull_lost)


def _see_ships_off(play: Play) -> None:
    for ship in play.table.active(Ship):
        if not play.table.holds(ship.at):
            gone = (replace(unit, status=Status.LEFT) for unit in (ship, *aboard(play.table, ship)))
            play.emit(Kind.LEAVE, "M5", f"{ship.name} leaves the table", *gone)
