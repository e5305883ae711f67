"""The briefing, with the host's choices: which side, and live or by letter."""

from collections.abc import Callable
from pathlib import Path

from game.files.disk import is_folder
from game.files.scenarios import Listing, list_scenarios
from game.model.scenario import Scenario
from game.remote.courier import Courier
from game.remote.errors import LinkError
from game.remote.invitation import default_listen
from game.remote.opening import host_by_letter, host_live
from game.remote.stored import sound_games
from game.rules.setup import opening_table
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, tabs
from game.ui.screens.briefing import Briefing
from game.ui.screens.file_picker import ChooseFolder, downloads_folder
from game.ui.screens.forces import action_row
from game.ui.screens.scenario_list import ScenarioList


def letters_folder() -> Path:
    """That of the latest game by letter, or else where a browser would put a letter."""
    used = (Path(game.folder) for game in sound_games().values() if game.folder)
    return next(filter(is_folder, used), None) or downloads_folder()


class BattleToHost(Scene):
    """Asks which battle, when the menu has none chosen."""

    floats = True
    keys = (("↑ ↓", "Choose a battle"), ("Enter", "Host it"))

    def __init__(self, host: Callable[[Scenario], object]) -> None:
        self.host = host
        self.scenarios = ScenarioList()
        self.scenarios.stock(each for each in list_scenarios() if each.scenario)

    def frame(self, ui: Ui) -> None:
        footer, box = dialog_card(ui, "Host which battle?", 400, 500).cut_bottom(38, gap=12)
        self.scenarios.frame(ui, box)
        back = Action("Back", self.app.pop, "escape")
        action_row(ui, footer, [back, Action("Host it", self._host, "enter")])

    def _host(self) -> None:
        chosen = self.scenarios.chosen
        assert isinstance(chosen, Listing)
        assert chosen.scenario
        self.app.pop()
        self.host(chosen.scenario)


class HostBriefing(Briefing):
    def __init__(self, scenario: Scenario, play: Callable[[Courier], object]) -> None:
        super().__init__(scenario, opening_table(scenario), self._begin)
        self.play = play
        self.side = 0
        self.by_letter = False
        self.listen = default_listen()
        self.folder = letters_folder()

    def footer(self, ui: Ui, box: Box) -> None:
        sides = self.table.sides
        cell, box = _captioned(ui, box, 330, "You play")
        colour = theme.side_colour(self.table, sides[self.side].id)
        self.side = tabs(ui, cell, [side.name for side in sides], self.side, colour)
        cell, box = _captioned(ui, box, 190, "Your friend plays")
        self.by_letter = bool(tabs(ui, cell, ("Live", "By letter"), self.by_letter))
        if self.by_letter:
            cell, _ = _captioned(ui, box, 220, "Letters are written to, and found in")
            name, tip = self.folder.name or str(self.folder), f"{self.folder}. Click to change it."
            if button(ui, cell, name, tip=tip):
                self.app.push(ChooseFolder("The folder for letters", self.folder, self._use))
        else:
            cell, _ = _captioned(ui, box, 220, "Listen on (0.0.0.0 is every network)")
            self.listen = text_field(ui, cell, "Address and port", self.listen, limit=60)

    def _use(self, folder: Path) -> None:
        self.folder = folder

    def _begin(self) -> None:
        side = self.table.sides[self.side].id
        try:
            courier = (
                host_by_letter(self.scenario, side, self.folder)
                if self.by_letter
                else host_live(self.scenario, side, self.listen)
            )
        except LinkError as error:
            self.app.message("The game cannot be hosted there", str(error), error=True)
            return
        self.app.pop()
        self.play(courier)


def _captioned(ui: Ui, box: Box, width: float, caption: str) -> tuple[Box, Box]:
    """Returns the room for a control under its caption, and the rest of the box."""
    cell, rest = box.cut_left(width, gap=20)
    words, control = cell.moved(0, -6).cut_top(18)
    ui.label(caption, words, theme.SMALL_BOLD, theme.MUTED)
    return control._replace(h=32), rest
