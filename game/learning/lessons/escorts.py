"""Escorts: put fighters where the enemy will be, and have them suppress her guns (F1, E5)."""

from msgspec.structs import replace

from game.geometry.plane import distance
from game.learning.exercise import Choice, Remark
from game.learning.lesson import QUARRY, Lesson
from game.learning.lessons.approach import review_flight
from game.learning.scoring import chance_to_take
from game.model.answers import Answer, Attack, GroupMove, Job, Task
from game.model.events import Step
from game.model.questions import View
from game.model.units import Group
from game.odds.wording import inches, percent
from game.rules.engagement.jobs import job_range, why_not_job


class EscortsLesson(Lesson):
    file = "escorts"
    steps = frozenset({(1, Step.FIGHTERS), (1, Step.APPROACH)})

    def review(self, view: View, draft: Answer) -> Remark:
        if isinstance(draft, GroupMove):
            return self._review_move(view, draft)
        assert isinstance(draft, Attack)
        if (flight := review_flight(view.table, draft)).advice:
            return flight
        chance, alone = (
            percent(chance_to_take(Choice(view, attack), [QUARRY]))
            for attack in (draft, Attack(draft.flights))
        )
        if Job(Task.SUPPRESS, QUARRY) in draft.jobs.values():
            return Remark(f"With her guns suppressed you have {chance} to take her, not {alone}.")
        return Remark(
            f"Nobody is suppressing her point defence, so you have only {chance} to take her.",
            "Click the fighters, and then click her until their job is Suppress.",
        )

    def _review_move(self, view: View, draft: GroupMove) -> Remark:
        table = self.after_moving(view.table)
        group, quarry = table.get(Group, draft.group), table.ship(QUARRY)
        group = replace(group, at=draft.to or group.at)
        gap = inches(distance(group.at, quarry.at))
        if why_not_job(table, Step.APPROACH, group, Task.SUPPRESS, quarry, {}):
            reach = inches(job_range(table, group, Task.SUPPRESS))
            return Remark(
                f"Fighters move before ships do. That leaves them {gap} from her.",
                f"Click within {reach} of where she will end.",
            )
        return Remark(f"They will be {gap} from her, which is near enough to suppress.")
