"""The main menu: games to continue, scenarios to choose from, and a way to everything else."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.background import Soon
from game.files.scenarios import Listing, list_scenarios, load_scenario
from game.model.scenario import Scenario
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, Dialog
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.screens import forces
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.masthead import draw_masthead
from game.ui.screens.menu_card import MenuCard
from game.ui.screens.scenario_list import TUTORIAL, Offering, ScenarioList
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.under_way import UnderWay, delete_saved, under_way
from game.ui.table.sky import draw_sky

_ENTRY = 33
_BETWEEN_GROUPS = 12


class MenuEntry(NamedTuple):
    label: str
    run: Callable[[], object]
    key: str = ""
    tip: str = ""


class MainMenu(Scene):
    keys = (
        ("↑ ↓", "Choose a scenario, or a game to continue"),
        ("Enter", "Play it, or watch it"),
        ("C", "Continue the game that you played last"),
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
        self._card = MenuCard()
        self._up_to_date = False
        self._listings: list[Listing] = []
        self._reading: Soon[[], list[Listing]] | None = None
        """The scenarios stay on show as they were while their files are read again."""

    def resumed(self) -> None:
        self._up_to_date = False

    def dropped(self, path: Path) -> None:
        self._attempt(partial(self.open_file, path))

    def frame(self, ui: Ui) -> None:
        if ui.key("f5") or not (self._up_to_date or (ui.inert and self._listings)):
            self._refresh()
        if self._reading and (listings := self._reading()):
            self._listings, self._reading = listings, None
            self.scenarios.stock(listings, under_way())
        draw_sky(ui, ui.box)
        if not self._listings:
            return
        page = ui.box.centred(min(ui.box.w - 64, 1640), min(ui.box.h - 56, 960))
        left, card = page.cut_left(page.w * 0.24, gap=28)
        self._entries(ui, left)
        figures.card(ui, card, radius=12)
        names, details = card.inset(theme.PAD).cut_left(max(280, card.w * 0.27), gap=10)
        foot, names = names.cut_bottom(18, gap=6)
        ui.label("Drop a scenario or a save here", foot.inset(12, 0), theme.SMALL, theme.FAINT)
        self.scenarios.frame(ui, names)
        chosen = self.scenarios.chosen
        footer, details = details.cut_bottom(44, gap=12)
        self._card.frame(ui, details, chosen, self.scenarios.wins(chosen))
        guarded = [x._replace(run=partial(self._attempt, x.run)) for x in self._actions(chosen)]
        forces.action_row(ui, footer, guarded)
        if isinstance(latest := self.scenarios.listings[0], UnderWay) and ui.key("c"):
            self.dropped(latest.saved.path)

    def _refresh(self) -> None:
        self._reading, self._up_to_date = Soon(_listings), True
        if self._listings:
            self.scenarios.stock(self._listings, under_way())

    def _actions(self, chosen: Offering) -> Sequence[Action]:
        if isinstance(chosen, Listing):
            return self.actions_for(chosen.scenario, chosen) if chosen.scenario else ()
        go_on = partial(self.open_file, chosen.saved.path)
        return (
            Action("Delete", partial(self._delete, chosen)),
            Action("Continue", go_on, "enter", not chosen.error),
        )

    def _delete(self, game: UnderWay) -> None:
        def delete() -> None:
            with errors_shown(self.app, "It cannot be deleted"):
                delete_saved(game.saved.path)

        text = f"{game.words[0]}, last played on {game.saved.when}, will be gone for good."
        actions = [Action("Delete", delete), Action("Keep", key="escape")]
        self.app.push(Dialog("Delete this game?", text, actions, theme.WARN))

    def _attempt(self, run: Callable[[], object] | None) -> None:
        if run:
            with errors_shown(self.app):
                run()

    def _entries(self, ui: Ui, box: Box) -> None:
        own = [
            MenuEntry("Rules and keys", self.app.open_rules, "f1"),
            MenuEntry("Settings", lambda: self.app.push(SettingsScreen())),
            MenuEntry("Quit", self.app.quit),
        ]
        groups = (*self.groups, own)
        height = sum(len(group) * _ENTRY + _BETWEEN_GROUPS for group in groups)
        rows, masthead = box.cut_bottom(height)
        draw_masthead(ui, masthead)
        column = Column(rows)
        for group in groups:
            rule = column.take(_BETWEEN_GROUPS).inset(12, 0)
            ui.fill(rule.centred(rule.w, 1), theme.BORDER)
            for entry in group:
                if _entry(ui, column.take(_ENTRY), entry):
                    self._attempt(entry.run)


def _listings() -> list[Listing]:
    return [Listing(TUTORIAL, bundled=True, scenario=load_scenario(TUTORIAL)), *list_scenarios()]


def _entry(ui: Ui, box: Box, entry: MenuEntry) -> bool:
    touch = list_row(ui, box, entry.label)
    ui.tooltip(touch, entry.tip)
    words = box.inset(12, 0)
    ui.label(entry.label, words, theme.LEAD, theme.ACCENT if touch.hovered else theme.TEXT)
    if key := entry.key:
        figures.key_cap(ui, (words.right - figures.key_cap_width(ui, key), box.centre[1]), key)
    return touch.clicked or bool(key and ui.key(key))
