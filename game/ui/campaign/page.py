"""What the pages of a cruise share. There is a page for each thing that a cruise can wait for."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.campaign.cruise import Cruise, LogEntry
from game.campaign.keeping import KeptCruise
from game.model.table import Table
from game.ui.kit import theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host, Keys
from game.ui.kit.ui import Ui

GAP = 10
FOOTER = 42
_LEAST_PICTURE = 240
Watch = Callable[[Path], object]
"""Opens a battle's replay, or says why it cannot."""


class CruisePage(ABC):
    keys: Keys = ()

    def __init__(self, app: Host, kept: KeptCruise, watch: Watch) -> None:
        self.app = app
        self.kept = kept
        self.watch = watch

    @property
    def cruise(self) -> Cruise:
        return self.kept.cruise

    @abstractmethod
    def frame(self, ui: Ui, box: Box) -> None: ...

    def closed(self) -> None:
        """This is called once, when the cruise moves on or is left."""


class GradualTerrain:
    """Terrain is slow to paint the first time, so a table gains one piece of it in each frame."""

    def __init__(self) -> None:
        self._pieces = -1

    def __call__(self, ui: Ui, table: Table) -> Table:
        if self._pieces >= len(table.terrain):
            return table
        self._pieces += 1
        ui.animate()
        return replace(table, terrain=table.terrain[: self._pieces])


def page_title(ui: Ui, column: Column, caption: str, title: str, colour: theme.Colour) -> None:
    ui.label(caption.upper(), column.take(16), theme.SMALL_BOLD, colour)
    ui.label(title, column.take(34), ui.fitting(title, column.box.w, theme.TITLE, theme.HEADING))


def picture_below(ui: Ui, column: Column, draw: Callable[[Ui, Box], object]) -> None:
    """Fills what is left of a column with a picture, if there is room for one."""
    if column.rest.h >= _LEAST_PICTURE:
        box = column.take(column.rest.h).cut_top(10)[1].inset(1)
        draw(ui, box)
        ui.panel(box.inset(-1), None, theme.BORDER, 0)


def entry_colour(entry: LogEntry) -> theme.Colour:
    return theme.MUTED if entry.won is None else theme.GOOD if entry.won else theme.BAD
