"""Each side's units in the order of a fleet list, and each unit's state in a few words."""

from collections import defaultdict

from game.model.table import Table
from game.model.units import Craft, Group, Ship, Status
from game.rules.crew import is_manned
from game.rules.phrases import counted
from game.rules.readout import Condition, SystemLine, readout

_PLACES = {
    Status.ACTIVE: "in flight",
    Status.ABOARD: "aboard",
    Status.ON_HULL: "boarded",
    Status.SPENT: "out of play",
    Status.DESTROYED: "destroyed",
    Status.LEFT: "left the table",
}


def fleet_of(table: Table, side: str) -> list[Craft]:
    """A side's craft that have no ship, and then its ships, each followed by its craft."""
    own = [u for u in table.units.values() if isinstance(u, Craft) and u.side == side]
    ships = [unit for unit in own if isinstance(unit, Ship)]
    ids = {ship.id for ship in ships}
    craft: defaultdict[str | None, list[Craft]] = defaultdict(list)
    for unit in own:
        if not isinstance(unit, Ship):
            craft[unit.carrier if unit.carrier in ids else None].append(unit)
    ships.sort(key=is_gone)
    return craft[None] + [unit for ship in ships for unit in (ship, *craft[ship.id])]


def is_gone(unit: Craft) -> bool:
    return unit.status in (Status.SPENT, Status.DESTROYED, Status.LEFT)


def prize_state(table: Table, ship: Ship) -> str:
    """To the rules she is a prize even with nobody aboard (B10), but then nobody has taken her."""
    return ("prize" if is_manned(table, ship) else "derelict") if ship.prize else ""


def state_of(table: Table, unit: Craft, brief: bool = False) -> str:
    """Where a unit is, with a craft's strength. A ship on the table seldom needs a word."""
    place = f"due turn {unit.arrives}" if unit.status is Status.AWAITED else _PLACES[unit.status]
    if isinstance(unit, Ship):
        on_table = "boarded" if unit.boarders else prize_state(table, unit)
        return on_table if unit.active else place
    if is_gone(unit) or unit.status is Status.ON_HULL:
        return place
    count, noun = (
        (unit.fighters, "fighter") if isinstance(unit, Group) else (unit.marines, "marine")
    )
    return f"{count if brief else counted(count, noun)} · {place}"


def systems_out(table: Table, ship: Ship) -> list[SystemLine]:
    lines = readout(table, ship).systems if ship.hits else ()
    return [line for line in lines if line.condition in (Condition.OUT, Condition.WRECKED)]
