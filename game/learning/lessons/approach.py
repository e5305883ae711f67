"""The approach: release a launch, and bring it in from aft by a short path (M6, B4 to B6)."""

from game.learning.exercise import PUPIL, Remark
from game.learning.lesson import QUARRY, Lesson
from game.model.answers import Answer, Attack, Orders
from game.model.events import Step
from game.model.questions import View
from game.model.table import Table
from game.model.units import Launch
from game.odds.boarding import contact_chance
from game.odds.run import launch_run
from game.odds.wording import inches, the_sum

_GOOD_CONTACT = 0.8


class ApproachLesson(Lesson):
    file = "approach"
    steps = frozenset({(1, Step.ORDERS), (1, Step.APPROACH)})

    def review(self, view: View, draft: Answer) -> Remark:
        if isinstance(draft, Attack):
            return review_flight(view.table, draft)
        assert isinstance(draft, Orders)
        if any(order.release for order in draft.orders.values()):
            return Remark("The launch will leave once the ships have moved.")
        return Remark(
            "Your marines cross in a launch, and this order keeps it in its bay.",
            "Press R to release it. A ship must coast to do so.",
        )


def review_flight(table: Table, draft: Attack) -> Remark:
    """Whether the pupil's one launch comes at the quarry slowly enough to grapple."""
    (launch,), quarry = table.active(Launch, PUPIL), table.ship(QUARRY)
    flight = draft.flights.get(launch.id)
    run = launch_run(table, launch, quarry, flight.via) if flight and flight.board else None
    if not (run and run.approach):
        return Remark("The launch is not boarding anyone.", f"Click {quarry.name} to board her.")
    figures = the_sum(run.approach, quarry)
    chance = contact_chance(table, run.approach, run.dice)
    if run.approach.front:
        return Remark(
            f"That path touches her zone, so the speeds add: {figures}.",
            "Drag the path round the corner of the amber zone.",
        )
    if chance < _GOOD_CONTACT:
        return Remark(
            f"From aft, but a path of {inches(run.distance)} is too fast: {figures}.",
            "Drag the waypoint closer to the zone's corner. A shorter path is a slower one.",
        )
    return Remark(f"From aft, her speed is taken from yours: {figures}.")
