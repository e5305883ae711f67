"""A vector order as the keys change it, and as it is told to a newcomer (M9)."""

from game.geometry.plane import points_between
from game.model.orders import Control, HelmAction, Order
from game.model.units import Ship
from game.rules.phrases import listed
from game.ui.kit.ui import Ui

ROTATION = Control.TURN_PORT, Control.TURN_STARBOARD
ALONG = Control.PUSH_ASTERN, Control.MAIN_DRIVE
_ACROSS = Control.PUSH_PORT, Control.PUSH_STARBOARD
_NUDGES = {
    "left": (ROTATION, -1),
    "right": (ROTATION, 1),
    "down": (ALONG, -1),
    "up": (ALONG, 1),
    "[": (_ACROSS, -1),
    "]": (_ACROSS, 1),
}
_WORDS = {
    Control.MAIN_DRIVE: 'burns {}"',
    Control.TURN_PORT: "rotates {} to port",
    Control.TURN_STARBOARD: "rotates {} to starboard",
    Control.PUSH_PORT: 'pushes {}" to port',
    Control.PUSH_STARBOARD: 'pushes {}" to starboard',
    Control.PUSH_ASTERN: 'pushes {}" astern',
}


def keyed(ui: Ui, order: Order) -> Order | None:
    if ui.key("x"):
        return Order(actions=order.actions[::-1])
    return next((nudged(order, *how) for key, how in _NUDGES.items() if ui.key(key)), None)


def nudged(order: Order, pair: tuple[Control, Control], by: int) -> Order:
    """Changes the last action that uses either of two opposite controls, or adds one.

    A new rotation goes first, so that the burn swings round with the bow.
    """
    actions = list(order.actions)
    place = 0 if pair is ROTATION else len(actions)
    if found := [index for index, action in enumerate(actions) if action.control in pair]:
        old = actions.pop(place := found[-1])
        by += old.amount if old.control is pair[1] else -old.amount
    if pair is ROTATION:
        by = round(points_between(0, by))
    actions[place:place] = [HelmAction(pair[by > 0], abs(by))] * bool(by)
    return Order(actions=tuple(actions))


def in_words(ship: Ship, order: Order) -> str:
    drift = f'It drifts {ship.speed}"' if ship.speed else "It is at rest"
    clauses = [_WORDS[action.control].format(action.amount) for action in order.actions]
    if clauses:
        return f"{drift}, then {listed(clauses)}."
    return f"{drift}. Click in the shaded region to burn that way, or on the dial to rotate."
