"""The table during set-up: ships are dragged into place, and turned by a handle."""

from msgspec.structs import replace

from game.editing import edits
from game.editing.battle_plan import Plan
from game.files import limits
from game.files.checks.sides import Setup
from game.geometry.plane import Point, advance, distance, turned
from game.model.scenario import Scenario, ShipSetup
from game.model.table import Table
from game.model.units import Ship
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.table.overlay import length_on_screen
from game.ui.table.pieces import course_along
from game.ui.table.view import TableView

_SNAP = 0.5
_HANDLE = 9


class Board:
    def __init__(self) -> None:
        self.view = TableView()
        self.drag: object = None
        """Stands for the drag that is under way, so that it is undone as one."""
        self._turning = False
        self._grip: Point = (0, 0)

    def interact(self, ui: Ui, box: Box, plan: Plan) -> Scenario:
        """Returns the scenario as the pointer and the keys leave it."""
        view, table, scenario = self.view, plan.table, plan.scenario
        pointer = view.interact(ui, box, table, lambda _: self._grab(ui, plan))
        if pointer.clicked and not self._on_handle(ui, plan):
            view.selected = pointer.picked
        unit = edits.find_unit(scenario, view.selected)
        if not pointer.dragging:
            self.drag = None
        if unit is None:
            return scenario
        if pointer.dragging and pointer.at:
            self.drag = self.drag or object()
            unit = self._dragged(unit, pointer.at, table)
        if isinstance(unit, ShipSetup):
            course = turned(unit.course, ui.key("right") - ui.key("left"))
            speed = min(max(unit.speed + ui.key("up") - ui.key("down"), 0), limits.COUNT)
            unit = replace(unit, course=course, speed=speed)
        return edits.with_unit(scenario, unit)

    def draw(self, ui: Ui, box: Box, plan: Plan) -> None:
        table, view = plan.table, self.view
        ship = self._selected_ship(plan)
        with view.drawing(ui, box, table) as under:
            for each in table.active(Ship):
                colour = theme.faded(theme.side_colour(table, each.side), 0.7)
                end = advance(each.at, each.course, each.speed)
                if each.speed * view.camera.zoom > length_on_screen(view.camera, each) / 2 + 8:
                    under.path((each.at, end), colour, 1, head=True)
                    under.reserved.append(Box.around(view.camera.to_screen(end), 12, 12))
                if not table.holds(each.at):
                    under.range_ring(each.at, 2, theme.BAD)
            if ship:
                centre, radius = view.camera.to_screen(ship.at), self._radius(ship)
                ui.ring(centre, radius, theme.faded(theme.ACCENT, 0.45))
                for hour in range(12):
                    ui.disc(polar(centre, radius, hour * 30), 1.8, theme.ACCENT)
                under.reserved.append(Box.around(centre, 0, 0).inset(-radius - _HANDLE))
        if ship:
            with view.above(ui, table):
                self._draw_handle(ui, ship, self._on_handle(ui, plan))
        ui.panel(box.inset(-1), None, theme.BORDER, 0)

    def handle(self, ship: Ship) -> Point:
        """On screen."""
        return polar(self.view.camera.to_screen(ship.at), self._radius(ship), ship.course * 30)

    def _draw_handle(self, ui: Ui, ship: Ship, lit: bool) -> None:
        at = self.handle(ship)
        ui.disc(at, _HANDLE + lit, theme.WHITE if lit else theme.ACCENT)
        ui.text(str(ship.course), at, theme.CAPTION, theme.INK, "centre")

    def _radius(self, ship: Ship) -> float:
        return length_on_screen(self.view.camera, ship) * 0.55 + 22

    def _selected_ship(self, plan: Plan) -> Ship | None:
        unit = plan.table.units.get(self.view.selected or "")
        return unit if isinstance(unit, Ship) else None

    def _on_handle(self, ui: Ui, plan: Plan) -> bool:
        ship = self._selected_ship(plan)
        return ship is not None and distance(self.handle(ship), ui.mouse) <= _HANDLE + 4

    def _grab(self, ui: Ui, plan: Plan) -> bool:
        self._turning = self._on_handle(ui, plan)
        stack = self.view.units_at(plan.table, ui.mouse)
        if stack and not self._turning:
            if self.view.selected not in stack:
                self.view.selected = stack[0]
            x, y = plan.table.units[self.view.selected or stack[0]].at
            pointer = self.view.camera.to_table(ui.mouse)
            self._grip = x - pointer[0], y - pointer[1]
        return self._turning or bool(stack)

    def _dragged(self, unit: Setup, to: Point, table: Table) -> Setup:
        if self._turning and isinstance(unit, ShipSetup):
            return replace(unit, course=turned(12, round(course_along(unit.at, to))))
        x, y = (round((to[axis] + self._grip[axis]) / _SNAP) * _SNAP for axis in (0, 1))
        return replace(unit, at=table.clamp((x, y)))
