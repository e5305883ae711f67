"""Launch designs side by side, on the same run."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from game.model.answers import Task
from game.model.data import Data
from game.model.designs import LaunchDesign
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.odds.planning.best_path import best_run
from game.odds.run import Jobs, Run
from game.odds.what_if import with_units
from game.rules.construction import HANGAR_POINTS, true_cost
from game.rules.setup import new_launch


class DesignRun(Data, frozen=True):
    design: LaunchDesign
    true_cost: int
    """Its points and those of its bay."""
    run: Run
    """The design flies its own best path."""
    escort_cost: int = 0
    """The true cost of the other craft whose suppression those odds count."""

    @property
    def cost_per_capture(self) -> float:
        capture = self.run.odds.capture
        return (self.true_cost + self.escort_cost) / capture if capture else math.inf


def compare_designs(
    table: Table,
    launch: Launch,
    target: Ship,
    designs: Iterable[LaunchDesign],
    jobs: Jobs | None = None,
) -> list[DesignRun]:
    """Tries each design in this launch's place, and ranks them by capture and then cost."""
    trials = []
    for design in designs:
        fresh = new_launch(launch.id, launch.name, launch.side, launch.at, design)
        fresh = replace(fresh, carrier=launch.carrier)  # S15
        run = best_run(with_units(table, fresh), fresh, target, jobs)
        trials.append(
            DesignRun(design, true_cost(design), run, _escort_cost(table, fresh, run, jobs or {}))
        )
    return sorted(trials, key=lambda trial: (-trial.run.odds.rank[0], trial.true_cost))


def _escort_cost(table: Table, launch: Launch, run: Run, jobs: Jobs) -> int:
    """Prices each escort that suppresses on this run, with the hangar or bay that it needs (C2)."""
    met = {threat.unit for threat in run.threats}
    cost = 0
    for key, job in jobs.items():
        if key != launch.id and job.task is Task.SUPPRESS and job.target in met:
            if isinstance(escort := table.units[key], Group):
                cost += escort.points + HANGAR_POINTS
            elif isinstance(escort, Launch):
                cost += true_cost(escort.design)
    return cost
