"""The expert's use of its fighters in defence (E2)."""

from itertools import filterfalse

from game.model.answers import Allocation, Defence
from game.model.events import Step
from game.model.questions import AskDefence
from game.model.units import Group
from game.players.computer.situation import Situation
from game.players.suggestions.craft import attack_worth, best_job
from game.players.suggestions.defence import suggest_defence


def screen(situation: Situation, question: AskDefence) -> Defence:
    """The suggested defence, but it keeps back groups that have a better job to come."""
    table = situation.table
    defence = suggest_defence(table, question)
    if question.step is Step.STRIKE and table.initiative == situation.side:
        return defence

    def is_wasted(allocation: Allocation) -> bool:
        group, target = table.units[allocation.unit], table.units[allocation.target]
        if not (isinstance(group, Group) and isinstance(target, Group)):
            return False
        return best_job(table, group)[0] > max(0, attack_worth(table, group, target))

    return Defence(tuple(filterfalse(is_wasted, defence.allocations)))
