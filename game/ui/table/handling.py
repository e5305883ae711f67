"""Placing and turning a scenario's units and shapes by hand, in the set-up and the lab alike."""

from collections.abc import Container
from enum import StrEnum

from game.editing import edits
from game.editing.sites import Shape
from game.geometry.plane import Point, clock_text, distance
from game.model.scenario import Scenario, ShipSetup
from game.model.table import Table
from game.model.units import Ship
from game.rules.ruleset import ruleset
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay, length_on_screen
from game.ui.table.pieces import course_along
from game.ui.table.shaping import Shaping
from game.ui.table.symbols import ClockFace
from game.ui.table.view import Pointer, TableView

_HANDLE = 9
_HANDLE_REACH = 13
_FURTHER_OUT = 27
FACING_KEYS = "[ ]", "Turn a ship's facing, under vector movement"


class Handle(StrEnum):
    """What a handle turns, in the words that it shows."""

    BOTH = "Drag to turn"
    FACING = "Drag to turn the bow"
    COURSE = "Drag to set the course"


class Handling:
    """A drag moves a unit and selects it. The selected ship has handles, which turn it.

    Shapes of the given kinds, such as terrain, can be moved and resized where there is no unit.

    In each frame, give `grabs` to the view's `interact`, and the pointer from that to `edited`.
    """

    def __init__(
        self, view: TableView, stops_per_inch: int, kinds: Container[type[Shape]] = ()
    ) -> None:
        self.view = view
        self.shaping = Shaping(view.camera, stops_per_inch, kinds)
        self.stops_per_inch = stops_per_inch
        self.held: str | None = None
        """The unit that the pointer has hold of."""
        self.turning: Handle | None = None
        self._grip: Point = (0, 0)
        """This runs from the pointer to what it holds, in inches."""

    def grabs(self, scenario: Scenario, table: Table, at: Point) -> bool:
        return self.grabs_small(scenario, table, at) or self.shaping.grabs(scenario, at)

    def grabs_small(self, scenario: Scenario, table: Table, at: Point) -> bool:
        """Takes hold of a grip, the handle or a unit. In a stack, the selected one comes first."""
        self.let_go()
        if self.shaping.grabs_grip(scenario, table, at):
            return True
        view, point = self.view, self.view.camera.to_screen(at)
        self.turning = self._handle_at(scenario, table, point)
        stack = view.units_at(table, point)
        keeps = self.turning or view.selected in stack
        self.held = view.selected if keeps else next(iter(stack), None)
        if self.held:
            x, y = table.units[self.held].at
            self._grip = x - at[0], y - at[1]
        return self.held is not None

    def let_go(self) -> None:
        self.held, self.turning, self.shaping.held = None, None, None

    def edited(
        self, ui: Ui, pointer: Pointer, scenario: Scenario, table: Table
    ) -> tuple[Scenario, Pointer]:
        """The scenario as the pointer and the arrow keys leave it, and the pointer if unused."""
        turn, change = ui.key("right") - ui.key("left"), ui.key("up") - ui.key("down")
        if (turn or change) and not self.shaping.selected:
            scenario = edits.steered(scenario, self.view.selected, turn, change)
        if (setup := self._setup(scenario)) and (swing := ui.key("]") - ui.key("[")):
            scenario = edits.faced(scenario, setup.id, table.ship(setup.id).facing + swing)
        if pointer.clicked and not self.turning:
            self.shaping.selected = None
        measuring = ui.button_went_down and not (pointer.grabbed or pointer.dragging)
        if self.shaping.held and not measuring:
            return self._shaped(pointer, scenario, table)
        if measuring or self.held not in table.units:
            self.let_go()
            return scenario, pointer
        if pointer.dragging and pointer.at:
            self.view.selected, self.shaping.selected = self.held, None
            scenario = self._dragged(scenario, table, self.held, pointer.at)
        used = pointer.dragging or pointer.dropped or self.turning
        if pointer.dropped or pointer.clicked:
            self.let_go()
        return scenario, Pointer() if used else pointer

    def handles(self, scenario: Scenario, table: Table) -> dict[Handle, Point]:
        """Where the selected ship's are on screen. Craft that a carrier brings have none."""
        if not (setup := self._setup(scenario)):
            return {}
        ship = table.ship(setup.id)
        centre, radius = self.view.camera.to_screen(ship.at), self._radius(ship)
        if ruleset(scenario).movement.faces_its_course:
            return {Handle.BOTH: polar(centre, radius, ship.facing * 30)}
        return {
            Handle.FACING: polar(centre, radius, ship.facing * 30),
            Handle.COURSE: polar(centre, radius + _FURTHER_OUT, ship.course * 30),
        }

    def draw_under(self, under: Overlay, scenario: Scenario, mouse: Point) -> None:
        """Draws the clock face, faintly until it is in use, and keeps labels off it."""
        table = under.table
        if setup := self._setup(scenario):
            ship = table.ship(setup.id)
            centre, radius = under.camera.to_screen(ship.at), self._radius(ship)
            strength = 1 if self.turning or self._handle_at(scenario, table, mouse) else 0.45
            under.stamp(ClockFace(radius, strength), centre)
            under.reserved.append(Box.around(centre, 0, 0).inset(-radius - _HANDLE))
            handles = self.handles(scenario, table).values()
            under.reserved += [Box.around(at, 3 * _HANDLE, 2 * _HANDLE) for at in handles]

    def draw_over(self, over: Overlay, scenario: Scenario, mouse: Point) -> None:
        table = over.table
        self.shaping.draw(over, scenario, mouse)
        in_use = self.turning or self._handle_at(scenario, table, mouse)
        for handle, at in self.handles(scenario, table).items():
            ship, lit = table.ship(self.view.selected or ""), handle is in_use
            of_course = handle is Handle.COURSE
            ink = theme.WHITE if lit else theme.MUTED if of_course else theme.ACCENT
            words = clock_text(ship.course if of_course else ship.facing)
            width = max(2 * _HANDLE, over.canvas.measure(words, theme.CAPTION) + 5)
            over.canvas.panel(Box.around(at, width, 2 * _HANDLE).inset(-lit), ink, radius=_HANDLE)
            over.canvas.text(words, at, theme.CAPTION, theme.INK, "centre")
            if lit and not self.turning:
                over.caption(over.camera.to_table(at), handle, offset=(0, -24))

    def _shaped(
        self, pointer: Pointer, scenario: Scenario, table: Table
    ) -> tuple[Scenario, Pointer]:
        """A click selects the shape, and is passed on, since it may mean more to the caller."""
        if pointer.dragging and pointer.at:
            return self.shaping.dragged(scenario, table, pointer.at), Pointer()
        if pointer.clicked:
            self.shaping.selected = self.shaping.held
        if pointer.clicked or pointer.dropped:
            self.let_go()
        return scenario, Pointer() if pointer.dropped else pointer

    def _dragged(self, scenario: Scenario, table: Table, unit_id: str, to: Point) -> Scenario:
        unit = table.units[unit_id]
        if self.turning and (setup := self._setup(scenario)):
            pointed = course_along(unit.at, to)
            if self.turning is Handle.FACING:
                return edits.faced(scenario, unit_id, round(pointed))
            stops = 2 if self.turning is Handle.COURSE else 1
            return edits.steered(scenario, unit_id, round(pointed * stops) / stops - setup.course)
        stops = self.stops_per_inch
        x, y = (round((to[axis] + self._grip[axis]) * stops) / stops for axis in (0, 1))
        return edits.placed(scenario, table, unit_id, (x, y))

    def _setup(self, scenario: Scenario) -> ShipSetup | None:
        setup = None if self.shaping.selected else edits.find_unit(scenario, self.view.selected)
        return setup if isinstance(setup, ShipSetup) else None

    def _radius(self, ship: Ship) -> float:
        return max(length_on_screen(self.view.camera, ship) * 0.55 + 22, 36)

    def _handle_at(self, scenario: Scenario, table: Table, point: Point) -> Handle | None:
        handles = self.handles(scenario, table).items()
        return next((each for each, at in handles if distance(at, point) <= _HANDLE_REACH), None)
