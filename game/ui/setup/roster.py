"""One unit's line in a list of a side's forces."""

from game.editing.battle_plan import unit_points
from game.model.table import Table
from game.model.units import Launch, Ship, Unit, Vessel
from game.rules.phrases import listed
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.shipyard.portraits import design_row
from game.ui.table.pieces import model_of


def draw_unit(canvas: Canvas, box: Box, table: Table, unit: Unit) -> None:
    note = unit.design.title if isinstance(unit, Ship | Launch) else "Fighter group"
    if isinstance(unit, Ship) and unit.officers:
        note = listed(officer.title for officer in unit.officers)
    if isinstance(unit, Ship) and unit.prize:
        note = f"Prize · {note}"
    if isinstance(unit, Vessel) and unit.arrives:
        note = f"Turn {unit.arrives} · {note}"
    design_row(canvas, box, model_of(table, unit), unit.name, note, figure=unit_points(table, unit))
