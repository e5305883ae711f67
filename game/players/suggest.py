"""The suggested answer to any question: what Enter gives, and the computer's starting point."""

from collections.abc import Callable
from typing import Any

from game.model import questions
from game.model.answers import Answer, Deployment, Rolled
from game.model.questions import View
from game.model.table import Table
from game.players.suggestions import boarding, craft, defence, fire, orders, salvos, upkeep

_SUGGESTERS: dict[type, Callable[[Table, Any], Answer]] = {
    questions.AskDeployment: lambda *_: Deployment(),
    questions.AskRoll: lambda *_: Rolled(),
    questions.AskOrders: orders.suggest_orders,
    questions.AskGroupMove: craft.suggest_group_move,
    questions.AskSalvos: salvos.suggest_salvos,
    questions.AskAttack: craft.suggest_attack,
    questions.AskDefence: defence.suggest_defence,
    questions.AskAttempt: boarding.suggest_attempt,
    questions.AskVolley: fire.suggest_volley,
    questions.AskBank: upkeep.suggest_bank,
    questions.AskStations: upkeep.suggest_stations,
    questions.AskRepairs: upkeep.suggest_repairs,
    questions.AskJuryRigs: upkeep.suggest_jury_rigs,
}


def suggest(view: View) -> Answer:
    """The answer that Enter gives, which is always legal."""
    return _SUGGESTERS[type(view.question)](view.table, view.question)
