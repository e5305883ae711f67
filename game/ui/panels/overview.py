"""How the battle stands: a strip of objectives, scores and turns left, and the fleet list."""

from collections.abc import Mapping

from game.model.designs import title_of
from game.model.table import Side, Table
from game.rules.objectives import way_to_win
from game.rules.phrases import counted
from game.rules.victory import Award, awards
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, button_width
from game.ui.panels.fleet_list import FleetList
from game.ui.table.view import TableView

FLEET_KEY = "U", "Show or hide the fleet list"
_STRIP = 30
_LIST = 232
_ROOMY = 1100
"""Beside a table at least this wide, the list is open until the player closes it."""
_MOST_AWARDS = 6


class Overview:
    def __init__(self) -> None:
        self.open: bool | None = None
        """Whether the player wants the list. Until they say, it depends on the room."""
        self.clicked: str | None = None
        """The unit whose row was clicked in this frame."""
        self._fleets = FleetList()
        self._stage: TableView | None = None
        self._awards: tuple[Table | None, dict[str, list[Award]]] = None, {}

    def frame(
        self,
        ui: Ui,
        box: Box,
        table: Table,
        stage: TableView,
        orders: Mapping[str, str] | None = None,
    ) -> Box:
        """Draws along the top and left of a box, and returns what is left for the table."""
        if stage is not self._stage:  # The next player must not see how the last one scrolled.
            self._stage, self._fleets = stage, FleetList()
        strip, box = box.cut_top(_STRIP)
        ui.fill(strip, theme.WELL)
        ui.fill(strip.cut_bottom(1)[0], theme.BORDER)
        shown = box.w >= _ROOMY if self.open is None else self.open
        switch, strip = strip.inset(8, 3).cut_left(button_width(ui, "Fleets", "u"), gap=12)
        if button(ui, switch, "Fleets", key="u", look=Look.QUIET):
            self.open = shown = not shown
        self._standings(ui, strip.cut_right(8)[1], table)
        stage.pointed_out = self.clicked = None
        if not shown:
            return box
        panel, box = box.cut_left(_LIST)
        ui.fill(panel, theme.PANEL)
        ui.fill(panel.cut_right(1)[0], theme.BORDER)
        rows = panel.inset(2, 4).cut_left(6)[1]
        self._fleets.frame(ui, rows, table, stage.selected, orders or {})
        stage.pointed_out, self.clicked = self._fleets.pointed_at, self._fleets.clicked
        if self.clicked:
            stage.find(table, self.clicked)
        return box

    def _standings(self, ui: Ui, strip: Box, table: Table) -> None:
        if self._awards[0] is not table:
            self._awards = table, {side.id: awards(table, side.id) for side in table.sides}
        left = table.last_turn - max(table.turn, 1) + 1
        words = "Last turn" if left == 1 else f"{counted(left, 'turn')} left"
        ink = theme.WARN if left <= 2 and not table.outcome else theme.MUTED
        written = ui.label(
            "Over" if table.outcome else words, strip, theme.SMALL_BOLD, ink, "right"
        )
        cells = strip.cut_right(max(written.w, 76), gap=14)[1].columns(2, gap=14)
        for side, cell in zip(table.sides, cells, strict=True):
            _standing(ui, cell, table, side, self._awards[1][side.id])


def _standing(ui: Ui, cell: Box, table: Table, side: Side, won: list[Award]) -> None:
    aim = title_of(way_to_win(table, side))
    points = sum(award.points for award in won)
    touch = ui.region(cell, key=("standing", side.id))
    if touch.hovered:
        best = sorted(won, key=lambda award: -award.points)[:_MOST_AWARDS]
        parts = [f"{each.points} for {table.units[each.unit].name} ({each.why})" for each in best]
        score = ", ".join(parts + ["and more"] * (len(won) > len(best))) or "none yet"
        ui.tooltip(touch, f"{aim} (V1). Points (V3): {score}.")
    colour = theme.side_colour(table, side.id)
    name = ui.label(side.name, cell._replace(w=cell.w * 0.35), theme.SMALL_BOLD, colour)
    cell = cell.cut_left(name.w, gap=6)[1]
    figure = ui.label(str(points), cell, theme.BOLD)
    cell = cell.cut_left(figure.w, gap=8)[1]
    ui.label(aim, cell, ui.fitting(aim, cell.w, theme.SMALL, theme.TINY), theme.MUTED)
