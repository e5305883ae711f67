"""Step 1: orders, with the craft to release and the mines to lay."""

from msgspec.structs import replace

from game.model.answers import Orders
from game.model.orders import Order
from game.model.questions import AskOrders
from game.players.computer.carriers import craft_to_release
from game.players.computer.mind import Mind
from game.players.computer.ordnance import mines_to_lay


def write_orders(mind: Mind, question: AskOrders) -> Orders:
    ours, table = mind.ours, mind.table
    orders: dict[str, Order] = {}
    for index, option in enumerate(mind.chosen_options()):
        ship = ours.ships[index]
        if ship.id in question.ships:
            order = ours.moves[index].orders[option - ours.spans[index].start]
            release = craft_to_release(table, ship) if order.coasts else []
            ids = tuple(craft.id for craft in release)
            orders[ship.id] = replace(order, release=ids, mines=mines_to_lay(mind, ship))
    return Orders(orders)
