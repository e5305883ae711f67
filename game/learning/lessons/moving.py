"""Moving and arcs: end with the enemy under your guns, and yourself clear of hers (M2, M7)."""

from game.geometry.plane import distance, within
from game.learning.exercise import Remark
from game.learning.lesson import QUARRY, RAIDER, Lesson
from game.model.answers import Answer, Orders, Volley
from game.model.events import Step
from game.model.questions import View
from game.odds.wording import inches
from game.rules.targeting import shots_at

_CLOSE = 12
"""The range that the task asks for, in inches."""


class MovingLesson(Lesson):
    file = "moving"
    steps = frozenset({(1, Step.ORDERS), (1, Step.FIRE)})

    def review(self, view: View, draft: Answer) -> Remark:
        if isinstance(draft, Volley):
            if draft.aims:
                return Remark("Each die does 1 damage on a 4 or 5, and 2 on a 6.")
            return Remark("No weapon is aimed at her.", "Click her, to aim all that bears.")
        assert isinstance(draft, Orders)
        table = self.after_moving(view.table, draft.orders)
        ours, hers = table.ship(RAIDER), table.ship(QUARRY)
        gap = distance(ours.at, hers.at)
        if not shots_at(table, ours, hers):
            return Remark(
                "Your guns fire only ahead, and on this course she will not end there.",
                "Click a dart that points at where she will end. Each dart is an order.",
            )
        if not within(gap, _CLOSE):
            return Remark(
                f'She is ahead, but {inches(gap)} off, and beams lose a die beyond {_CLOSE}".',
                "Click a nearer dart, or press ↑ for more speed.",
            )
        if shots_at(table, hers, ours):
            return Remark(
                "Your guns bear, but so do hers: that order ends inside one of her arcs.",
                "End further astern of her, outside the shaded arcs.",
            )
        return Remark(f"She is dead ahead at {inches(gap)}, and none of her guns can answer.")
