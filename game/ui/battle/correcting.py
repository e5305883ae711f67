"""The screen on which the players put the table right, by dragging and clicking (T7)."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.editing import edits
from game.editing.corrections import CorrectedTable
from game.files import limits
from game.geometry.plane import nearest_point
from game.match.match import Match
from game.model.corrections import Corrections
from game.model.scenario import Scenario, ShipSetup
from game.model.units import Ship, Unit
from game.ui.battle import parts
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, action_button
from game.ui.kit.editor import Editor
from game.ui.kit.fields import choice, number
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, toggle
from game.ui.panels.condition_form import condition_form
from game.ui.panels.frame import draw_frame, hint_bar
from game.ui.panels.top_bar import top_bar
from game.ui.table.handling import FACING_KEYS, Handling
from game.ui.table.view import TABLE_KEYS, TableView

_STOPS_PER_INCH = 4
_PANEL = 460
_HINTS = (
    ("Drag", "a unit, or its handle to turn it"),
    ("← →", "turn"),
    ("↑ ↓", "speed"),
    ("tab", "next unit"),
    ("Click", "a box to cross it off"),
)


class CorrectionScreen(Editor[Corrections]):
    keys = (*_HINTS, FACING_KEYS, ("Ctrl+Z, Ctrl+Y", "Undo and redo"), *TABLE_KEYS)

    def __init__(
        self, match: Match, on_done: Callable[[Corrections], object], unit: str | None = None
    ) -> None:
        super().__init__(match.corrections)
        self.match = match
        self.on_done = on_done
        self.view = TableView()
        self._opening = match.corrected({})[0].table
        self._shown = CorrectedTable(match.scenario, self._opening, self.draft)
        self._handling = Handling(self.view, _STOPS_PER_INCH)
        self._scroll, self._told = Scroll(), Scroll()
        self._drag = object()
        self.view.selected = unit

    @property
    def shown(self) -> CorrectedTable:
        if self._shown.corrections != self.draft:
            self._shown = CorrectedTable(self.match.scenario, self._opening, self.draft)
        return self._shown

    def save(self, then: Callable[[], object]) -> None:
        then()
        if self.unsaved():
            self.on_done(self.draft)

    def frame(self, ui: Ui) -> None:
        frame = draw_frame(ui, side=_PANEL)
        ids = [unit.id for unit in self.shown.units]
        self.view.selected = parts.tabbed(
            ui, ids, self.view.selected if self.view.selected in ids else ids[0]
        )
        self._table(ui, frame.table)
        self._side(ui, frame.side.inset(theme.PAD, 12))
        hint_bar(ui, frame.bottom, _HINTS)
        actions = [*self.history(ui), Action("Cancel", self.leave, "escape")]
        top_bar(ui, frame.top, self.shown.table, None, "Match the real table", None, actions)

    def _table(self, ui: Ui, box: Box) -> None:
        view, handling, shown = self.view, self._handling, self.shown
        pointer = view.interact(
            ui, box, shown.table, partial(handling.grabs, shown.scenario, shown.table)
        )
        if pointer.grabbed:
            self._drag = object()
        gesture = self._drag if pointer.dragging or pointer.dropped else None
        scenario, pointer = handling.edited(ui, pointer, shown.scenario, shown.table)
        self._edit(scenario, gesture)
        view.selected = pointer.picked or view.selected
        shown = self.shown
        with view.drawing(ui, box, shown.table) as under:
            for key in self.draft:
                was, now = self._opening.units[key].at, shown.table.units[key].at
                if was != now:
                    under.path((was, now), theme.WARN, 1, dash=4, head=True)
            handling.draw_under(under, shown.scenario, ui.mouse)
        with view.above(ui, shown.table) as over:
            handling.draw_over(over, shown.scenario, ui.mouse)

    def _edit(self, scenario: Scenario, gesture: object) -> None:
        if scenario is not self.shown.scenario:
            self.change(self.shown.edited(scenario), gesture)

    def _side(self, ui: Ui, box: Box) -> None:
        row, box = box.cut_bottom(40, gap=10)
        done = Action("Correct the table", key="enter", enabled=self.unsaved())
        if action_button(ui, row, done, Look.PRIMARY):
            self.save(self.app.pop)
        box = self._summary(ui, box)
        units = self.shown.units
        picker, box = box.cut_top(30, gap=10)
        at = next((n for n, unit in enumerate(units) if unit.id == self.view.selected), 0)
        unit = units[choice(ui, picker, "Choose a unit", [each.name for each in units], at)]
        self.view.selected = unit.id
        with self._scroll.area(ui, box, gap=5) as column:
            self._form(ui, column, unit)

    def _summary(self, ui: Ui, box: Box) -> Box:
        """Shows what the log will say, from the bottom up, and returns the room above it."""
        told = [event.text for event in self.shown.events]
        text = "\n".join(told) or "Nothing is corrected yet. Each change will be in the log."
        if self.unsaved() and any(x.turn == self.match.table.turn for x in self.match.decisions):
            text = f"This turn's orders will have to be written again.\n{text}"
        card, box = box.cut_bottom(5 * theme.SMALL.line + 16, gap=10)
        ui.panel(card, theme.WELL, theme.BORDER)
        with self._told.area(ui, card.inset(10, 8)) as column:
            for line in text.splitlines():
                ui.paragraph(line, column, theme.SMALL, theme.WARN if told else theme.MUTED)
        return box

    def _form(self, ui: Ui, column: Column, unit: Unit) -> None:
        shown = self.shown
        if isinstance(unit, Ship):
            tip = "Turn it off if she has been destroyed, or on to bring her back."
            if toggle(ui, column.take(30), "She is in play", unit.active, tip=tip) != unit.active:
                self.change(shown.switched(unit))
                return
        if setup := edits.find_unit(shown.scenario, unit.id):
            size, (x, y) = shown.table.size, (round(inches, 2) for inches in setup.at)
            across, up = column.take(30).columns(2, gap=28)
            at = (
                number(ui, across, "Across", float(x), 0.0, size.width, 0.5),
                number(ui, up, "Up", float(y), 0.0, size.height, 0.5),
            )
            edited = setup if at == (x, y) else replace(setup, at=at)
            if isinstance(edited, ShipSetup):
                edited = self._ship_form(ui, column, edited)
            if edited != setup:
                self._edit(edits.with_unit(shown.scenario, edited), ui.editing)

    def _ship_form(self, ui: Ui, column: Column, ship: ShipSetup) -> ShipSetup:
        left, right = column.take(30).columns(2, gap=28)
        hour = nearest_point(ship.course)
        course = number(ui, left, "Course", hour, 1, 12)
        speed = number(ui, right, "Speed", ship.speed, 0, max(ship.speed, limits.COUNT))
        ship = replace(ship, course=ship.course if course == hour else course, speed=speed)
        column.skip(4)
        return condition_form(ui, column, self.shown.scenario, ship)
