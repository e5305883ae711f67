"""The designs from which a side's ships are picked."""

from pathlib import Path

from msgspec.structs import replace

from game.editing import edits
from game.editing.battle_plan import Plan
from game.editing.catalogue import Appraisal, Catalogue
from game.files import limits
from game.files.library import Library
from game.model.designs import ShipDesign
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.editor import Editor
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.screens.forces import action_row
from game.ui.setup.panels import side_tab
from game.ui.shipyard.design_view import draw_design_sheet
from game.ui.shipyard.forms import remove_button
from game.ui.shipyard.importer import offer_import
from game.ui.shipyard.portraits import ROW, design_model, design_row, draw_slipway
from game.ui.shipyard.scene import Shipyard

_COLUMNS = 2


class Recruiter(Scene):
    """Adds ships to a side of an editor's plan as they are clicked, beside the sheet of one."""

    floats = True
    keys = (
        ("Click", "Add a ship of this design"),
        ("Right-click", "Take the last one out"),
        ("Tab", "Pick for the other side"),
        ("Drop a file", "Import ships from an ftLibShip .json file"),
    )

    def __init__(self, editor: Editor[Plan], index: int) -> None:
        self.editor = editor
        self.index = index
        self.search = ""
        self._scroll, self._sheet_scroll = Scroll(), Scroll()
        self.resumed()

    def resumed(self) -> None:
        """The scenario's own designs come first, if the library has none like them."""
        catalogue, scenario = Catalogue(), self.editor.draft.scenario
        own = (Appraisal(each, Library(scenario.designs_by_id, {})) for each in scenario.designs)
        shelved = catalogue.of_kind(ShipDesign)
        known = [entry.file for entry in shelved]
        self.offers = [entry for entry in own if entry.file not in known] + shelved
        self._shown = self.offers[0]

    def dropped(self, path: Path) -> None:
        offer_import(self.app, path, lambda _: None)

    def frame(self, ui: Ui) -> None:
        body = dialog_card(ui, "Add ships", 1150, min(ui.box.h - 130, 760))
        footer, body = body.cut_bottom(60, gap=10)
        sheet, body = body.cut_right(390, gap=8)
        search = Box(body.right - 240 - GUTTER, body.y - 42, 240, 32)
        self.search = text_field(ui, search, "Search", self.search)
        offers = [entry for entry in self.offers if entry.matches(self.search)]
        if not offers:
            ui.label("No design matches.", body, colour=theme.FAINT, align="centre")
        lines = -(-len(offers) // _COLUMNS)
        for line, row in self._scroll.rows(ui, body, lines, ROW):
            cells = row.inset(0, 2).columns(_COLUMNS, gap=6)
            for entry, cell in zip(offers[line * _COLUMNS :], cells, strict=False):
                self._offer(ui, cell, entry)
        self._sheet(ui, sheet)
        yard = Action("Shipyard", lambda: self.app.push(Shipyard()), tip="Design or import ships")
        room = action_row(ui, footer.inset(0, 10), [yard, Action("Done", self.app.pop, "enter")])
        purses, hint = room.inset(0, -10).cut_left(440, gap=20)
        for index, cell in enumerate(purses.columns(2, gap=8)):
            if side_tab(ui, cell, self.editor.draft, index, index == self.index):
                self.index = index
        self.index ^= ui.key("tab")
        ui.label("Click a design to add a ship to the lit side", hint, theme.SMALL, theme.MUTED)
        if ui.key("escape"):
            self.app.pop()

    def _sheet(self, ui: Ui, box: Box) -> None:
        table = self.editor.draft.table
        colour = theme.side_colour(table, table.sides[self.index].id)
        ui.panel(box, theme.WELL, theme.BORDER)
        with self._sheet_scroll.area(ui, box.inset(14, 12), gap=12) as column:
            if self._shown.unpriceable:
                ui.paragraph(self._shown.problem, column, colour=theme.BAD)
            else:
                draw_slipway(ui, column.take(170).inset(1), self._shown, self.index, colour)
                draw_design_sheet(ui, column, self._shown, colour)

    def _offer(self, ui: Ui, box: Box, entry: Appraisal) -> None:
        plan, design = self.editor.draft, entry.design
        scenario = plan.scenario
        side, designs = scenario.sides[self.index], scenario.designs_by_id
        colour = theme.side_colour(plan.table, side.id)
        built = [
            ship for ship in side.ships if replace(designs[ship.design], id=design.id) == design
        ]
        touch = list_row(ui, box, design.title, bool(built), colour)
        fewer = touch.right_clicked
        if touch.hovered:
            self._shown = entry
        if built:
            minus, box = box.cut_right(34)
            fewer |= remove_button(ui, minus.centred(26, 26), f"One {design.title} fewer", "−")
            tag, box = box.cut_right(36)
            figures.badge(ui, (tag.x + 18, tag.centre[1]), f"×{len(built)}", colour)
        note, tint = entry.problem or entry.summary, theme.BAD if entry.problem else theme.MUTED
        if not entry.problem and entry.points > plan.budget - plan.points[self.index]:
            tint = theme.FAINT
            ui.tooltip(touch, "More than is left of the budget")
        model = design_model(design, self.index, colour if tint == theme.MUTED else theme.FAINT)
        design_row(ui, box, model, entry.title, note, tint)
        if touch.clicked and entry.problem:
            self.app.toast(f"Mend it in the shipyard first. {entry.problem}", error=True)
        elif touch.clicked and len(side.ships) >= limits.SHIPS:
            self.app.toast(f"A side has a limit of {limits.SHIPS} ships", error=True)
        elif touch.clicked:
            scenario = edits.with_new_ship(scenario, self.index, design, entry.designs)
        elif fewer and built:
            scenario = edits.without_unit(scenario, built[-1].id)
        self.editor.change(replace(plan, scenario=scenario))
