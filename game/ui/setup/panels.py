"""The set-up's controls for a side, for the battle and for one unit. Each returns what it edits."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.editing import edits
from game.editing.battle_plan import BUDGET_STEP, BUDGETS, Plan
from game.editing.condition import as_new, settings_of
from game.editing.lab_setup import UnitDesign
from game.files import limits
from game.files.checks.sides import Setup
from game.model.designs import FighterKind, Officer
from game.model.scenario import DamageModel, GroupSetup, Scenario, ShipSetup, TableSize
from game.model.units import Launch, Ship
from game.rules.craft.fighter_types import FULL_GROUP
from game.rules.ruleset import DAMAGE_RULES, ruleset
from game.ui.kit import figures, theme
from game.ui.kit.fields import number, text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, chip, list_row, stepper, tabs, toggle
from game.ui.panels.movement import clock_stepper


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
            name = officer.title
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
    scenario = replace(scenario, name=name, turns=turns, table=TableSize(width, height))
    return replace(plan, scenario=scenario, budget=budget)


def damage_form(ui: Ui, column: Column, damage: DamageModel) -> DamageModel:
    figures.heading(ui, column.take(22), "Damage rule")
    rules, titles = list(DAMAGE_RULES), [rule.title for rule in DAMAGE_RULES.values()]
    damage = rules[tabs(ui, column.take(32), titles, rules.index(damage))]
    rule = DAMAGE_RULES[damage]
    summary = rule.summary + f" Up to {rule.most_ships} ships a side." * bool(rule.most_ships)
    ui.paragraph(summary, Column(column.take(36)), theme.SMALL, theme.MUTED)
    return damage


def unit_form(
    ui: Ui, box: Box, plan: Plan, unit: Setup, edit_condition: Callable[[], object]
) -> Setup | None:
    """Two rows of controls. Returns None if the unit is to be removed."""
    piece = plan.table.units[unit.id]
    upper, lower = box.cut_top(30, gap=8)
    remove, upper = upper.cut_right(140, gap=8)
    removed = button(ui, remove, "Remove", key="delete")
    field, words = upper.cut_left(min(upper.w * 0.42, 300), gap=12)
    unit = replace(unit, name=text_field(ui, field, "Name", unit.name))
    kind = piece.design.title if isinstance(piece, Ship | Launch) else "Fighter group"
    if isinstance(unit, ShipSetup) and not ruleset(plan.scenario).movement.faces_its_course:
        cell, words = words.cut_left(162, gap=16)
        facing = plan.table.ship(unit.id).facing
        if (stepped := round(clock_stepper(ui, cell, "Facing", facing))) != facing:
            unit = replace(unit, facing=stepped)
    ui.label(f'{kind} · at {unit.at[0]:g}", {unit.at[1]:g}"', words, colour=theme.MUTED)
    last, lower = lower.cut_right(140, gap=8)
    if isinstance(unit, ShipSetup):
        (course, lower), worn = lower.cut_left(162, gap=24), unit != as_new(unit)
        speed, lower = lower.cut_left(156, gap=24)
        unit = replace(
            unit,
            course=clock_stepper(ui, course, "Course", unit.course),
            speed=number(ui, speed, "Speed", unit.speed, 0, limits.COUNT),
        )
        label = "Pulsers" if settings_of(plan.scenario, unit) else "Condition"
        label = "A prize" if unit.prize else "Damaged" if worn else label
        tip = "Pulser settings, damage, losses, shots spent, or a prize crew"
        if button(ui, last, label, key="c", tip=tip):
            edit_condition()
    elif isinstance(unit, GroupSetup):
        cell, lower = lower.cut_left(170, gap=24)
        unit = replace(unit, fighters=stepper(ui, cell, "Fighters", unit.fighters, 1, FULL_GROUP))
    return None if removed else replace(unit, arrives=_arrival(ui, lower, plan, unit.arrives))


def design_titles(designs: Iterable[UnitDesign]) -> list[str]:
    """Their names, short enough for a narrow list."""
    return [
        f"{each.replace('_', '-').capitalize()} fighters"
        if isinstance(each, FighterKind)
        else each.title.replace("-class ", " ")
        for each in designs
    ]


def _arrival(ui: Ui, box: Box, plan: Plan, turn: int) -> int:
    """The turn in which a unit arrives, which is 0 if it is there from the start (T6)."""
    switch, box = box.cut_left(130, gap=16)
    tip, last = "It appears here as a later turn begins (T6).", plan.scenario.turns
    if not toggle(ui, switch, "Arrives later", bool(turn), tip=tip):
        return 0
    return number(ui, box.cut_left(142)[0], "Turn", turn or min(2, last), 1, last)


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
