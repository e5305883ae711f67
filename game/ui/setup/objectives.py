"""The controls for a side's objective (V2)."""

from msgspec.structs import replace

from game.editing import edits, sites
from game.editing.battle_plan import Plan
from game.editing.goals import goals_of, needs_any, possible_goals, with_goals
from game.editing.sites import Site
from game.files import limits
from game.model.designs import title_of
from game.model.scenario import Area, Edge, Goal, Scenario
from game.model.table import Table
from game.rules.objectives import goal_rule
from game.ui.kit import theme
from game.ui.kit.fields import choice
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row, tabs
from game.ui.shipyard.forms import remove_button
from game.ui.table.shaping import Shaping

_NEEDS = "All of these", "Any one of these"


def objective_form(ui: Ui, column: Column, plan: Plan, index: int, shaping: Shaping) -> Scenario:
    scenario, table = plan.scenario, plan.table
    side, name = scenario.sides[index], table.sides[index].name
    colour, any_one = theme.side_colour(table, side.id), needs_any(side)
    ui.label(name, column.take(22), theme.BOLD, colour)
    if not side.goals:
        ui.label("Defeat the enemy, or lead on points.", column.take(20), colour=theme.MUTED)
    elif side.goals[1:]:
        any_one = bool(tabs(ui, column.take(28), _NEEDS, any_one, colour))
    goals = []
    for number, goal in enumerate(goals_of(side)):
        if kept := _goal_form(ui, column, table, goal, Site(Area, number, index), shaping):
            goals.append(kept)
    if len(side.goals) < limits.GOALS:
        offers = [Goal(hold=sites.new_area(scenario)), *possible_goals(scenario, index)]
        titles = ["Hold a new area", *(_title(table, each) for each in offers[1:])]
        if (chosen := choice(ui, column.take(30), f"Add a goal for {name}", titles, -1)) >= 0:
            if offers[chosen].hold:
                shaping.selected = Site(Area, len(goals), index)
            goals.append(offers[chosen])
    column.skip(14)
    return edits.with_side(scenario, with_goals(side, goals, any_one))


def _goal_form(
    ui: Ui, column: Column, table: Table, goal: Goal, site: Site, shaping: Shaping
) -> Goal | None:
    """Returns None if the goal is to be removed."""
    title = _title(table, goal)
    words = Column(column.rest.inset(10, 6).cut_right(28)[1])
    row = column.take(
        len(ui.wrap(title, words.box.w)) * theme.BODY.line + 12 + 32 * bool(goal.edge)
    )
    ui.panel(row, theme.WELL, theme.BORDER)
    if goal.hold and list_row(ui, row, title, site == shaping.selected).clicked:
        shaping.selected = site
    ui.paragraph(title, words)
    if goal.edge:
        edges, cell = list(Edge), row.inset(8, 6).cut_bottom(28)[0]
        ways = [f"By the {edge} edge" for edge in edges]
        goal = replace(goal, edge=edges[choice(ui, cell, "Edge", ways, edges.index(goal.edge))])
    cross = row.cut_top(32)[0].cut_right(32)[0].centred(24, 24)
    if remove_button(ui, cross, f"Remove: {title}"):
        shaping.selected = None
        return None
    return goal


def _title(table: Table, goal: Goal) -> str:
    return title_of(goal_rule(goal).describe(table, replace(goal, edge=None)))
