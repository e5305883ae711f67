"""The briefing, with a choice of who plays each side."""

from collections.abc import Callable

from game.match.match import Match
from game.players.computer.levels import Level
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs
from game.ui.screens.briefing import Briefing

_PLAYERS = {"Person": None} | {level.capitalize(): level for level in Level}
_WIDTH = 310
_DICE_WIDTH = 190


class Muster(Briefing):
    """Sets the match's `computers`, and whose dice it uses."""

    def __init__(self, match: Match, on_begin: Callable[[], object]) -> None:
        super().__init__(match.scenario, match.table, on_begin)
        self.match = match
        self.computers = match.computers

    def footer(self, ui: Ui, box: Box) -> None:
        levels = list(_PLAYERS.values())
        for side in self.table.sides:
            cell, box = box.cut_left(_WIDTH, gap=20)
            caption, row = cell.moved(0, -6).cut_top(18)
            colour, level = theme.side_colour(self.table, side.id), self.computers.get(side.id)
            who = "the computer" if level else "a person"
            ui.label(f"{side.name}: {who}", caption, theme.SMALL_BOLD, colour)
            now = levels.index(Level(level) if level else None)
            if chosen := levels[tabs(ui, row._replace(h=32), list(_PLAYERS), now, colour)]:
                self.computers[side.id] = chosen.value
            else:
                self.computers.pop(side.id, None)
        caption, row = box.cut_left(min(box.w - 8, _DICE_WIDTH))[0].moved(0, -6).cut_top(18)
        ui.label("Dice", caption, theme.SMALL_BOLD, theme.MUTED)
        own = tabs(ui, row._replace(h=32), ("The game's", "Our own"), self.match.own_dice)
        self.match.use_own_dice(bool(own))
