"""The panel beside the table: the tool, a sheet, the log, and the buttons that answer."""

from collections.abc import Callable, Sequence
from typing import Any

from game.model.events import Event
from game.model.table import Table
from game.rules.readout import SystemLine
from game.ui.battle.tool import Tool
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import action_button
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button
from game.ui.panels.frame import divider
from game.ui.panels.log import Log
from game.ui.panels.sheet import sheet_height, unit_sheet

_GAP = 8
_LEAST_LOG = 92
_LEAST_SHEET = 110


class SidePanel:
    def __init__(self) -> None:
        self.system: SystemLine | None = None
        """The line of the sheet that is under the pointer."""
        self.long_log = False
        self._log = Log()
        self._tool_scroll = Scroll()
        self._sheet_scroll = Scroll()

    def buttons(self, ui: Ui, box: Box, tool: Tool[Any, Any]) -> Box:
        """Draws Enter's button, the tool's others and any warning. Returns the room above them."""
        refusal = tool.refusal(tool.draft())
        cell, box = box.cut_bottom(54)
        cell = cell.inset(theme.PAD, 0).cut_top(42)[0]
        look, label = Look.PRIMARY, tool.confirm_label
        if button(ui, cell, label, key="enter", look=look, colour=tool.colour, enabled=not refusal):
            tool.finish()
        if actions := tool.actions():
            row, box = box.cut_bottom(34)
            cells = row.inset(theme.PAD, 0).cut_top(28)[0].columns(len(actions), gap=6)
            for action, cell in zip(actions, cells, strict=True):
                if action_button(ui, cell, action) and action.run:
                    action.run()
        if text := str(refusal or tool.warning()):
            box = _notice(ui, box, text, theme.BAD if refusal else theme.WARN)
        return box

    def frame(
        self,
        ui: Ui,
        box: Box,
        table: Table,
        head: Callable[[Ui, Column], object],
        unit_id: str | None,
        events: Sequence[Event],
        count: int,
        on_rule: Callable[[str], object],
    ) -> None:
        """`head` fills the top. The log shows the first `count` events."""
        rest = box.inset(0, 10).cut_left(theme.PAD)[1].cut_right(theme.PAD - GUTTER)[1]
        most = max(rest.h - _LEAST_LOG - _LEAST_SHEET, rest.h / 2)
        with self._tool_scroll.area(ui, rest._replace(h=most), gap=2) as column:
            head(ui, column)
        rest = _below(ui, box, rest, min(self._tool_scroll.height, most))
        self.system = None
        if unit_id and not self.long_log:
            unit = table.units[unit_id]
            height = min(sheet_height(table, unit, rest.w - GUTTER), rest.h - _LEAST_LOG)
            with self._sheet_scroll.area(ui, rest._replace(h=height)) as column:
                self.system = unit_sheet(ui, column, table, unit)
            rest = _below(ui, box, rest, height)
        heading, lines = rest.cut_top(16, gap=2)
        switch, heading = heading.cut_right(84, gap=4)
        figures.heading(ui, heading, "Log")
        if button(ui, switch, "Less" if self.long_log else "More", key="l", look=Look.QUIET):
            self.long_log = not self.long_log
        self._log.frame(ui, lines, table, events, on_rule, count=count)


def _below(ui: Ui, panel: Box, room: Box, height: float) -> Box:
    """Rules off a part of the panel, and returns the room under it."""
    if height <= 0:
        return room
    divider(ui, panel, room.y + height + _GAP)
    return room.cut_top(height, gap=2 * _GAP)[1]


def _notice(ui: Ui, box: Box, text: str, colour: theme.Colour) -> Box:
    text = text[:1].upper() + text[1:]
    lines = ui.wrap(text, box.w - 2 * theme.PAD - 20, theme.SMALL, 3)
    row, rest = box.cut_bottom(len(lines) * theme.SMALL.line + 18)
    card = row.inset(theme.PAD, 0).cut_bottom(6)[1]
    ui.panel(card, theme.mix(theme.PANEL, colour, 0.12), theme.mix(theme.PANEL, colour, 0.45))
    ui.paragraph(text, Column(card.inset(10, 6)), theme.SMALL, colour, max_lines=3)
    return rest
