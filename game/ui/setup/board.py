"""The table during set-up, with each ship's first move."""

from functools import partial

from game.editing.battle_plan import Plan
from game.files.checks.sides import Setup
from game.geometry.plane import advance
from game.model.scenario import Area, Scenario, Terrain, Zone
from game.model.units import Ship
from game.rules.ruleset import ruleset
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.table.handling import Handling
from game.ui.table.overlay import length_on_screen
from game.ui.table.view import TableView


class Board:
    def __init__(self) -> None:
        self.view = TableView()
        self.handling = Handling(self.view, stops_per_inch=2, kinds=(Terrain, Area, Zone))
        self.shaping = self.handling.shaping
        self.drag: object = None
        """Stands for the drag that is under way, so that it is undone as one."""

    def interact(self, ui: Ui, box: Box, plan: Plan) -> Scenario:
        """Returns the scenario as the pointer and the keys leave it."""
        table, scenario = plan.table, plan.scenario
        pointer = self.view.interact(ui, box, table, partial(self.handling.grabs, scenario, table))
        self.drag = (self.drag or object()) if pointer.dragging else None
        scenario, pointer = self.handling.edited(ui, pointer, scenario, table)
        if pointer.clicked:
            self.view.selected = pointer.picked
        if self.shaping.to_draw and ui.key("escape"):
            self.shaping.to_draw = None
        if not self.shaping.shape(scenario):
            self.shaping.selected = None
        if self.shaping.selected or self.shaping.to_draw:
            self.view.selected = None
        return scenario

    def select(self, unit: Setup) -> None:
        self.view.selected, self.shaping.selected, self.shaping.to_draw = unit.id, None, None
        self.view.camera.reveal(unit.at)

    def draw(self, ui: Ui, box: Box, plan: Plan) -> None:
        table, view = plan.table, self.view
        with view.drawing(ui, box, table) as under:
            for ship in table.active(Ship):
                colour = theme.faded(theme.side_colour(table, ship.side), 0.7)
                end = advance(ship.at, ship.course, ship.speed)
                shows = ship.speed * view.camera.zoom > length_on_screen(view.camera, ship) / 2 + 8
                if shows and ruleset(table).movement.faces_its_course:  # Or the view draws it
                    under.path((ship.at, end), colour, 1, head=True)
                    under.reserved.append(Box.around(view.camera.to_screen(end), 12, 12))
                if not table.holds(ship.at):
                    under.range_ring(ship.at, 2, theme.BAD)
            self.handling.draw_under(under, plan.scenario, ui.mouse)
        with view.above(ui, table) as over:
            self.handling.draw_over(over, plan.scenario, ui.mouse)
        ui.panel(box.inset(-1), None, theme.BORDER, 0)
