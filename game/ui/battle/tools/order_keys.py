"""The keyboard in step 1: what its keys do, and an order as it is typed."""

from collections.abc import Sequence
from string import ascii_uppercase

from game.model.orders import Order, parse_order
from game.model.units import Ship
from game.ui.battle.steering.interface import Steering
from game.ui.battle.tools.order_extras import extras_hints
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui


def orders_hints(steering: Steering, ships: Sequence[Ship]) -> Keys:
    return [
        *steering.hints,
        *[("tab", "next ship"), ("A", "all in formation")] * (len(ships) > 1),
        ("ctrl+z", "take back"),
        *extras_hints(steering.table, ships),
        ("J", "match course with the enemy that you click"),
        *steering.finer_hints,
        ("Z", "zoom in"),
        *[("Shift+click", "a ship into the formation")] * (len(ships) > 1),
        ("Point", "at an enemy for its moves"),
        ("C", "coast"),
        ("I", "intercepts, for boarding"),
        (steering.map_key.upper(), "capture map"),
    ]


def typing(steering: Steering, typed: str, text: str) -> str:
    """A typed order with more text, less whatever is no part of the notation."""
    for char in text.upper():
        typed += char * (char in (steering.characters if typed else steering.openers))
    return typed


def edited(ui: Ui, steering: Steering, typed: str) -> str:
    """A typed order after this frame's text, Backspace or Esc."""
    if typed and ui.key("escape"):
        return ""
    if typed and ui.key("backspace"):
        return typed[:-1]
    return typing(steering, typed, ui.typed)[: steering.longest_typed]


def read_typed(typed: str, example: str) -> tuple[Order | None, str]:
    """The order so far, and what is wrong. A last part that lacks its number is left out."""
    whole = typed.rstrip(f"{ascii_uppercase}, ")
    rest = typed.removeprefix(whole).strip(", ")
    try:
        order = parse_order(whole) if whole else None
    except ValueError as error:
        return None, f"{error}."
    return order, rest and f"{rest} is unfinished. An order looks like {example}."
