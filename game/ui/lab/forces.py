"""The lab's answer to "what do I need to take her?"."""

from functools import partial

from game.export.pictures.forces import export_forces
from game.match.force_planning import USUAL_GOAL, ForcePlan, plan_forces
from game.model.units import Launch
from game.ui.approach.force_chart import draw_force_plan
from game.ui.approach.work import Work
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs
from game.ui.lab.study import Study
from game.ui.panels.frame import draw_frame
from game.ui.panels.top_bar import title_bar
from game.ui.screens.exporting import ExportFile

_GOALS = (0.5, 0.67, USUAL_GOAL, 0.9, 0.95)


class ForcesScene(Scene):
    keys = (
        ("← →", "Choose how sure the capture must be"),
        ("↑ ↓, or point", "Pick a force out on the chart"),
        ("Enter, or click", "Set that force out in the lab"),
        ("Ctrl+E", "Export the table and the chart"),
        ("Esc", "Back to the lab"),
    )

    def __init__(self, study: Study, launch: Launch) -> None:
        self.study, self.launch, self.goal = study, launch, USUAL_GOAL
        self.plan = Work(plan_forces)
        self._lit = 0
        self._designs = study.lab_setup.legal_launches(study.library)

    def frame(self, ui: Ui) -> None:
        study, top = self.study, draw_frame(ui).top
        page = ui.box.cut_top(top.h)[1]
        ui.fill(page, theme.PANEL)
        self.plan.advance(ui, study.table, self.launch, study.target, self._designs, self.goal)
        plan, page = self.plan.fresh, page.inset(28, 18)
        if plan:
            self._plan(ui, page, plan)
        switch = page.cut_top(32)[0].cut_right(300)[0]
        index = tabs(ui, switch, [f"{goal:.0%}" for goal in _GOALS], _GOALS.index(self.goal))
        index = min(max(index + ui.key("right") - ui.key("left"), 0), len(_GOALS) - 1)
        if self.goal != _GOALS[index]:
            self.goal = _GOALS[index]
            ui.animate()
        actions = (
            Action("Export", self._export, "ctrl+e", bool(plan and plan.done == 1)),
            Action("Back to the lab", self.app.pop, "escape"),
        )
        title_bar(ui, top, "Approach lab", f"Forces, from where {self.launch.name} is", actions)

    def _plan(self, ui: Ui, page: Box, plan: ForcePlan) -> None:
        was = self._lit = min(self._lit, max(len(plan.ladders) - 1, 0))
        rows = draw_force_plan(ui, page, plan, was)
        self._lit = max(was + ui.key("down") - ui.key("up"), 0)
        chosen = bool(rows) and ui.key("enter")
        for index, row in enumerate(rows):
            touch = ui.region(row, f"Force {index + 1}")
            if touch.clicked or (touch.hovered and ui.moved != (0, 0)):
                self._lit, chosen = index, touch.clicked
        if rows:
            hint = "Click a force, or press Enter, to set it out in the lab."
            ui.label(hint, rows[-1].moved(8, rows[-1].h + 4), theme.SMALL, theme.FAINT)
        if chosen:
            self.study.field(plan.ladders[self._lit][-1])
            self.app.pop()
        elif self._lit != was:
            ui.animate()

    def _export(self) -> None:
        if plan := self.plan.fresh:
            export = partial(export_forces, plan)
            self.app.push(ExportFile("Export the forces", f"{plan.target} forces", ".png", export))
