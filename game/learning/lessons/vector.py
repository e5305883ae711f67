"""Vector movement: face one way and drift another, burn across, and match course (M8 to M12)."""

from game.geometry.arcs import Arc
from game.geometry.plane import clock_text, distance
from game.learning.exercise import Remark
from game.learning.lesson import QUARRY, RAIDER, Lesson
from game.model.answers import Answer, Orders
from game.model.events import Step
from game.model.questions import View
from game.model.table import Table
from game.model.units import Ship
from game.odds.wording import inches
from game.rules.boarding.approach import ship_approach
from game.rules.movement.rule import coasting_to
from game.rules.targeting import arc_to


class VectorLesson(Lesson):
    file = "vector"
    steps = frozenset((turn, Step.ORDERS) for turn in (1, 2, 3))

    def review(self, view: View, draft: Answer) -> Remark:
        assert isinstance(draft, Orders)
        table = self.after_moving(view.table, draft.orders)
        ours, hers = table.ship(RAIDER), table.ship(QUARRY)
        if table.turn == 1:
            return _rotating(view.table.ship(RAIDER), ours, hers)
        return (_closing if table.turn == 2 else _matching)(table, ours, hers)


def _rotating(before: Ship, ours: Ship, hers: Ship) -> Remark:
    if ours.at != coasting_to(before):
        return Remark(
            "That order moves you off the drift point, the white ring where a coast would end.",
            "Only rotate, for now: press C, then click a number on the dial.",
        )
    if (arc := arc_to(ours, hers)) is not Arc.F:
        return Remark(
            f'You drift {before.speed}" whichever way you face. She will be in your {arc} arc.',
            "Click 12 on the dial, or press ←, to swing your bow onto her.",
        )
    return Remark(f"You face {ours.facing} o'clock, and still slide towards {ours.course}.")


def _closing(table: Table, ours: Ship, hers: Ship) -> Remark:
    if not ship_approach(table, ours, hers):
        return Remark(
            f"You would end {inches(distance(ours.at, hers.at))} from her. A burn moves your end "
            "from the drift point, along your bow.",
            "Click where she will end, or press ↑ to burn.",
        )
    return Remark("You end on her, but the dashed arrow shows that you would sail on past.")


def _matching(table: Table, ours: Ship, hers: Ship) -> Remark:
    if not (approach := ship_approach(table, ours, hers)):
        return Remark(
            f"Last turn's burn is still with you, and you would end "
            f"{inches(distance(ours.at, hers.at))} from her. There are no brakes.",
            "Click where she will end, to turn about and burn back.",
        )
    if not approach.matched:
        return Remark(
            f"You are in reach, but on course {clock_text(ours.course)} at speed {ours.speed}.",
            f"End a little to one side, for her course {hers.course} and speed {hers.speed}.",
        )
    return Remark("You have her course and speed, so contact needs no roll.")
