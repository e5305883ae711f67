"""The forms for a battle's movement rule and a ship's course, in the set-up and the lab."""

from game.geometry.plane import clock_reading
from game.model.scenario import MovementModel
from game.rules.ruleset import MOVEMENT_RULES
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import stepper, tabs


def movement_form(ui: Ui, column: Column, movement: MovementModel) -> MovementModel:
    figures.heading(ui, column.take(22), "Movement")
    rules, titles = list(MOVEMENT_RULES), [rule.title for rule in MOVEMENT_RULES.values()]
    movement = rules[tabs(ui, column.take(32), titles, rules.index(movement))]
    ui.paragraph(MOVEMENT_RULES[movement].summary, column, theme.SMALL, theme.MUTED)
    return movement


def clock_stepper(ui: Ui, box: Box, label: str, reading: float) -> float:
    """It goes round the clock. A fraction is kept whole until the reading is changed."""
    shown = clock_reading(round(reading, 1))
    stepped = stepper(ui, box, label, shown, 0, 14)
    return reading if stepped == shown else clock_reading(stepped)
