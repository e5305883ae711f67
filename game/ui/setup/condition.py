"""The dialog in which a ship's starting condition is crossed off, beside her sheet."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.editing import condition, edits
from game.editing.battle_plan import Plan
from game.editing.condition import Track
from game.files import limits
from game.model.scenario import PrizeCrew, ShipSetup
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.editor import Editor
from game.ui.kit.fields import number
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import toggle
from game.ui.panels.sheet import unit_sheet
from game.ui.setup.dialog import PlanDialog

_PITCH = 23
_FIRST_PRIZE_CREW = PrizeCrew(marines=2)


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
            self._change(self._form(ui, column, ship), ui.editing)
        new = condition.as_new(ship)
        repair = Action("As new", lambda: self._change(new), enabled=new != ship)
        self.footer(ui, footer, "Click a box to cross it off, and again to restore it.", repair)

    def _change(self, ship: ShipSetup, gesture: object = None) -> None:
        plan = self.editor.draft
        self.editor.change(replace(plan, scenario=edits.with_unit(plan.scenario, ship)), gesture)

    def _form(self, ui: Ui, column: Column, ship: ShipSetup) -> ShipSetup:
        scenario = self.editor.draft.scenario
        figures.heading(ui, column.take(20), "Boxes lost")
        ship = _tracks(ui, column, ship, condition.body_tracks(scenario, ship), 70)
        switch, *counts = column.take(30).columns(3, gap=28)
        tip = "She has been taken from the enemy, and only her prize crew is aboard (B10)."
        if toggle(ui, switch, "She is a prize", bool(ship.prize), tip=tip) != bool(ship.prize):
            ship = condition.as_prize(ship, None if ship.prize else _FIRST_PRIZE_CREW)
        if aboard := ship.prize:
            marines = number(ui, counts[0], "Marines", aboard.marines, 0, limits.COUNT)
            crew = number(ui, counts[1], "Crew", aboard.crew, 0, limits.COUNT)
            ship = condition.as_prize(ship, PrizeCrew(marines, crew))
        if systems := condition.system_tracks(scenario, ship):
            column.skip(6)
            figures.heading(ui, column.take(20), "Hits on systems")
            for first in range(0, len(systems), 2):
                cells = column.take(_PITCH - 2).columns(2, gap=28)
                for track, cell in zip(systems[first:], cells, strict=False):
                    ship = _tracks(ui, Column(cell), ship, [track], cell.w - 2 * _PITCH)
        if shots := condition.shot_tracks(scenario, ship):
            column.skip(6)
            figures.heading(ui, column.take(20), "Shots spent")
            ship = _tracks(ui, column, ship, shots, (column.box.w - 28) / 2 - 2 * _PITCH)
        return ship


def _tracks(
    ui: Ui, column: Column, ship: ShipSetup, tracks: Sequence[Track], title_width: float
) -> ShipSetup:
    across = round((column.box.w - title_width) / _PITCH - 0.49)
    for track in tracks:
        title, area = column.take(-(-track.boxes // across) * _PITCH).cut_left(title_width)
        crossed = track.crossed(ship)
        ui.label(
            track.title, title.cut_top(_PITCH)[0], colour=theme.TEXT if crossed else theme.MUTED
        )
        for index in range(track.boxes):
            line, place = divmod(index, across)
            cell = Box(area.x + place * _PITCH, area.y + line * _PITCH, _PITCH, _PITCH)
            if cell.overlap(ui.clip).h and _box(ui, cell, track, index, index < crossed):
                ship = track.with_crossed(ship, index + (index >= crossed))
    return ship


def _box(ui: Ui, cell: Box, track: Track, index: int, crossed: bool) -> bool:
    """Whether it was clicked."""
    touch = ui.region(cell, f"{track.entry or track.title} {track.field} {index + 1}")
    free, face = index < track.boxes - track.kept, cell.inset(2)
    ui.tooltip(touch, "" if free else "She must keep at least one.")
    ui.tooltip(
        touch, "It is lost with the hull box that holds its star (D3)." * (index < track.gone)
    )
    ink = theme.BAD if crossed else theme.MUTED if free else theme.BORDER
    border = theme.WHITE if touch.hovered and free else theme.mix(theme.PANEL, ink, 0.75)
    radius = face.w / 2 if track.field == "armour_lost" else 3
    ui.panel(face, theme.mix(theme.PANEL, ink, 0.16), border, radius)
    if crossed:
        ui.line((face.x + 4, face.bottom - 4), (face.right - 4, face.y + 4), ink, 1.5)
    return touch.clicked
