"""The top of the viewer's side panel: the briefing, any unit's sheet, and the boardings."""

from game.model.events import Kind
from game.model.units import Vessel
from game.rules.phrases import counted
from game.rules.victory import aftermath_of
from game.ui.animation.playback import Playback
from game.ui.kit import figures, theme
from game.ui.kit.fields import choice
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs
from game.ui.panels.sheet import unit_sheet
from game.ui.replay.boardings import BoardingList
from game.ui.screens import forces

_TABS = STORY, SHIPS, BOARDINGS = "Briefing", "Ships", "Boardings"
_MOST_GAPS = 3


class ReplayInspector:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        events = playback.record.events
        self._gaps = [event for event in events if event.kind is Kind.SKIPPED]
        """The events that say where a script was not followed."""
        self._invented = sum(event.roll.untyped for event in events)
        self.tab = STORY if playback.record.scenario.briefing or self._gaps else SHIPS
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
        if self._gaps:
            self._script_gaps(ui, column)
        if playback.position == playback.timeline.end and not playback.record.waiting:
            forces.prose(ui, column, aftermath_of(scenario.aftermath, table.outcome), theme.BOLD)
        forces.prose(ui, column, scenario.briefing, theme.Style(13))
        for side in table.sides:
            aim = f"{side.name}: {forces.objective_text(table, side)}"
            ui.paragraph(aim, column, theme.SMALL, theme.side_colour(table, side.id))
        forces.house_rules(ui, column, table)
        facts = f"{forces.battle_facts(table)} · seed {playback.record.seed}"
        ui.paragraph(facts, column, theme.SMALL, theme.FAINT)

    def _script_gaps(self, ui: Ui, column: Column) -> None:
        figures.heading(ui, column.take(20), "Check the script")
        if self._invented:
            dice = counted(self._invented, "die", "dice")
            legend = f"The game rolled {dice} that the script lacks, shown in violet."
            ui.paragraph(legend, column, theme.SMALL, theme.SPECIAL)
        for event in self._gaps[:_MOST_GAPS]:
            when = f"Turn {event.turn}" if event.turn else "Set-up"
            ui.paragraph(f"{when}: {event.text}.", column, theme.SMALL, theme.WARN)
        if (more := len(self._gaps) - _MOST_GAPS) > 0:
            rest = f'Search the log for "skipped" to see {more} more.'
            ui.paragraph(rest, column, theme.SMALL, theme.MUTED)
        column.skip(6)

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
