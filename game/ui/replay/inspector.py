"""The top of the viewer's side panel: the briefing, any unit's sheet, and the boardings."""

from game.model.units import Vessel
from game.ui.kit import theme
from game.ui.kit.fields import choice
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs
from game.ui.panels.sheet import unit_sheet
from game.ui.replay.boardings import BoardingList
from game.ui.replay.playback import Playback
from game.ui.screens import forces

_TABS = STORY, SHIPS, BOARDINGS = "Briefing", "Ships", "Boardings"


class Inspector:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.tab = STORY if playback.record.scenario.briefing else SHIPS
        self._boardings = BoardingList(playback)
        self._scrolls = {tab: Scroll() for tab in (STORY, SHIPS)}

    def inspect(self, unit_id: str) -> None:
        self.playback.view.selected, self.tab = unit_id, SHIPS

    def frame(self, ui: Ui, box: Box) -> None:
        head, body = box.cut_top(30, gap=10)
        chosen = tabs(ui, head, _TABS, _TABS.index(self.tab)) + ui.key("tab")
        self.tab = _TABS[chosen % len(_TABS)]
        if self.tab == BOARDINGS:
            self._boardings.frame(ui, body)
        elif self.tab == SHIPS:
            self._sheet(ui, body)
        else:
            with self._scrolls[STORY].area(ui, body, gap=6) as column:
                self._story(ui, column)

    def _story(self, ui: Ui, column: Column) -> None:
        playback = self.playback
        scenario, table = playback.record.scenario, playback.table
        if playback.position == playback.timeline.end and scenario.aftermath:
            forces.prose(ui, column, scenario.aftermath, theme.BOLD)
        forces.prose(ui, column, scenario.briefing, theme.Style(13))
        for side in table.sides:
            aim = f"{side.name}: {forces.objective_text(table, side)}"
            ui.paragraph(aim, column, theme.SMALL, theme.side_colour(table, side.id))
        facts = f"{forces.battle_facts(table)} · seed {playback.record.seed}"
        ui.paragraph(facts, column, theme.SMALL, theme.FAINT)

    def _sheet(self, ui: Ui, box: Box) -> None:
        """The list reaches what cannot be clicked: craft aboard, and whatever has gone."""
        table, view = self.playback.table, self.playback.view
        vessels = [unit for unit in table.units.values() if isinstance(unit, Vessel)]
        ids = [unit.id for unit in vessels]
        shown = table.units.get(view.selected or "") or next(iter(vessels), None)
        if not shown:
            return
        picker, body = box.cut_top(28, gap=10)
        with self._scrolls[SHIPS].area(ui, body) as column:
            unit_sheet(ui, column, table, shown)
        was = ids.index(shown.id) if shown.id in ids else -1
        now = choice(ui, picker, "Choose a ship", [unit.name for unit in vessels], was)
        if now != was:
            view.selected = ids[now]
