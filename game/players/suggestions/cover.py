"""Suggested jobs for the fighter groups that could cover a ship's try for contact (B3)."""

from game.model.answers import Job, Task
from game.model.events import Step
from game.model.table import Table
from game.model.units import Group, Ship
from game.odds.attempt import fire_on
from game.rules.engagement.jobs import possible_jobs, ship_paths


def covering_jobs(table: Table, ship: Ship) -> dict[str, Job]:
    """Each group takes on the defender that has the most dice left against the ship."""
    dice = {
        shot.unit: unit.fighters if isinstance(unit := table.units[shot.unit], Group) else shot.guns
        for shot in fire_on(table, ship)[0].allocations
    }
    jobs = {}
    for group in table.active(Group, ship.side):
        useful = (
            job
            for job in possible_jobs(table, Step.APPROACH, group, ship_paths(ship))
            if job.task is not Task.SHOOT_TO_KILL and dice.get(job.target, 0) > 0
        )
        if job := max(useful, key=lambda job: dice[job.target], default=None):
            jobs[group.id] = job
            dice[job.target] -= group.fighters
    return jobs
