"""The dialog in which a ship's starting condition is crossed off, beside her sheet."""

from msgspec.structs import replace

from game.editing import condition, edits
from game.editing.battle_plan import Plan
from game.model.scenario import ShipSetup
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.editor import Editor
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.panels.condition_form import condition_form
from game.ui.panels.sheet import unit_sheet
from game.ui.setup.dialog import PlanDialog
from game.ui.setup.pulsers import pulsers_form


class ConditionEditor(PlanDialog):
    keys = (("Click a box", "Cross off as far as it, or restore it and those after it"),)

    def __init__(self, editor: Editor[Plan], ship_id: str) -> None:
        super().__init__(editor)
        self.ship_id = ship_id
        self._scroll, self._sheet_scroll = Scroll(), Scroll()

    def frame(self, ui: Ui) -> None:
        plan = self.editor.draft
        ship = edits.find_unit(plan.scenario, self.ship_id)
        if not isinstance(ship, ShipSetup):  # Adding her has been undone.
            if not ui.inert:
                self.app.pop()
            return
        piece = plan.table.ship(ship.id)
        body, footer = self.card(ui, f"How {piece.name} starts", 1000)
        sheet, body = body.cut_right(370, gap=14)
        ui.panel(sheet, theme.WELL, theme.BORDER)
        with self._sheet_scroll.area(ui, sheet.inset(14, 12)) as column:
            unit_sheet(ui, column, plan.table, piece)
        with self._scroll.area(ui, body, gap=5) as column:
            ship = pulsers_form(ui, column, plan.scenario, ship)
            self._change(condition_form(ui, column, plan.scenario, ship), ui.editing)
        new = condition.as_new(ship)
        repair = Action("As new", lambda: self._change(new), enabled=new != ship)
        self.footer(ui, footer, "Click a box to cross it off, and again to restore it.", repair)

    def _change(self, ship: ShipSetup, gesture: object = None) -> None:
        plan = self.editor.draft
        self.editor.change(replace(plan, scenario=edits.with_unit(plan.scenario, ship)), gesture)
