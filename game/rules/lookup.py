"""Finds the units that an answer names, which may be anything at all."""

from game.model.table import Table
from game.model.units import Status, Unit
from game.rules.refusal import Refusal

_WHEREABOUTS = {
    Status.AWAITED: "has not arrived",
    Status.ABOARD: "has not been released",
    Status.SPENT: "is out of play",
    Status.DESTROYED: "has been destroyed",
    Status.LEFT: "has left the table",
}


def named[U: Unit](
    table: Table, unit_id: str, kinds: tuple[type[U], ...], side: str, rule: str
) -> U:
    """A unit that is on the table, held by this side and of one of these kinds."""
    unit = table.units.get(unit_id)
    if unit is None:
        raise Refusal(rule, f"there is no unit called {unit_id}")
    if not isinstance(unit, kinds):
        wanted = " or ".join(kind.__name__.lower() for kind in kinds)
        raise Refusal(rule, f"{unit.name} is not a {wanted}")
    if unit.status is Status.ON_HULL:
        raise Refusal("B8", f"{unit.name} is on the hull")
    if not unit.active:
        raise Refusal(rule, f"{unit.name} {_WHEREABOUTS[unit.status]}")
    if unit.side != side:
        raise Refusal(rule, f"{unit.name} is held by {table.side(unit.side).name}")
    return unit


def name_of(table: Table, unit_id: str) -> str:
    return table.units[unit_id].name if unit_id in table.units else unit_id


def fresh_id(table: Table, stem: str) -> str:
    """An id for something new on the table: `STEM-1`, or the next number that is free."""
    number = 1
    while f"{stem}-{number}" in table.units:
        number += 1
    return f"{stem}-{number}"


def fresh_identity(table: Table, owner: Unit, noun: str) -> tuple[str, str]:
    """The id and the name of a ship's next salvo or mine, which end in the same number."""
    unit_id = fresh_id(table, f"{owner.id}-{noun}")
    return unit_id, f"{owner.name}'s {noun} {unit_id.rpartition('-')[2]}"
