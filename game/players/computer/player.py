"""The computer's answer to any question."""

from collections.abc import Callable
from typing import Any

from game.model import questions
from game.model.answers import Answer, Attack
from game.model.events import Step
from game.model.questions import View
from game.players.computer import fighters, gunnery, helm, jury_rigs, ordnance, wave
from game.players.computer.levels import Level
from game.players.computer.mind import Mind
from game.players.suggest import suggest


def decide(level: Level, view: View, seed: int) -> Answer:
    """Always a legal answer, and always the same one for the same level, view and seed."""
    decider = _DECIDERS.get(type(view.question))
    return decider(Mind(level, view, seed), view.question) if decider else suggest(view)


def _attack(mind: Mind, question: questions.AskAttack) -> Attack:
    return (wave.fly_wave if question.step is Step.APPROACH else fighters.give_jobs)(mind, question)


# For the rest, the suggested answer is as good as any.
_DECIDERS: dict[type, Callable[[Mind, Any], Answer]] = {
    questions.AskOrders: helm.write_orders,
    questions.AskGroupMove: fighters.move_group,
    questions.AskSalvos: ordnance.place_salvos,
    questions.AskAttack: _attack,
    questions.AskDefence: fighters.screen,
    questions.AskVolley: gunnery.fire,
    questions.AskJuryRigs: jury_rigs.make_jury_rigs,
}
