"""What an order can hold beside its manoeuvre: craft (M6), mines (W7) and the shroud (A7)."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.model.designs import title_of
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Ship
from game.rules.capability import has_shroud
from game.rules.craft.berths import releasable
from game.rules.equipment import SHROUD
from game.rules.explanations import about_system
from game.rules.orders import ready_minelayers
from game.ui.battle import parts
from game.ui.kit.layout import Column
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import chip


def extras_hints(table: Table, ships: Sequence[Ship]) -> Keys:
    return [
        *[("R", "release all craft")] * any(releasable(table, ship) for ship in ships),
        *[("D", "lay a mine")] * any(ready_minelayers(table, ship) for ship in ships),
        *[("E", "shroud up or down")] * any(map(has_shroud, ships)),
    ]


def keyed_extras(ui: Ui, table: Table, ship: Ship, order: Order) -> Order | None:
    """The order as this frame's key changes it, if it does. It may be illegal."""
    if ui.key("r"):
        craft = tuple(craft.id for craft in releasable(table, ship))
        return _releasing(order, () if order.release == craft else craft)
    if ui.key("d"):
        layers = len(ready_minelayers(table, ship))
        return replace(order, mines=(order.mines + 1) % max(layers + 1, 2), shroud=False)
    if ui.key("e"):
        return shrouding(order, not order.shroud)
    return None


def extras_form(ui: Ui, column: Column, table: Table, ship: Ship, order: Order) -> Order | None:
    """Draws a chip for each extra. Returns the order as a click changes it, if one does."""
    craft, changed = releasable(table, ship), None
    if craft:
        parts.note(ui, column, "To release craft (R for all), the ship must coast.")
    names = [title_of(boat.name.removeprefix(f"{ship.name} ")) for boat in craft]
    for boat, name, cell in zip(craft, names, parts.chip_cells(ui, column, names), strict=True):
        if chip(ui, cell, name, boat.id in order.release) != (boat.id in order.release):
            changed = _releasing(order, parts.toggled(order.release, boat.id))
    layers = range(1, len(ready_minelayers(table, ship)) + 1)
    labels = ["Lay a mine (D)" if number == 1 else f"Lay {number}" for number in layers]
    for number, cell in enumerate(parts.chip_cells(ui, column, labels), 1):
        label, on = labels[number - 1], order.mines >= number
        if chip(ui, cell, label, on, tip="Where the ship begins its move (W7).") != on:
            changed = replace(order, mines=number - on, shroud=False)
    labels = ["Raise the shroud (E)"] * has_shroud(ship)
    for label, cell in zip(labels, parts.chip_cells(ui, column, labels), strict=True):
        tip = about_system(table, ship, SHROUD)
        if chip(ui, cell, label, order.shroud, tip=tip) != order.shroud:
            changed = shrouding(order, not order.shroud)
    if order.shroud:
        parts.note(ui, column, "Screens 2, but no fire or point defence (A7).")
    return changed


def _releasing(order: Order, craft: tuple[str, ...]) -> Order:
    return replace(Order(mines=order.mines) if craft else order, release=craft)


def shrouding(order: Order, raised: bool) -> Order:
    return replace(order, shroud=raised, release=(), mines=0)
