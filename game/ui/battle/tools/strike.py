"""Step 8: the fighters' jobs."""

from collections.abc import Iterator, Sequence

from game.geometry.plane import Point
from game.model.answers import Attack
from game.model.events import Step
from game.model.questions import AskAttack
from game.model.table import Table
from game.odds.defence import StrikeLosses, strike_losses
from game.odds.suggested_defence import suggested_defence
from game.players.suggestions.reasons import risk_of_strikes
from game.rules.engagement.jobs import declared
from game.rules.phrases import counted
from game.ui.approach.work import Work
from game.ui.battle import parts
from game.ui.battle.tool import Tool
from game.ui.battle.tools.job_picker import JobPicker
from game.ui.kit import figures, theme
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer

_SAMPLES = 300


def _likely_losses(table: Table, side: str, attack: Attack) -> Iterator[StrikeLosses]:
    """Against the suggested defence."""
    engagement = declared(table, Step.STRIKE, side, attack)
    yield from strike_losses(table, engagement, suggested_defence(table, engagement), _SAMPLES)


class StrikeTool(Tool[AskAttack, Attack]):
    prompt = "give your fighters their targets"
    hints = (
        ("Click", "an enemy to attack it, and again for another job or none"),
        ("tab", "next group"),
    )

    def load(self, answer: Attack) -> None:
        self.picker = JobPicker(self.table, self.question.step, self.question.side)
        self.picker.jobs = dict(answer.jobs)
        self._losses = Work(_likely_losses)
        self.unit = next(iter(self.picker.options), "")

    def draft(self) -> Attack:
        return Attack(jobs=self.picker.jobs)

    def has_a_choice(self) -> bool:
        return bool(self.picker.options)

    @property
    def confirm_label(self) -> str:
        jobs = len(self.picker.jobs)
        return f"Attack with {counted(jobs, 'group')}" if jobs else "Hold the fighters back"

    def warning(self) -> str:
        return risk_of_strikes(self.table, self.picker.jobs)

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        self.unit = parts.tabbed(ui, list(self.picker.options), self.unit)
        under = self.stage.units_at(self.table, ui.mouse) if pointer.clicked else []
        if pointer.over in self.picker.options and pointer.picked in self.picker.options:
            self.unit = pointer.picked
        elif targets := [key for key in under if key in self.picker.targets(self.unit)]:
            self.picker.point_at(self.unit, max(targets, key=lambda key: key == pointer.picked))
        self.stage.selected = self.unit
        self.stage.marks = dict.fromkeys(self.picker.targets(self.unit), theme.BAD)

    def draw_under(self, overlay: Overlay) -> None:
        self.picker.draw(overlay, self.unit)

    def draw_over(self, overlay: Overlay) -> None:
        if self.stage.hovered:
            self.picker.explain(overlay, self.unit, self.table.units[self.stage.hovered])

    def panel(self, ui: Ui, column: Column) -> None:
        parts.title(ui, column, "Fighter attacks", "Each attack costs a group 1 endurance (F2).")
        self.unit = self.picker.rows(ui, column, self.unit, self.colour) or self.unit
        self._losses.advance(ui, self.table, self.question.side, self.draft())
        if self.picker.jobs and (losses := self._losses.result):
            figures.heading(ui, column.take(22), "Likely losses")
            for noun, means in (("boxes", losses.boxes), ("fighters", losses.fighters)):
                for key, mean in means.items():
                    unit, row = self.table.units[key], column.take(17)
                    figure, name = row.cut_right(90)
                    ui.label(unit.name, name, theme.SMALL, theme.side_colour(self.table, unit.side))
                    ui.label(f"{mean:.1f} {noun}", figure, theme.SMALL, align="right")

    def sheet_unit(self) -> str:
        job = self.picker.jobs.get(self.unit)
        return job.target if job else self.unit

    def in_view(self) -> Sequence[Point]:
        targets = (job.target for jobs in self.picker.options.values() for job in jobs)
        return [self.table.units[key].at for key in (*self.picker.options, *targets)]
