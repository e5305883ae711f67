"""Before turn 1: placing a side's ships in its zone, in secret (T5)."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from game.editing import edits
from game.geometry.plane import Point, turned
from game.model.answers import Deployment, Position
from game.model.orders import COAST
from game.model.questions import AskDeployment
from game.model.scenario import Scenario, ShipSetup, SideSetup, Zone
from game.model.table import Table
from game.model.units import Ship
from game.players.lookahead import Outlook, fate_of
from game.rules.deployment import deployable, placed_at
from game.rules.movement.rule import coasting_to
from game.rules.phrases import listed
from game.rules.ruleset import ruleset
from game.ui.battle import parts
from game.ui.battle.ghosts import FATE_COLOURS
from game.ui.battle.tool import Tool
from game.ui.kit import theme
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.table.handling import Handling
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer, TableView

_STOPS_PER_INCH = 2


class DeploymentTool(Tool[AskDeployment, Deployment]):
    hints = (
        ("Drag", "a ship, or its handle to turn it"),
        ("Click", "in the zone to put the ship there"),
        ("← →", "turn"),
        ("tab", "next ship"),
    )
    prompt = "deploy your ships"
    confirm_label = "Deploy"

    def __init__(self, table: Table, question: AskDeployment, stage: TableView) -> None:
        super().__init__(table, question, stage)
        zone = table.side(question.side).deploy
        assert zone is not None
        self.zone: Zone = zone
        self.handling = Handling(stage, _STOPS_PER_INCH)
        self.ship_id = question.ships[0]
        self._coasting = cache(partial(_fate_of_coasting, replace(table, turn=1)))

    def load(self, answer: Deployment) -> None:
        starts = map(self.table.ship, self.question.ships)
        self.positions = {ship.id: Position(ship.at, ship.facing) for ship in starts}
        self.positions |= answer.positions
        placed = {key: placed_at(self.table.ship(key), at) for key, at in self.positions.items()}
        self._placed = replace(self.table, units=self.table.units | placed)

    def draft(self) -> Deployment:
        return Deployment(self.positions)

    def pictured(self) -> Table:
        return self._placed

    def warning(self) -> str:
        ships = map(self._placed.ship, self.positions)
        names = [ship.name for ship in ships if self._fate(ship) > Outlook.BATTERED]
        return f"Coasting from there would put {listed(names)} in danger." if names else ""

    def _fate(self, ship: Ship) -> Outlook:
        return self._coasting(ship.id, self.positions[ship.id])

    def in_view(self) -> Sequence[Point]:
        zones = (side.deploy for side in self.table.sides if side.deploy)
        corners = [corner for zone in zones for corner in (zone.start, zone.end)]
        return [*corners, *(ship.at for ship in self.table.active(Ship))]

    def grabs(self, at: Point) -> bool:
        self.handling.grabs(self._as_scenario(), self._placed, at)
        if self.handling.held not in self.positions:
            self.handling.let_go()
        return self.handling.held is not None

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        self.stage.selected = self.ship_id
        scenario, pointer = self.handling.edited(ui, pointer, self._as_scenario(), self._placed)
        self.ship_id = parts.tabbed(ui, self.question.ships, self.stage.selected or self.ship_id)
        if pointer.picked and pointer.picked in self.positions:
            self.ship_id = pointer.picked
        elif pointer.clicked and pointer.at and self.zone.holds(pointer.at):
            x, y = (round(inches * _STOPS_PER_INCH) / _STOPS_PER_INCH for inches in pointer.at)
            scenario = edits.placed(scenario, self._placed, self.ship_id, (x, y))
        for ship in scenario.sides[0].ships:
            self._place(ship.id, Position(self.zone.clamp(ship.at), turned(ship.course, 0)))
        self.stage.selected = self.ship_id

    def _place(self, ship_id: str, place: Position) -> None:
        """A ship that is dragged into a rock waits at the last place where it could be."""
        if place != self.positions[ship_id] and not self.refusal(Deployment({ship_id: place})):
            self.load(Deployment(self.positions | {ship_id: place}))

    def _as_scenario(self) -> Scenario:
        """The draft in the shape that `Handling` edits."""
        ships = tuple(
            ShipSetup(id=key, design="", at=place.at, course=place.course)
            for key, place in self.positions.items()
        )
        return Scenario(name="", sides=(SideSetup(id=self.question.side, ships=ships),))

    def draw_under(self, overlay: Overlay) -> None:
        for ship in map(self._placed.ship, self.positions):
            if ship.speed:
                ink = FATE_COLOURS.get(self._fate(ship), theme.faded(self.colour, 0.6))
                overlay.path((ship.at, coasting_to(ship)), ink, 1, dash=4, head=True)
        self.handling.draw_under(overlay, self._as_scenario(), self._mouse(overlay))

    def draw_over(self, overlay: Overlay) -> None:
        self.handling.draw_over(overlay, self._as_scenario(), self._mouse(overlay))

    def _mouse(self, overlay: Overlay) -> Point:
        return overlay.canvas.mouse if isinstance(overlay.canvas, Ui) else (0, 0)

    def panel(self, ui: Ui, column: Column) -> None:
        rule = "Put each ship anywhere in your zone, on any course. It keeps its speed (T5)."
        parts.title(ui, column, "Deployment", rule)
        for ship in map(self._placed.ship, self.positions):
            words, on = ruleset(self.table).movement.motion_of(ship), ship.id == self.ship_id
            if parts.option_row(ui, column, ship.name, words, on, self.colour).clicked:
                self.ship_id = ship.id
        if deployable(self.table, self.table.enemy_of(self.question.side)):
            column.skip(2)
            secret = "The enemy deploys in secret too, so may start anywhere in the other zone."
            parts.note(ui, column, secret, theme.TEXT)


def _fate_of_coasting(table: Table, ship_id: str, place: Position) -> Outlook:
    return fate_of(table, placed_at(table.ship(ship_id), place), COAST)
