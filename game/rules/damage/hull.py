"""Armour, hull and destruction (D1, B7, S6)."""

from functools import cache

from msgspec.structs import replace

from game.model.events import Kind
from game.model.table import Table
from game.model.units import Craft, Group, Launch, Party, Ship, Status, Unit
from game.rules.crew import stars_standing
from game.rules.play import Play

ROW_POINTS = frozendict({3: 3, 4: 2, 5: 1.5, 6: 1})
"""What a hull box costs, by the number of rows that a hull may have (C2)."""


@cache
def hull_rows(hull: int, rows: int = 4) -> tuple[int, ...]:
    """The boxes in each row, with the spare ones in the upper rows (D2)."""
    each, spare = divmod(hull, rows)
    return tuple(each + (row < spare) for row in range(min(rows, hull)))


def boxes_to_disable(ship: Ship) -> int:
    """How many more hull boxes it can lose before half are gone (S6)."""
    return (ship.hull + 1) // 2 - ship.hull_lost


def is_disabled(ship: Ship) -> bool:
    return boxes_to_disable(ship) <= 0


def boxes_left(unit: Unit) -> int:
    """What a unit has left to lose: its armour, and its hull, marines or fighters."""
    if isinstance(unit, Ship):
        return unit.armour + unit.hull - unit.hull_lost
    if isinstance(unit, Launch):
        return unit.armour + unit.marines
    return unit.fighters if isinstance(unit, Group) else 0


def with_hull_lost(ship: Ship, boxes: int) -> Ship:
    """Its own crew never exceeds the stars still standing (D3)."""
    lost = min(ship.hull, ship.hull_lost + boxes)
    if ship.prize:
        return replace(ship, hull_lost=lost)
    crew = min(ship.crew, stars_standing(ship.design, ship.hull, lost))
    return replace(ship, hull_lost=lost, crew=crew)


def aboard(table: Table, ship: Ship, berth: str | None = None) -> list[Craft]:
    """Whatever is in its hangars and bays, or in one of them, and whatever is inside that."""
    craft = [boat for boat in table.carried_by(ship) if berth in (None, boat.berth)]
    inner = [each for boat in craft if isinstance(boat, Ship) for each in aboard(table, boat)]
    return craft + inner


def lose_craft(play: Play, lost: list[Craft], rule: str, cause: str) -> None:
    for craft in lost:
        text = f"{craft.name} is lost {cause}"
        play.emit(Kind.NOTE, rule, text, replace(craft, status=Status.DESTROYED))


def destroy_ship(play: Play, ship: Ship) -> None:
    """Destroys a ship, with everything aboard it or on its hull (D1)."""
    lost = aboard(play.table, ship) + play.table.carried_by(ship, Status.ON_HULL)
    wreck = replace(ship, status=Status.DESTROYED, crew=0, marines=0, boarders=Party(), stations=())
    play.emit(Kind.DESTROYED, "D1", f"{ship.name} is destroyed", wreck)
    lose_craft(play, lost, "D1", f"with {ship.name}")


def destroy_launch(play: Play, launch: Launch) -> None:
    wreck = replace(launch, status=Status.DESTROYED)
    play.emit(Kind.DESTROYED, "B7", f"{launch.name} is destroyed", wreck)
