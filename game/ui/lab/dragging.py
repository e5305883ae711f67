"""Moving and turning the lab's units by hand."""

from game.files.limits import span_of
from game.geometry.plane import Point, distance, turned
from game.model.units import Ship, Unit, Vessel
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.ui import Ui
from game.ui.lab.study import Study
from game.ui.table.overlay import Overlay, length_on_screen
from game.ui.table.pieces import course_along
from game.ui.table.view import Pointer

_KNOB_REACH = 13


class Handling:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.selected = study.boarder.id
        self._held: str | None = None
        self._turning = False
        self._grip: Point = (0, 0)
        """From the pointer to the unit that it holds."""

    @property
    def unit(self) -> Unit:
        unit = self.study.table.units.get(self.selected)
        return unit if unit and unit.active else self.study.boarder

    @property
    def busy(self) -> bool:
        return self._held is not None

    def grabs(self, at: Point) -> bool:
        """Takes hold of the selected ship's knob, or of a unit."""
        table, stage = self.study.table, self.study.stage
        point, knob = stage.camera.to_screen(at), self.knob()
        self._turning = bool(knob and distance(knob, point) <= _KNOB_REACH)
        stack = [self.unit.id] if self._turning else stage.units_at(table, point)
        self._held = self.unit.id if self.unit.id in stack else next(iter(stack), None)
        if self._held:
            x, y = table.units[self._held].at
            self._grip = x - at[0], y - at[1]
        return self._held is not None

    def let_go(self) -> None:
        self._held = None

    def point(self, pointer: Pointer) -> bool:
        """Whether the pointer is busy here, and so is not the tool's."""
        if not (self._held and self._held in self.study.table.units):
            return False
        if pointer.dragging and pointer.at:
            self._drag(self.study.table.units[self._held], pointer.at)
        busy = pointer.dragging or pointer.dropped or self._turning
        if pointer.dropped or pointer.clicked:
            self._held, self._turning = None, False
        return busy

    def press(self, ui: Ui) -> None:
        ship, study = self.unit, self.study
        if isinstance(ship, Ship) and study.bench.setup(ship.id):
            if turn := ui.key("right") - ui.key("left"):
                study.edit(study.bench.changed(ship.id, course=turned(ship.course, turn)))
            change = ui.key("up") - ui.key("down")
            if change and 0 <= ship.speed + change <= span_of("speed").most:
                study.edit(study.bench.changed(ship.id, speed=ship.speed + change))

    def draw(self, over: Overlay, mouse: Point) -> None:
        if (knob := self.knob()) and isinstance(ship := self.unit, Ship):
            canvas, angle = over.canvas, ship.course * 30
            lit = self._turning or distance(knob, mouse) <= _KNOB_REACH
            canvas.lines((polar(knob, -22, angle), knob), theme.MUTED, 1, dash=3)
            canvas.disc(knob, 10, theme.WHITE if lit else theme.MUTED)
            canvas.disc(knob, 8.5, theme.RAISED)
            canvas.polygon([polar(knob, 6, angle + turn) for turn in (0, 135, -135)], theme.WHITE)
            if lit:
                words = f"Course {ship.course}" if self._turning else "Drag to turn"
                over.caption(over.camera.to_table(knob), words, offset=(0, -24))

    def _drag(self, unit: Unit, at: Point) -> None:
        study, self.selected = self.study, unit.id
        if self._turning:
            course = turned(12, round(course_along(unit.at, at)))
            bench = study.bench.changed(unit.id, course=course)
        else:
            while isinstance(unit, Vessel) and unit.carrier:  # Released craft move their carrier.
                unit = study.table.units[unit.carrier]
            to = round(at[0] + self._grip[0], 1), round(at[1] + self._grip[1], 1)
            bench = study.bench.changed(unit.id, at=study.table.clamp(to))
        if bench != study.bench:
            study.edit(bench)

    def knob(self) -> Point | None:
        """On screen, ahead of the selected ship."""
        ship, camera = self.unit, self.study.stage.camera
        if not (isinstance(ship, Ship) and self.study.bench.setup(ship.id)):
            return None
        reach = max(length_on_screen(camera, ship) * 0.55 + 30, 44)
        return polar(camera.to_screen(ship.at), reach, ship.course * 30)
