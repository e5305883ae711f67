"""The panel beside the table: the tool, a sheet, the log, and the buttons that answer."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from game.model.designs import title_of
from game.model.events import Event
from game.model.table import Table
from game.model.units import Ship
from game.rules.readout import SystemLine
from game.ui.battle.ghosts import draw_field_of_fire
from game.ui.battle.tool import Tool
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, action_button
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button
from game.ui.panels.frame import divider
from game.ui.panels.log import Log
from game.ui.panels.sheet import sheet_height, unit_sheet
from game.ui.table.overlay import Overlay

_GAP = 8
_MAIN_ROW = 52
_LEAST_LOG = 76
_ROOMY_LOG = 140
"""The log has this height if that leaves `_ROOMY_SHEET` to the sheet, which scrolls."""
_LEAST_SHEET, _ROOMY_SHEET = 110, 150
_LEAST_POINTED_SHEET = 200
_FEW_EVENTS = 3


class SidePanel:
    def __init__(self) -> None:
        self._unit_id: str | None = None
        self._system: SystemLine | None = None
        self.long_log = False
        self._log = Log()
        self._tool_scroll = Scroll()
        self._sheet_scrolls: defaultdict[str, Scroll] = defaultdict(Scroll)

    def buttons(
        self, ui: Ui, box: Box, tool: Tool[Any, Any], reason: str = "", more: Sequence[Action] = ()
    ) -> Box:
        """Draws the buttons, any warning and a hint's reason. Returns the room above them."""
        refusal = tool.refusal(tool.draft())
        confirm = Action(tool.confirm_label, tool.finish, "enter", enabled=not refusal)
        box = self.main_button(ui, box, confirm, tool.colour)
        actions = [*more, *tool.actions()]
        for first in reversed(range(0, len(actions), 2)):
            pair = actions[first : first + 2]
            row, box = box.cut_bottom(34)
            cells = row.inset(theme.PAD, 0).cut_top(28)[0].columns(len(pair), gap=6)
            for action, cell in zip(pair, cells, strict=True):
                if action_button(ui, cell, action) and action.run:
                    action.run()
        if text := str(refusal or tool.warning()):
            box = _notice(ui, box, text, theme.BAD if refusal else theme.WARN)
        return _notice(ui, box, reason, theme.ACCENT) if reason else box

    def main_button(
        self, ui: Ui, box: Box, action: Action, colour: theme.Colour = theme.ACCENT
    ) -> Box:
        if action_button(ui, main_button_box(box), action, Look.PRIMARY, colour) and action.run:
            action.run()
        return box.cut_bottom(_MAIN_ROW)[1]

    def draw_arcs(self, overlay: Overlay) -> None:
        """Of the weapon that the pointer is on, in the sheet."""
        unit = overlay.table.units.get(self._unit_id or "")
        if self._system and isinstance(unit, Ship) and self._system.key in unit.design.mounts:
            draw_field_of_fire(overlay, unit, theme.WHITE, [self._system.key])

    def frame(
        self,
        ui: Ui,
        box: Box,
        table: Table,
        head: Callable[[Ui, Column], object],
        unit_id: str | None,
        pointed_at: str | None,
        events: Sequence[Event],
        count: int,
        on_rule: Callable[[str], object],
    ) -> None:
        """`head` fills the top, and the log shows the first `count` events.

        The sheet between them has what room is left, and the log's too if its unit is pointed at.
        """
        rest = box.inset(0, 10).cut_left(theme.PAD)[1].cut_right(theme.PAD - GUTTER)[1]
        for_log: float = 0 if pointed_at and not self.long_log else _LEAST_LOG + 2 * _GAP
        most = rest.h / 2 if self.long_log else rest.h - (for_log or _LEAST_POINTED_SHEET)
        with self._tool_scroll.area(ui, rest._replace(h=most), gap=2) as column:
            head(ui, column)
        rest = _below(ui, box, rest, min(self._tool_scroll.height, most))
        self._unit_id, self._system = pointed_at or unit_id, None
        unit = table.units.get(self._unit_id or "")
        if unit and not self.long_log and rest.h - for_log >= _LEAST_SHEET:
            if for_log and count > _FEW_EVENTS:
                for_log = max(for_log, min(_ROOMY_LOG + 2 * _GAP, rest.h - _ROOMY_SHEET))
            room = rest.h - for_log
            height = min(sheet_height(table, unit, rest.w - GUTTER, room), room)
            with self._sheet_scrolls[unit.id].area(ui, rest._replace(h=height)) as column:
                self._system = unit_sheet(ui, column, table, unit, room)
            rest = _below(ui, box, rest, height)
        if ui.key("l"):
            self.long_log = not self.long_log
        if rest.h < _LEAST_LOG - 1:
            return
        heading, lines = rest.cut_top(16, gap=2)
        switch, heading = heading.cut_right(84, gap=4)
        figures.heading(ui, heading, "Log")
        if button(ui, switch, "Less" if self.long_log else "More", key="l", look=Look.QUIET):
            self.long_log = not self.long_log
        self._log.frame(ui, lines, table, events, on_rule, count=count)


def main_button_box(panel: Box) -> Box:
    return panel.cut_bottom(_MAIN_ROW)[0].inset(theme.PAD, 0).cut_top(40)[0]


def _below(ui: Ui, panel: Box, room: Box, height: float) -> Box:
    """Rules off a part of the panel, and returns the room under it."""
    if height <= 0:
        return room
    divider(ui, panel, room.y + height + _GAP)
    return room.cut_top(height, gap=2 * _GAP)[1]


def _notice(ui: Ui, box: Box, text: str, colour: theme.Colour) -> Box:
    text = title_of(text)
    lines = ui.wrap(text, box.w - 2 * theme.PAD - 20, theme.SMALL, 3)
    row, rest = box.cut_bottom(len(lines) * theme.SMALL.line + 18)
    card = row.inset(theme.PAD, 0).cut_bottom(6)[1]
    ui.panel(card, theme.mix(theme.PANEL, colour, 0.12), theme.mix(theme.PANEL, colour, 0.45))
    ui.paragraph(text, Column(card.inset(10, 6)), theme.SMALL, colour, max_lines=3)
    return rest
