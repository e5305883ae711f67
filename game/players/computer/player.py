"""The computer's answer to any question."""

from collections.abc import Callable
from typing import Any

from game.model import questions
from game.model.answers import Answer
from game.model.events import Step
from game.model.questions import View
from game.players.computer import (
    admiral,
    deployment,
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
    """The answer is always legal, and always the same for the same level, view and seed."""
    if level is Level.ADMIRAL:
        return admiral.command(view, seed, decide)
    question = view.question
    if isinstance(question, questions.AskDeployment):
        return deployment.deploy(view.table, question)
    if isinstance(question, questions.AskOrders):
        return order_writing.write_orders(Situation(level, view, seed), question)
    if isinstance(question, questions.AskAttack) and question.step is Step.APPROACH:
        return wave.fly_wave(Situation(level, view, seed), question)
    if level is Level.EXPERT and (refinement := _REFINEMENTS.get(type(question))):
        return refinement(Situation(level, view, seed), question)
    return suggest(view)


# The expert puts its better guesses into the same evaluation that the suggestions use.
_REFINEMENTS: dict[type, Callable[[Situation, Any], Answer]] = {
    questions.AskSalvos: salvos_and_mines.place_salvos,
    questions.AskDefence: fighters.screen,
    questions.AskVolley: gunnery.fire,
    questions.AskJuryRigs: jury_rigs.make_jury_rigs,
}
