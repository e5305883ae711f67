"""The main menu: scenarios to choose from, and a way to everything else."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.files.scenarios import Listing, list_scenarios, load_scenario
from game.model.scenario import Scenario
from game.model.table import Table
from game.rules.setup import opening_table
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.screens import forces
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.masthead import draw_masthead
from game.ui.screens.scenario_list import TUTORIAL, ScenarioList
from game.ui.screens.settings import SettingsScreen
from game.ui.table.sky import draw_sky
from game.ui.table.view import TableView

_ENTRY = 33
_BETWEEN_GROUPS = 12


class MenuEntry(NamedTuple):
    label: str
    run: Callable[[], object]
    key: str = ""
    tip: str = ""
    available: Callable[[], bool] = lambda: True
    """Asked whenever the menu comes back. An entry that is not available is left out."""


class MainMenu(Scene):
    keys = (
        ("↑ ↓", "Choose a scenario"),
        ("Enter", "Play it, or watch it"),
        ("F5", "Look for new and changed scenarios"),
        ("Drop a file", "Open a scenario, a save or a ship from anywhere"),
    )

    def __init__(
        self,
        actions_for: Callable[[Scenario, Listing], Sequence[Action]],
        groups: Sequence[Sequence[MenuEntry]],
        open_file: Callable[[Path], object],
    ) -> None:
        """The last action for a scenario is the main one. `open_file` takes what is dropped.

        A FileError from any of these callbacks is shown, and the menu stays up.
        """
        self.actions_for = actions_for
        self.groups = groups
        self.open_file = open_file
        self.scenarios = ScenarioList()
        self._available: list[list[MenuEntry]] = []
        self._previewed: Listing | None = None
        self._preview: Table | None = None
        self._view = TableView(rulers=False)
        self._story_scroll = Scroll()
        self._up_to_date = False

    def resumed(self) -> None:
        self._up_to_date = False

    def dropped(self, path: Path) -> None:
        self._attempt(partial(self.open_file, path))

    def frame(self, ui: Ui) -> None:
        if ui.key("f5") or not (self._up_to_date or (ui.inert and self._available)):
            self._refresh()
        draw_sky(ui, ui.box)
        page = ui.box.centred(min(ui.box.w - 64, 1640), min(ui.box.h - 56, 960))
        left, card = page.cut_left(page.w * 0.24, gap=28)
        self._entries(ui, left)
        figures.card(ui, card, radius=12)
        names, details = card.inset(theme.PAD).cut_left(max(280, card.w * 0.27), gap=10)
        foot, names = names.cut_bottom(18, gap=6)
        ui.label("Drop a scenario or a save here", foot.inset(12, 0), theme.SMALL, theme.FAINT)
        self.scenarios.frame(ui, names)
        if self.scenarios.chosen is not self._previewed:
            self._set_preview(self.scenarios.chosen)
        self._details(ui, details, self.scenarios.chosen)

    def _refresh(self) -> None:
        tutorial = Listing(TUTORIAL, bundled=True, scenario=load_scenario(TUTORIAL))
        self.scenarios.stock([tutorial, *list_scenarios()])
        own = [
            MenuEntry("Rules and keys", self.app.open_rules, "f1"),
            MenuEntry("Settings", lambda: self.app.push(SettingsScreen())),
            MenuEntry("Quit", self.app.quit),
        ]
        groups = (*self.groups, own)
        self._available = [[entry for entry in group if entry.available()] for group in groups]
        self._up_to_date = True

    def _set_preview(self, listing: Listing) -> None:
        self._previewed, self._story_scroll.offset = listing, 0
        self._preview = opening_table(listing.scenario) if listing.scenario else None
        if self._preview:
            self._view.camera.fit((unit.at for unit in self._preview.units.values()), margin=5)

    def _attempt(self, run: Callable[[], object] | None) -> None:
        if run:
            with errors_shown(self.app):
                run()

    def _entries(self, ui: Ui, box: Box) -> None:
        height = sum(len(group) * _ENTRY + _BETWEEN_GROUPS for group in self._available)
        rows, masthead = box.cut_bottom(height)
        draw_masthead(ui, masthead)
        column = Column(rows)
        for group in self._available:
            rule = column.take(_BETWEEN_GROUPS).inset(12, 0)
            ui.fill(rule.centred(rule.w, 1), theme.BORDER)
            for entry in group:
                if _entry(ui, column.take(_ENTRY), entry):
                    self._attempt(entry.run)

    def _details(self, ui: Ui, box: Box, listing: Listing) -> None:
        scenario, table = listing.scenario, self._preview
        if not (scenario and table):
            column = Column(box.inset(24), gap=10)
            ui.label("This file cannot be played", column.take(30), theme.HEADING, theme.BAD)
            ui.paragraph(str(listing.error), column, max_lines=16)
            ui.label("Mend it, then press F5.", column.take(20), colour=theme.MUTED)
            return
        footer, box = box.cut_bottom(44, gap=12)
        column = Column(box)
        forces.draw_preview(
            ui, column.take(max(box.h * 0.43, box.h - 344)).inset(1), table, self._view
        )
        column.skip(12)
        ui.label(scenario.name, column.take(36), theme.TITLE)
        facts = column.take(17)
        if wins := self.scenarios.wins(listing):
            tally = ", ".join(f"{level.capitalize()} ×{count}" for level, count in wins.items())
            written = ui.label(f"Beaten: {tally}", facts, theme.SMALL_BOLD, theme.WARN, "right")
            facts = facts.cut_right(written.w, gap=10)[1]
        ui.label(forces.battle_facts(table), facts, theme.SMALL, theme.MUTED)
        column.skip(7)
        for side, cell in zip(table.sides, column.take(44).columns(2, gap=12), strict=True):
            upper, lower = cell.cut_top(22)
            ui.label(side.name, upper, theme.BOLD, theme.side_colour(table, side.id))
            ui.label(
                forces.objective_text(table, side), lower.cut_top(17)[0], theme.SMALL, theme.MUTED
            )
        column.skip(8)
        with self._story_scroll.area(ui, column.rest) as text:
            forces.prose(ui, text, scenario.briefing)
        actions = self.actions_for(scenario, listing)
        guarded = [each._replace(run=partial(self._attempt, each.run)) for each in actions]
        forces.action_row(ui, footer, guarded)


def _entry(ui: Ui, box: Box, entry: MenuEntry) -> bool:
    touch = list_row(ui, box, entry.label)
    ui.tooltip(touch, entry.tip)
    words = box.inset(12, 0)
    ui.label(entry.label, words, theme.LEAD, theme.ACCENT if touch.hovered else theme.TEXT)
    if key := entry.key:
        figures.key_cap(ui, (words.right - figures.key_cap_width(ui, key), box.centre[1]), key)
    return touch.clicked or bool(key and ui.key(key))
