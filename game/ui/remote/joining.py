"""The way into a friend's game, and back into those that are under way."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.errors import FileError
from game.files.listing import SavedFile
from game.files.saves import GAME_SUFFIX, LETTER_SUFFIX
from game.remote.courier import Courier
from game.remote.errors import LinkError
from game.remote.opening import join
from game.remote.stored import StoredGame, unfinished_games
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button
from game.ui.remote.hosting import letters_folder
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.file_picker import OpenFile
from game.ui.screens.forces import action_row
from game.ui.screens.saved_row import SAVED_ROW, saved_row
from game.ui.screens.under_way import delete_saved

_MOST_ROWS = 5


class JoinDialog(Scene):
    floats = True
    keys = (("Ctrl+V", "Paste the invitation"), ("Drop a file", "Open a letter, or an invitation"))

    def __init__(self, play: Callable[[Courier], object]) -> None:
        self.play = play
        self.invitation = ""
        self.games = unfinished_games()
        self._problem = ""
        self._scroll = Scroll()
        self._opening = self._focus = True

    def dropped(self, path: Path) -> None:
        self._join(str(path))

    def frame(self, ui: Ui) -> None:
        listed = self.games and min(len(self.games), _MOST_ROWS) * SAVED_ROW + 34
        body = dialog_card(ui, "Join a game", 640, 160 + (listed or 0))
        footer, body = body.cut_bottom(38, gap=12)
        column, key = Column(body, gap=6), ui.pressed_key
        words = "Paste the invitation that your friend sent, or drop their letter on this window."
        ui.label(words, column.take(22), colour=theme.MUTED)
        typed = text_field(
            ui, column.take(36), "prizecrew://", self.invitation, limit=400, focus=self._focus
        )
        self._focus = False
        ui.pressed_key = key if key in ("enter", "escape") else ui.pressed_key
        if typed != self.invitation:
            self.invitation, self._problem = typed, ""
        if self._opening:  # The key that opened this dialog is still to type its letter.
            ui.new_question()
        self._opening = False
        ui.paragraph(self._problem, Column(column.take(34)), theme.SMALL, theme.BAD, max_lines=2)
        if self.games:
            figures.heading(ui, column.take(22), "Your games under way")
            for index, row in self._scroll.rows(ui, column.rest, len(self.games), SAVED_ROW):
                listing, (cross, row) = self.games[index], row.inset(0, 2).cut_right(32, gap=2)
                if _game_row(ui, row, listing):
                    self._join(str(listing.path))
                if button(ui, cross.centred(30, 30), "×", look=Look.QUIET, tip="Delete this game."):
                    text = f"You will not be able to finish {_name(listing)} with your friend."
                    go_on = partial(self._delete, listing.path)
                    self.app.confirm("Delete this game?", text, "Delete", go_on)
        actions = (
            Action("Back", self.app.pop, "escape"),
            Action("Open a letter", self._browse),
            Action("Join", lambda: self._join(self.invitation), "enter", bool(typed.strip())),
        )
        action_row(ui, footer, actions)

    def _delete(self, path: Path) -> None:
        with errors_shown(self.app, "The game cannot be deleted"):
            delete_saved(path)
        self.games = unfinished_games()

    def _browse(self) -> None:
        suffixes = [LETTER_SUFFIX, GAME_SUFFIX]
        self.app.push(OpenFile("Open a letter", suffixes, self.dropped, letters_folder()))

    def _join(self, source: str) -> None:
        try:
            courier = join(source)
        except LinkError as error:
            self._problem = str(error)
        except FileError as error:
            self._problem = f"{Path(error.file).name} {error.problem}."
        else:
            self.app.pop()
            self.play(courier)
        self._focus = True  # The right invitation can be pasted straight over a refused one.


def _name(saved: SavedFile[StoredGame]) -> str:
    return saved.contents.name if saved.contents else saved.path.name


def _game_row(ui: Ui, box: Box, saved: SavedFile[StoredGame]) -> bool:
    if not (game := saved.contents):
        return saved_row(ui, box, saved, _name(saved), "")
    tag = (
        ("Stopped", theme.BAD)
        if game.papers.disputed
        else ("Your move" * game.our_move, theme.ACCENT)
    )
    note = f"{game.progress_in_words} · you play {game.side}"
    return saved_row(ui, box, saved, game.name, note, tag=tag)
