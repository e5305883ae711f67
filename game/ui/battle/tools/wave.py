"""Step 7: every launch's flight, and the jobs of those that escort them."""

from collections.abc import Sequence

from game.geometry.plane import Point
from game.model.answers import Attack, Flight
from game.model.questions import AskAttack
from game.model.units import Group, Launch
from game.odds.wording import percent
from game.players.suggestions.craft import with_suggested_jobs
from game.rules.phrases import counted
from game.ui.approach.reading import intent
from game.ui.approach.view import PLOTTING_KEYS, ApproachView
from game.ui.battle import parts
from game.ui.battle.tool import Tool
from game.ui.battle.tools.job_picker import JobPicker
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Column
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer

_ROOMY = 460
"""The height of panel that has room for the large figure."""
_ESCORT_KEYS = (
    ("Click", "a ringed enemy for each job in turn, or the table to plot again"),
    ("tab", "next unit"),
)


class WaveTool(Tool[AskAttack, Attack]):
    def load(self, answer: Attack) -> None:
        table, side = self.table, self.question.side
        launches = [launch.id for launch in table.active(Launch, side)]
        first = next((key for key, flight in answer.flights.items() if flight.board), launches[0])
        self.approach = ApproachView(self.stage, table, first, dict(answer.flights))
        self.picker = JobPicker(table, self.question.step, side)
        self.escort: str | None = None
        """The group that is being given a job. While there is none, clicks plot the launch."""
        self._flights = self.approach.plotter.flights
        self._jobs_by_hand = False
        self.picker.set_paths(self.approach.paths)
        self.picker.jobs = dict(answer.jobs)
        self.approach.update(table, self.picker.jobs)

    def draft(self) -> Attack:
        return self.approach.attack

    @property
    def hints(self) -> Keys:
        if self.escort:
            return _ESCORT_KEYS
        return [hint for hint in PLOTTING_KEYS if hint[0] != "tab" or len(self._roster()) > 1]

    @property
    def prompt(self) -> str:
        if self.escort:
            return f"give {self.table.units[self.escort].name} a job"
        return "plot your launches" if len(self.approach.studies) > 1 else "plot your launch"

    @property
    def confirm_label(self) -> str:
        flying = sum(flight != Flight() for flight in self.approach.plotter.flights.values())
        if not flying:
            return "Stay put"
        return "Fly the wave" if flying > 1 else f"Fly {counted(flying, 'launch')}"

    def warning(self) -> str:
        return str(self.approach.objection or "")

    def actions(self) -> Sequence[Action]:
        return self.approach.actions()

    @property
    def taken_keys(self) -> Sequence[str]:
        return ("B",)

    def grabs(self, at: Point) -> bool:
        return not self.escort and self.approach.plotter.grabs(self.table, at)

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        plotter, jobs = self.approach.plotter, self.picker.jobs
        if not plotter.dragging:
            self._select(parts.tabbed(ui, self._roster(), self.escort or plotter.launch_id))
        under = self.stage.units_at(self.table, ui.mouse) if pointer.clicked else []
        if pointer.picked and pointer.picked in self._escorts():
            self._select(pointer.picked)
        elif not self.escort:
            self.approach.point(ui, pointer)
        elif targets := [key for key in under if key in self.picker.targets(self.escort)]:
            self.picker.point_at(self.escort, targets[0])
        elif pointer.clicked:
            launches = (key for key in under if key in self.approach.studies)
            self._select(next(launches, plotter.launch_id))
        self._jobs_by_hand |= self.picker.jobs != jobs
        self.refresh()
        self.approach.work(ui)
        self.stage.selected = self.escort or plotter.launch_id
        self.stage.marks = dict.fromkeys(self.picker.targets(self.escort or ""), theme.BAD)

    def draw_under(self, overlay: Overlay) -> None:
        self.approach.draw_under(overlay)
        self.picker.draw(overlay, self.escort)

    def draw_over(self, overlay: Overlay) -> None:
        self.approach.draw_over(overlay)
        if self.escort and self.stage.hovered:
            self.picker.explain(overlay, self.escort, self.table.units[self.stage.hovered])

    def panel(self, ui: Ui, column: Column) -> None:
        jobs = self.picker.jobs
        roster = self._roster()
        roomy = column.box.h > _ROOMY + parts.ROW * len(roster) and not self.approach.is_a_wave
        self.approach.wave_summary(ui, column)
        if len(roster) > 1 or self.picker.options:
            for key in roster:
                self._row(ui, column, key)
            column.skip(6)
        self.approach.summary(ui, column, roomy)
        self.approach.details(ui, column, roomy)
        self._jobs_by_hand |= self.picker.jobs != jobs

    def sheet_unit(self) -> str:
        return self.approach.plotter.flight.board or self.approach.launch.id

    def in_view(self) -> Sequence[Point]:
        return [*self.approach.in_view(), *(self.table.units[key].at for key in self._escorts())]

    def _row(self, ui: Ui, column: Column, key: str) -> None:
        detail, ink = self.picker.describe(key), theme.MUTED
        if key in self.approach.studies:
            reading, run = self.approach.studies[key]
            detail, ink = intent(self.table, reading), theme.BAD if reading.refusal else ink
            if run and reading.target and not run.refusal:
                alone = " alone" * self.approach.is_a_wave
                detail = f"{reading.target.name} · {percent(run.odds.capture)}{alone}"
                ink = theme.chance_colour(run.odds.capture)
        chosen = key == (self.escort or self.approach.launch.id)
        name = self.table.units[key].name
        if parts.option_row(ui, column, name, detail, chosen, self.colour, ink).clicked:
            self._select(key)
        if chosen and key in self.picker.options:
            self.picker.tasks(ui, column, key)

    def _escorts(self) -> list[str]:
        return [key for key in self.picker.options if isinstance(self.table.units[key], Group)]

    def _roster(self) -> list[str]:
        return [*self.approach.studies, *self._escorts()]

    def _select(self, key: str) -> None:
        plotter = self.approach.plotter
        if key != (self.escort or plotter.launch_id):
            self.stage.camera.reveal(self.table.units[key].at)
        if key in self.approach.studies:
            self.escort, plotter.launch_id = None, key
        else:
            self.escort, plotter.preview = key, None

    def refresh(self) -> None:
        """Until the player gives a job, the jobs follow the flights as the suggestion would."""
        approach, flights = self.approach, self.approach.plotter.flights
        if flights is not self._flights:
            self._flights = flights
            self.picker.set_paths(approach.paths)
            if not (self._jobs_by_hand or self.refusal(Attack(flights))):
                self.picker.jobs = with_suggested_jobs(
                    self.table, self.question, Attack(flights)
                ).jobs
            if self.escort not in self.picker.options:
                self.escort = None
        approach.update(self.table, self.picker.jobs)
