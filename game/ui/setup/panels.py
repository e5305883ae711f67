"""The set-up's controls for a side, for the battle and for one unit. Each returns what it edits."""

from msgspec.structs import replace

from game.editing import edits
from game.editing.battle_plan import BUDGET_STEP, BUDGETS, Plan
from game.files import limits
from game.files.checks.sides import Setup
from game.geometry.plane import turned
from game.model.designs import Officer, title_of
from game.model.scenario import Edge, Objective, Scenario, ShipSetup, TableSize
from game.model.table import Side
from game.model.units import Launch, Ship
from game.rules.objectives import describe_objective
from game.rules.phrases import counted
from game.rules.ruleset import DAMAGE_RULES
from game.ui.kit import figures, theme
from game.ui.kit.fields import choice, number, text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, chip, list_row, stepper, tabs


def side_tab(ui: Ui, box: Box, plan: Plan, index: int, chosen: bool) -> bool:
    """A side's name and its points against the budget, about 60 high. Whether it was clicked."""
    side, points = plan.table.sides[index], plan.points[index]
    colour, over = theme.side_colour(plan.table, side.id), points > plan.budget
    ui.panel(box, theme.WELL, theme.BORDER)
    touch = list_row(ui, box, side.name, chosen, colour)
    column = Column(box.inset(10, 7))
    ui.label(side.name, column.take(20), theme.BOLD, colour)
    words = f"{points} of {plan.budget}"
    ui.label(words, column.take(19), theme.SMALL, theme.BAD if over else theme.MUTED)
    bar = column.take(7).cut_bottom(5)[0]
    figures.progress_bar(ui, bar, points / plan.budget, theme.BAD if over else colour)
    return touch.clicked


def objective_form(ui: Ui, column: Column, plan: Plan, index: int) -> Objective | None:
    now, aims = plan.scenario.sides[index].objective, plan.objectives(index)
    words = (describe_objective(plan.table, Side("", "", replace(aim, edge=None))) for aim in aims)
    titles = ["Defeat the enemy, or lead on points", *(title_of(each or "") for each in words)]
    row = column.take(30)
    was = aims.index(now) + 1 if now in aims else 0
    if now and (edge := now.edge):
        cell = column.take(30)
        edges = [f"By the {each} edge" for each in Edge]
        if (way := list(Edge)[choice(ui, cell, "Edge", edges, list(Edge).index(edge))]) is not edge:
            now = replace(now, edge=way)
    chosen = choice(ui, row, "Objective", titles, was)
    return now if chosen == was else aims[chosen - 1] if chosen else None


def officers_form(
    ui: Ui, column: Column, scenario: Scenario, index: int, known: dict[str, Officer]
) -> Scenario:
    side, enemy = scenario.sides[index], scenario.sides[1 - index]
    officers = list((known | {each.id: each for each in scenario.officers}).values())
    for first in range(0, len(officers), 2):
        cells = column.take(26).columns(2, gap=6)
        for officer, cell in zip(officers[first : first + 2], cells, strict=False):
            serves, free = officer.id in side.officers, officer.id not in enemy.officers
            tip = _abilities(officer) if free else "Serves on the other side"
            name = officer.name or title_of(officer.id)
            if chip(ui, cell, name, serves, enabled=free, tip=tip) != serves:
                scenario = edits.with_officer_toggled(scenario, side, officer)
    return scenario


def battle_form(ui: Ui, column: Column, plan: Plan) -> Plan:
    scenario = plan.scenario
    name = text_field(ui, column.take(34), "Battle's name", scenario.name)
    budget = number(ui, column.take(30), "Points a side", plan.budget, *BUDGETS, BUDGET_STEP)
    turns = number(ui, column.take(30), "Turn limit", scenario.turns, *limits.span_of("turns"))
    width = _inches(ui, column.take(30), "Table width", scenario.table.width)
    height = _inches(ui, column.take(30), "Table depth", scenario.table.height)
    figures.heading(ui, column.take(22), "Damage rule")
    rules, titles = list(DAMAGE_RULES), [rule.title for rule in DAMAGE_RULES.values()]
    damage = rules[tabs(ui, column.take(32), titles, rules.index(scenario.damage))]
    rule = DAMAGE_RULES[damage]
    summary = rule.summary + f" Up to {rule.most_ships} ships a side." * bool(rule.most_ships)
    ui.paragraph(summary, Column(column.take(36)), theme.SMALL, theme.MUTED)
    table = TableSize(width, height)
    scenario = replace(scenario, name=name, turns=turns, table=table, damage=damage)
    return replace(plan, scenario=scenario, budget=budget)


def unit_form(ui: Ui, box: Box, plan: Plan, unit: Setup) -> Setup | None:
    """Two rows of controls. Returns None if the unit is to be removed."""
    piece = plan.table.units[unit.id]
    upper, lower = box.cut_top(30, gap=8)
    remove, upper = upper.cut_right(140, gap=8)
    removed = button(ui, remove, "Remove", key="delete")
    field, words = upper.cut_left(min(upper.w * 0.42, 300), gap=12)
    unit = replace(unit, name=text_field(ui, field, "Name", unit.name))
    kind = piece.design.title if isinstance(piece, Ship | Launch) else "Fighter group"
    ui.label(f'{kind} · at {unit.at[0]:g}", {unit.at[1]:g}"', words, colour=theme.MUTED)
    if isinstance(unit, ShipSetup) and isinstance(piece, Ship):
        unit = _ship_form(ui, lower, unit, piece.design.hull)
    return None if removed else unit


def _ship_form(ui: Ui, box: Box, ship: ShipSetup, hull: int) -> ShipSetup:
    cells = []
    for width in (162, 156, 172):
        cell, box = box.cut_left(width, gap=28)
        cells.append(cell)
    course = turned(stepper(ui, cells[0], "Course", ship.course, 0, 13), 0)
    speed = number(ui, cells[1], "Speed", ship.speed, 0, limits.COUNT)
    hull_lost = number(ui, cells[2], "Hull lost", ship.hull_lost, 0, hull - 1)
    if ship.damaged:
        label = f"Repair {counted(len(ship.damaged), 'system')}"
        tip = ", ".join(ship.damaged).replace("_", " ")
        if button(ui, box.cut_right(140)[0], label, tip=f"Starts with damage to: {tip}"):
            ship = replace(ship, damaged={})
    return replace(ship, course=course, speed=speed, hull_lost=hull_lost)


def _inches(ui: Ui, row: Box, label: str, inches: float) -> float:
    """A file's fraction of an inch is kept until the number is changed."""
    whole = number(ui, row, f"{label}, in inches", round(inches), *limits.span_of("width"), 6)
    return inches if whole == round(inches) else whole


def _abilities(officer: Officer) -> str:
    bonuses = (
        (officer.initiative, "to initiative"),
        (officer.extra_hull, "hull"),
        (officer.contact_dice, "contact dice"),
        (officer.free_jury_rigs, "free Jury Rigs"),
    )
    gifts = (f"+{bonus} {words}" for bonus, words in bonuses if bonus)
    return " · ".join((f"Influence {officer.influence}", *gifts)) + " (S15)"
