"""Whether a side's objective can be understood, and names ships of the right side (V2)."""

from collections.abc import Iterator

from game.files.checks.ids import unknown
from game.files.checks.terrain import off_table
from game.files.document import Fault, Place
from game.model.scenario import Goal, Scenario, SideSetup
from game.rules.objectives import GOAL_RULES, goal_rule
from game.rules.phrases import listed


def objective_faults(place: Place, side: SideSetup, scenario: Scenario) -> Iterator[Fault]:
    if (objective := side.objective) is None:
        return
    keys = [*GOAL_RULES, "all", "any"]
    if len(given := [key for key in keys if getattr(objective, key)]) != 1:
        yield Fault(place, f"an objective has exactly one of {listed(keys)}")
    if given[0] in GOAL_RULES or objective.edge:
        yield from _goal_faults(place, objective, side, scenario)
    for index, goal in enumerate(objective.all or objective.any):
        yield from _goal_faults((*place, given[0], index), goal, side, scenario)


def _goal_faults(place: Place, goal: Goal, side: SideSetup, scenario: Scenario) -> Iterator[Fault]:
    if bool(goal.escape) != bool(goal.edge):
        yield Fault(place, "escape and edge go together, as in {escape: ID, edge: right}")
    if sum(bool(getattr(goal, key)) for key in GOAL_RULES) != 1:
        yield Fault(place, f"each goal has exactly one of {listed(GOAL_RULES)}")
    rule = goal_rule(goal)
    if goal.hold:
        yield from off_table((*place, "hold", "at"), "the area", goal.hold.at, scenario)
    else:
        own = rule.names_own_ship
        ships = [
            ship.id for each in scenario.sides if (each.id == side.id) == own for ship in each.ships
        ]
        what = "ship on this side called" if own else "enemy ship"
        yield from unknown((*place, rule.key), goal.ship, ships, what)
