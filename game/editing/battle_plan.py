"""A battle being set up, and what can be said of it."""

import math
from functools import cached_property

from game.editing import edits
from game.files.scenarios import first_fault
from game.model.data import Data
from game.model.designs import title_of
from game.model.scenario import Scenario
from game.model.table import Table
from game.model.units import Ship, Unit, Vessel
from game.rules.phrases import listed
from game.rules.setup import opening_table

BUDGETS = 50, 20_000
BUDGET_STEP = 50
_FIRST_BUDGET = 500


class Plan(Data, frozen=True, dict=True, gc=True):
    scenario: Scenario
    original: Scenario
    """This is the scenario as it was opened."""
    budget: int

    @classmethod
    def of(cls, scenario: Scenario, budget: int = 0) -> Plan:
        """Its budget holds both fleets, unless one is given."""
        dearest = max(cls(scenario, scenario, 0).points)
        enough = math.ceil(dearest / BUDGET_STEP) * BUDGET_STEP
        return cls(scenario, scenario, budget or enough or _FIRST_BUDGET)

    @cached_property
    def table(self) -> Table:
        return opening_table(self.scenario)

    @cached_property
    def finished(self) -> Scenario:
        return edits.finished(self.scenario, self.original)

    @cached_property
    def points(self) -> list[int]:
        """Adds up each side's points, with those of its craft."""
        vessels = [unit for unit in self.table.units.values() if isinstance(unit, Vessel)]
        return [sum(v.points for v in vessels if v.side == side.id) for side in self.table.sides]

    @property
    def voids_script(self) -> bool:
        return bool(self.scenario.script and not self.finished.script)

    @cached_property
    def problem(self) -> str:
        """What the loader would refuse, if anything."""
        fault = first_fault(self.finished)
        return title_of(fault.problem) if fault else ""

    @cached_property
    def warnings(self) -> list[str]:
        """What the player should know, though the battle can be played."""
        found = []
        if self.voids_script:
            found.append("This change makes the script void: it will be left out, unless you undo")
        aboard = {officer.id for ship in self.table.every(Ship) for officer in ship.officers}
        names = {officer.id: officer.title for officer in self.scenario.officers}
        for side, setup, points in zip(
            self.table.sides, self.scenario.sides, self.points, strict=True
        ):
            if points > self.budget:
                found.append(f"{side.name} is {points - self.budget} points over the budget")
            if ashore := [names[key] for key in setup.officers if key not in aboard]:
                found.append(f"{listed(ashore)} will stay ashore, for want of a berth (S14)")
        return found


def unit_points(table: Table, unit: Unit) -> int:
    """A unit's points, and those of all that it carries."""
    craft = table.carried_by(unit) if isinstance(unit, Ship) else ()
    own = unit.points if isinstance(unit, Vessel) else 0
    return own + sum(unit_points(table, each) for each in craft)
