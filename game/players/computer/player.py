"""The computer's answer to any question."""

from collections.abc import Callable
from typing import Any

from game.model import questions
from game.model.answers import Answer, Attack
from game.model.events import Step
from game.model.questions import View
from game.players.computer import (
    fighters,
    gunnery,
    jury_rigs,
    order_writing,
    salvos_and_mines,
    wave,
)
from game.players.computer.levels import Level
from game.players.computer.situation import Situation
from game.players.suggest import suggest


def decide(level: Level, view: View, seed: int) -> Answer:
    """Always a legal answer, and always the same one for the same level, view and seed."""
    decider = _DECIDERS.get(type(view.question))
    return decider(Situation(level, view, seed), view.question) if decider else suggest(view)


def _attack(situation: Situation, question: questions.AskAttack) -> Attack:
    return (wave.fly_wave if question.step is Step.APPROACH else fighters.give_jobs)(
        situation, question
    )


# For the rest, the suggested answer is as good as any.
_DECIDERS: dict[type, Callable[[Situation, Any], Answer]] = {
    questions.AskOrders: order_writing.write_orders,
    questions.AskGroupMove: fighters.move_group,
    questions.AskSalvos: salvos_and_mines.place_salvos,
    questions.AskAttack: _attack,
    questions.AskDefence: fighters.screen,
    questions.AskVolley: gunnery.fire,
    questions.AskJuryRigs: jury_rigs.make_jury_rigs,
}
