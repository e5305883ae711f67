"""Gives jobs to fighter groups and armed launches (E1), in step 7 or step 8."""

from game.model.answers import Job, Task
from game.model.events import Step
from game.model.table import Table
from game.model.units import Group, Launch, Ship, Unit
from game.rules.engagement.jobs import (
    KILLING_RANGE,
    Attacker,
    Paths,
    job_range,
    possible_jobs,
    why_not_job,
)
from game.ui.approach.marks import place_badge
from game.ui.battle import parts
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import chip
from game.ui.table.overlay import Overlay

TASK_NAMES = {
    Task.STRIKE: "Strike",
    Task.SUPPRESS: "Suppress",
    Task.SHOOT_TO_KILL: "Shoot to kill",
    Task.DOGFIGHT: "Dogfight",
}
TASK_COLOURS = {
    Task.STRIKE: theme.BAD,
    Task.SUPPRESS: theme.GOOD,
    Task.SHOOT_TO_KILL: theme.WARN,
    Task.DOGFIGHT: theme.SPECIAL,
}
_EFFECTS = {
    Task.STRIKE: "Each fighter that survives the defences rolls for damage (F3).",
    Task.SUPPRESS: "Each hit cancels a hit by the ship's point defence (E5).",
    Task.SHOOT_TO_KILL: "The point defence fires first. Then each 6 knocks out a PDS (E6).",
    Task.DOGFIGHT: "Both sides roll at once, before the defences fire (E4).",
}


class JobPicker:
    """The owner keeps the selection, and passes the selected unit's id to each method."""

    def __init__(self, table: Table, step: Step, side: str, launches: bool = True) -> None:
        self.table = table
        self.step = step
        self.jobs: dict[str, Job] = {}
        self.options: dict[str, list[Job]] = {}
        """The jobs open to each unit that can take one."""
        self._paths: Paths = {}
        units: list[Attacker] = [*table.active(Group, side), *table.active(Launch, side) * launches]
        self._units = {unit.id: unit for unit in units}
        self.set_paths({})

    def set_paths(self, paths: Paths) -> None:
        """Call it whenever the wave's paths change. Jobs that they rule out are dropped."""
        self._paths = paths
        self.options = {
            key: jobs
            for key, unit in self._units.items()
            if (jobs := possible_jobs(self.table, self.step, unit, paths))
        }
        self.jobs = {key: job for key, job in self.jobs.items() if job in self.options.get(key, ())}

    def point_at(self, unit_id: str, target_id: str) -> bool:
        """Each click gives the next job against a target, then none. False if there are none."""
        if jobs := self._against(unit_id, target_id):
            self._set(unit_id, next(iter(self._to_come(unit_id, jobs)), None))
        return bool(jobs)

    def _to_come(self, unit_id: str, jobs: list[Job]) -> list[Job]:
        now = self.jobs.get(unit_id)
        return jobs[jobs.index(now) + 1 :] if now in jobs else jobs

    def targets(self, unit_id: str) -> set[str]:
        return {job.target for job in self.options.get(unit_id, ())}

    def describe(self, unit_id: str) -> str:
        job = self.jobs.get(unit_id)
        return f"{TASK_NAMES[job.task]}: {self.table.units[job.target].name}" if job else "No job"

    def rows(
        self, ui: Ui, column: Column, selected: str | None, colour: theme.Colour
    ) -> str | None:
        """A row for each unit, and the selected one's tasks. Returns the unit now selected."""
        chosen = selected
        for key in self.options:
            job = self.jobs.get(key)
            ink = TASK_COLOURS[job.task] if job else theme.FAINT
            name, detail = self._units[key].name, self.describe(key)
            if parts.option_row(ui, column, name, detail, key == selected, colour, ink).clicked:
                chosen = key
            if key == selected:
                self.tasks(ui, column, key)
        return chosen

    def tasks(self, ui: Ui, column: Column, unit_id: str) -> None:
        """A chip for each task that a unit can do, and what the chosen one does."""
        options, now = self.options.get(unit_id, []), self.jobs.get(unit_id)
        tasks = [task for task in TASK_NAMES if any(job.task is task for job in options)]
        cells = parts.chip_cells(ui, column, [TASK_NAMES[task] for task in tasks])
        for task, cell in zip(tasks, cells, strict=True):
            on = bool(now and now.task is task)
            name, colour = TASK_NAMES[task], TASK_COLOURS[task]
            if chip(ui, cell, name, on, colour=colour, tip=_EFFECTS[task]) != on:
                jobs = [job for job in options if job.task is task]
                same = [job for job in jobs if now and job.target == now.target]
                self._set(unit_id, None if on else (same or jobs)[0])
        if now:
            parts.note(ui, column, _EFFECTS[now.task])

    def draw(self, overlay: Overlay, selected: str | None) -> None:
        """The selected group's ranges, and an arrow for every job."""
        if selected in self.options and isinstance(unit := self._units[selected], Group):
            colour = theme.side_colour(self.table, unit.side)
            inches = job_range(overlay.table, unit, Task.SUPPRESS)
            overlay.sight_ring(unit.at, inches, colour)
            spot = polar(overlay.camera.to_screen(unit.at), inches * overlay.camera.zoom, 30)
            place_badge(overlay, [spot], f'{inches:g}"', colour)
            overlay.sight_ring(unit.at, KILLING_RANGE, theme.FAINT, fill=0)
        for key, job in self.jobs.items():
            start = self._paths.get(key, (self._units[key].at,))[-1]
            label = TASK_NAMES[job.task] if key == selected else ""
            overlay.arrow(start, self.table.units[job.target].at, TASK_COLOURS[job.task], label)

    def explain(self, overlay: Overlay, unit_id: str, target: Unit) -> None:
        """A callout on a hovered enemy: the jobs against it, or why there are none."""
        unit = self._units[unit_id]
        if target.side == unit.side or not isinstance(target, Ship | Launch | Group):
            return
        if jobs := self._against(unit_id, target.id):
            later = self._to_come(unit_id, jobs)
            names = ", ".join(TASK_NAMES[job.task].lower() for job in later)
            parts.explain(overlay, target.at, target.name, f"Click for: {names or 'no job'}")
            return
        on_ship = Task.STRIKE if self.step is Step.STRIKE else Task.SUPPRESS
        task = {Group: Task.DOGFIGHT, Launch: Task.STRIKE}.get(type(target), on_ship)
        if refusal := why_not_job(self.table, self.step, unit, task, target, self._paths):
            parts.explain(overlay, target.at, "No job here", str(refusal), colour=theme.BAD)

    def _against(self, unit_id: str, target_id: str) -> list[Job]:
        jobs = [job for job in self.options.get(unit_id, ()) if job.target == target_id]
        return sorted(jobs, key=lambda job: list(TASK_NAMES).index(job.task))

    def _set(self, unit_id: str, job: Job | None) -> None:
        self.jobs = {key: each for key, each in self.jobs.items() if key != unit_id}
        if job:
            self.jobs[unit_id] = job
