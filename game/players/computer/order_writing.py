"""Step 1: orders, with the craft to release, the mines to lay and the shrouds to raise."""

from collections.abc import Container

from msgspec.structs import replace

from game.model.answers import Orders
from game.model.orders import Order
from game.model.questions import AskOrders
from game.players.appraisal.carriers import craft_to_release
from game.players.appraisal.move_arrays import Array
from game.players.appraisal.shroud import with_shroud
from game.players.computer.salvos_and_mines import mines_to_lay
from game.players.computer.situation import Situation


def write_orders(situation: Situation, question: AskOrders) -> Orders:
    return orders_for(situation, situation.chosen_options(), question.ships)


def orders_for(situation: Situation, options: Array, ships: Container[str]) -> Orders:
    """Writes out an option for each ship of ours, but only for those that are named."""
    ours, table = situation.ours, situation.table
    orders: dict[str, Order] = {}
    for index, option in enumerate(options.tolist()):
        ship = ours.ships[index]
        if ship.id in ships:
            order = ours.moves[index].orders[option - ours.spans[index].start]
            if order.coasts and (release := craft_to_release(table, ship)):
                order = replace(order, release=tuple(craft.id for craft in release))
            if mines := mines_to_lay(situation, ship):
                order = replace(order, mines=mines)
            orders[ship.id] = with_shroud(table, ship, order)
    return Orders(orders)
