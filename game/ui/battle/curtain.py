"""The hand-over screen, with a way back for the player who is leaving it."""

from collections.abc import Callable, Sequence

import pygame

from game.geometry.plane import Point
from game.model.table import Table
from game.ui.kit.dialogs import Action
from game.ui.kit.scene import Host
from game.ui.kit.ui import Ui
from game.ui.panels.frame import TOP_BAR
from game.ui.panels.top_bar import title_bar
from game.ui.screens.handover import HandOver


class Curtain(HandOver):
    def __init__(
        self, table: Table, side: str, on_ready: Callable[[], object], actions: Sequence[Action]
    ) -> None:
        super().__init__(table, side, on_ready)
        self.actions = actions

    def frame(self, ui: Ui) -> None:
        super().frame(ui)
        title_bar(ui, ui.box.cut_top(TOP_BAR)[0], "", actions=self.actions)


def park_pointer(app: Host, at: Point) -> None:
    """Moves the system's pointer, which would otherwise rest on the last dart that was clicked."""
    app.ui.mouse = at
    if app.window:
        points_per_unit = app.window.size[0] / app.ui.box.w
        pygame.mouse.set_visible(False)  # Wayland moves only a hidden pointer.
        pygame.mouse.set_pos(at[0] * points_per_unit, at[1] * points_per_unit)
        pygame.mouse.set_visible(True)
