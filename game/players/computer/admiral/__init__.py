"""The admiral: the expert as its staff, and the engine to try out what the staff proposes."""

from collections.abc import Callable

from game.model.answers import Answer
from game.model.questions import AskOrders, AskSalvos, View
from game.model.units import Ship
from game.players.computer.admiral.foresight import Foresight
from game.players.computer.admiral.orders import best_orders
from game.players.computer.levels import Level
from game.players.computer.salvos_and_mines import place_salvos

Staff = Callable[[Level, View, int], Answer]
"""Gives a lower level's answer, from a view and a seed."""


def command(view: View, seed: int, staff: Staff) -> Answer:
    """It decides whatever turns on the enemy's secret orders, and leaves the rest to the expert."""
    table, question = view.table, view.question

    def stand_in(view: View) -> Answer:
        # Salvos are placed before ships move, so one careful answer serves for every plan.
        level = Level.EXPERT if isinstance(view.question, AskSalvos) else Level.QUICK
        return staff(level, view, seed)

    if table.active(Ship, table.enemy_of(question.side)):
        if isinstance(question, AskOrders):
            return best_orders(Foresight(view, seed), question.ships, stand_in)
        if isinstance(question, AskSalvos):
            return place_salvos(Foresight(view, seed).us, question)
    return staff(Level.EXPERT, view, seed)
