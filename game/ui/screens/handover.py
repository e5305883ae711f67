"""The screen between two players' secret orders. It is told nothing that could give them away."""

from collections.abc import Callable

from game.model.table import Table
from game.model.units import Ship
from game.ui.kit import theme
from game.ui.kit.layout import Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button
from game.ui.table.pieces import draw_portrait
from game.ui.table.sky import draw_sky


class HandOver(Scene):
    """Closes itself, and then calls `on_ready`, when the side's player is at the screen."""

    keys = (("Enter", "Begin, once the other player has looked away"),)

    def __init__(
        self, table: Table, side: str, on_ready: Callable[[], object] | None = None
    ) -> None:
        self.table = table
        self.side = side
        self.on_ready = on_ready

    def frame(self, ui: Ui) -> None:
        table, colour = self.table, theme.side_colour(self.table, self.side)
        draw_sky(ui, ui.box, (0, 0))
        column = Column(ui.box.centred(900, 460), gap=6)
        x, y = column.take(220).centre
        ui.glow((x, y), 280, colour, 0.2)
        ships = sorted(table.active(Ship, self.side), key=lambda ship: -ship.design.mass)
        stations = ((0, 0, 230), (-230, -52, 104), (-205, 62, 104))
        for ship, (across, down, length) in zip(ships, stations, strict=False):
            draw_portrait(ui, table, ship, (x + across, y + down), length)
        turn = f"TURN {table.turn} · SECRET ORDERS" if table.turn else "SECRET DEPLOYMENT"
        ui.label(turn, column.take(20), theme.SMALL_BOLD, theme.MUTED, "centre")
        ui.label(table.side(self.side).name, column.take(58), theme.DISPLAY, colour, "centre")
        other = table.side(table.enemy_of(self.side)).name
        ui.label(f"{other}: please look away.", column.take(26), theme.LEAD, theme.MUTED, "centre")
        ready = column.take(96).centred(260, 46)
        if button(ui, ready, "Ready", key="enter", look=Look.PRIMARY, colour=colour):
            self.app.pop()
            if self.on_ready:
                self.on_ready()
