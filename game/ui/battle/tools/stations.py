"""Step 11: which of a prize's stations its crew mans (B10)."""

from collections.abc import Sequence

from game.geometry.plane import Point
from game.model.answers import Stations
from game.model.questions import AskStations
from game.model.units import Station
from game.rules.phrases import counted, listed
from game.ui.battle import parts
from game.ui.battle.tool import Tool
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.table.view import Pointer

_USES = {
    Station.DRIVES: "steer and change speed",
    Station.WEAPONS: "fire its weapons",
    Station.SUPPORT: "screens, PDS, bays, repairs",
}


class StationsTool(Tool[AskStations, Stations]):
    hints = (("Click", "a station to man it"),)

    def load(self, answer: Stations) -> None:
        self.stations = answer.stations
        self.ship = self.table.ship(self.question.ship)

    def draft(self) -> Stations:
        return Stations(self.stations)

    def has_a_choice(self) -> bool:
        """Not if there are hands for every station that does anything."""
        design = self.ship.design
        return 1 + bool(design.thrust) + bool(design.weapons) > self.question.count

    @property
    def prompt(self) -> str:
        return f"post your prize crew in {self.ship.name}"

    @property
    def confirm_label(self) -> str:
        return f"Man {listed(self.stations)}"

    def warning(self) -> str:
        return (
            "" if Station.DRIVES in self.stations else "With no one at the drives, it will coast."
        )

    def in_view(self) -> Sequence[Point]:
        return [self.ship.at]

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        self.stage.selected = self.ship.id

    def panel(self, ui: Ui, column: Column) -> None:
        count = self.question.count
        rule = (
            f"You have hands for {counted(count, 'station')} of the three, until next turn (B10)."
        )
        parts.title(ui, column, f"{self.ship.name}'s stations", rule)
        for station, use in _USES.items():
            on = station in self.stations
            if (
                parts.option_row(ui, column, station.title(), use, on, self.colour).clicked
                and not on
            ):
                self.stations = (*self.stations, station)[-count:]
