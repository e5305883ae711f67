"""The main menu: scenarios to choose from, and a way to everything else."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.files.errors import FileError
from game.files.scenarios import Listing, list_scenarios, load_scenario
from game.model.scenario import Scenario
from game.model.table import Table
from game.rules.phrases import counted
from game.rules.setup import opening_table
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.screens import forces
from game.ui.screens.masthead import draw_masthead
from game.ui.screens.settings import SettingsScreen
from game.ui.table.sky import draw_sky
from game.ui.table.view import TableView

_ROW = 54
_ENTRY = 36
_FIRST_BATTLES = ("cutting-out", "nyman-vs-nemesis", "lame-duck")


class MenuEntry(NamedTuple):
    label: str
    run: Callable[[], object]
    key: str = ""
    available: Callable[[], bool] = lambda: True
    """Asked whenever the menu comes back. An entry that is not available is left out."""


class ScenarioAction(NamedTuple):
    """A button beside Play, such as Watch."""

    label: str
    run: Callable[[Scenario, Path], object]
    key: str = ""
    suits: Callable[[Scenario], bool] = lambda _: True


class MainMenu(Scene):
    keys = (
        ("↑ ↓", "Choose a scenario"),
        ("Enter", "Play it"),
        ("F5", "Look for new and changed scenarios"),
        ("Drop a file", "Open a scenario from anywhere"),
    )

    def __init__(
        self,
        on_play: Callable[[Scenario], object],
        entries: Sequence[MenuEntry] = (),
        scenario_actions: Sequence[ScenarioAction] = (),
        openers: Mapping[str, Callable[[Path], object]] | None = None,
    ) -> None:
        """`openers` take dropped files by their suffix, as `.json`; the rest are scenarios.

        A FileError from any of these callbacks is shown, and the menu stays up.
        """
        self.on_play = on_play
        self.entries = entries
        self.scenario_actions = scenario_actions
        self.openers = openers or {}
        self.listings: list[Listing] = []
        self.chosen = 0
        self._available: list[MenuEntry] = []
        self._preview: Table | None = None
        self._view = TableView(rulers=False)
        self._list_scroll = Scroll()
        self._story_scroll = Scroll()
        self._up_to_date = False

    def resumed(self) -> None:
        self._up_to_date = False

    def dropped(self, path: Path) -> None:
        opener = self.openers.get(
            path.suffix.lower(), lambda file: self.on_play(load_scenario(file))
        )
        self._attempt(partial(opener, path))

    def frame(self, ui: Ui) -> None:
        if ui.key("f5") or not (self._up_to_date or (ui.inert and self.listings)):
            self._refresh()
        draw_sky(ui, ui.box)
        page = ui.box.centred(min(ui.box.w - 64, 1640), min(ui.box.h - 64, 960))
        left, card = page.cut_left(page.w * 0.24, gap=28)
        self._entries(ui, left)
        figures.card(ui, card, radius=12)
        names, details = card.inset(theme.PAD).cut_left(max(270, card.w * 0.27), gap=10)
        self._list(ui, names)
        if self.listings:
            self._details(ui, details, self.listings[self.chosen])

    def _refresh(self) -> None:
        was = self.listings[self.chosen].path if self.listings else None
        self.listings = sorted(list_scenarios(), key=_place_in_list)
        self._available = [entry for entry in self.entries if entry.available()]
        self._up_to_date = True
        self._choose(next((i for i, item in enumerate(self.listings) if item.path == was), 0))

    def _choose(self, index: int) -> None:
        self.chosen, self._story_scroll.offset = index, 0
        scenario = self.listings[index].scenario if self.listings else None
        self._preview = opening_table(scenario) if scenario else None
        if self._preview:
            self._view.camera.fit((unit.at for unit in self._preview.units.values()), margin=5)

    def _attempt(self, run: Callable[[], object]) -> None:
        try:
            run()
        except FileError as error:
            self.app.message("That file cannot be opened", str(error), error=True)

    def _entries(self, ui: Ui, box: Box) -> None:
        entries = [
            *self._available,
            MenuEntry("Rules and keys", self.app.open_rules, "f1"),
            MenuEntry("Settings", lambda: self.app.push(SettingsScreen())),
            MenuEntry("Quit", self.app.quit),
        ]
        height = min(_ENTRY, (box.h - 290) / len(entries))
        rows, masthead = box.cut_bottom(height * len(entries), gap=12)
        draw_masthead(ui, masthead)
        column = Column(rows)
        for label, run, key, _ in entries:
            row = column.take(height)
            touch = list_row(ui, row, label)
            ui.label(
                label, row.inset(12, 0), theme.LEAD, theme.ACCENT if touch.hovered else theme.TEXT
            )
            if key:
                at = row.right - 12 - figures.key_cap_width(ui, key), row.centre[1]
                figures.key_cap(ui, at, key)
            if touch.clicked or (key and ui.key(key)):
                self._attempt(run)

    def _list(self, ui: Ui, box: Box) -> None:
        head, box = box.cut_top(20, gap=8)
        figures.heading(ui, head.inset(10, 0), "Scenarios")
        foot, box = box.cut_bottom(20, gap=6)
        ui.label(
            "Drop a scenario file here to play it", foot.inset(10, 0), theme.SMALL, theme.FAINT
        )
        if self.listings and (step := ui.key("down") - ui.key("up")):
            self._choose((self.chosen + step) % len(self.listings))
            self._list_scroll.reveal(self.chosen * _ROW, _ROW, box)
        for index, row in self._list_scroll.rows(ui, box, len(self.listings), _ROW):
            listing, row = self.listings[index], row.inset(0, 2)
            title = listing.scenario.name if listing.scenario else listing.path.name
            if list_row(ui, row, title, index == self.chosen).clicked:
                self._choose(index)
            upper, lower = row.inset(12, 6).cut_top(21)
            ui.label(title, upper, theme.BOLD, theme.ACCENT if index == self.chosen else theme.TEXT)
            ui.label(
                _summary(listing), lower, theme.SMALL, theme.BAD if listing.error else theme.MUTED
            )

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
        ui.label(forces.battle_facts(table), column.take(17), theme.SMALL, theme.MUTED)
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
        actions = [
            Action(label, partial(self._attempt, partial(run, scenario, listing.path)), key)
            for label, run, key, suits in self.scenario_actions
            if suits(scenario)
        ]
        play = Action("Play", partial(self._attempt, partial(self.on_play, scenario)), "enter")
        forces.action_row(ui, footer, [*actions, play])


def _ship_counts(scenario: Scenario) -> list[int]:
    return [len(side.ships) for side in scenario.sides]


def _place_in_list(listing: Listing) -> tuple[int, int]:
    """Good first battles, the rest from small to large, replays, and then the player's own."""
    if not (listing.bundled and listing.scenario):
        return 3, 0
    if listing.id in _FIRST_BATTLES:
        return 0, _FIRST_BATTLES.index(listing.id)
    return 2 if listing.scenario.script else 1, sum(_ship_counts(listing.scenario))


def _summary(listing: Listing) -> str:
    if not listing.scenario:
        return "Has a mistake in it"
    first, second = _ship_counts(listing.scenario)
    parts = [f"{counted(first, 'ship')} against {second}"]
    if listing.scenario.script:
        parts.append("scripted")
    if not listing.bundled:
        parts.append("yours")
    return " · ".join(parts)
