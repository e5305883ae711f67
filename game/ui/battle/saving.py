"""Dialogs to save a battle under a name, to leave an unsaved one, and to choose a saved one."""

from collections.abc import Callable
from pathlib import Path

from game.files import folders
from game.files.errors import FileError
from game.files.listing import SavedFile
from game.files.saves import SUFFIX, Summary, list_saves
from game.match.autosave import is_autosave
from game.match.session import Session
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, Dialog, dialog_card
from game.ui.kit.layout import Box
from game.ui.kit.scene import Host, Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.screens.file_picker import OpenFile, SaveFile
from game.ui.screens.forces import action_row
from game.ui.screens.saved_row import SAVED_ROW, saved_row


def save_as(session: Session, then: Callable[[], object] | None = None) -> SaveFile:
    name = f"{session.match.scenario.name} turn {session.match.table.turn}"
    return SaveFile("Save as", folders.saves_folder(), name, SUFFIX, session.save_to, then)


def leave_safely(app: Host, session: Session, leave: Callable[[], object]) -> None:
    """Asks first, if the autosave has failed. Enter does not agree to lose the battle."""
    if not session.autosave or session.secure():
        leave()
        return
    error = session.autosave.error
    text = f"Its autosave {error.problem}. " if error else ""
    actions = [
        Action("Leave anyway", leave),
        Action("Stay", key="escape"),
        Action("Save as…", lambda: app.push(save_as(session, leave)), "enter"),
    ]
    text += "Make room and try again, or save it somewhere else."
    app.push(Dialog("This battle has not been saved", text, actions, theme.WARN))


class OpenSave(Scene):
    floats = True
    keys = (("↑ ↓", "Choose a battle"), ("Enter", "Play on"))

    def __init__(
        self,
        play: Callable[[Path], object],
        watch: Callable[[Path], object] | None = None,
        with_friends: Callable[[], Scene] | None = None,
    ) -> None:
        """A FileError from `play` or `watch` is shown.

        `with_friends` lists the remote games that are under way, if there are any.
        """
        self.with_friends = with_friends
        self.play = play
        self.watch = watch
        self.listings = list_saves()
        self.chosen = 0
        self._scroll = Scroll()

    def frame(self, ui: Ui) -> None:
        footer, box = dialog_card(ui, "Saved battles", 640, 7 * SAVED_ROW + 54).cut_bottom(
            38, gap=16
        )
        if not self.listings:
            words = (
                "All your battles are with friends." if self.with_friends else "There are none yet."
            )
            ui.label(words, box, colour=theme.MUTED, align="centre")
        elif step := ui.key("down") - ui.key("up"):
            self.chosen = (self.chosen + step) % len(self.listings)
            self._scroll.reveal(self.chosen * SAVED_ROW, SAVED_ROW, box)
        for index, row in self._scroll.rows(ui, box, len(self.listings), SAVED_ROW):
            if _save_row(ui, row.inset(0, 2), self.listings[index], index == self.chosen):
                self.chosen = index
        actions = [Action("Back", self.app.pop, "escape"), Action("Browse…", self._browse)]
        if friends := self.with_friends:
            actions.append(Action("With friends", lambda: self.app.replace(friends())))
        if self.listings and (watch := self.watch):
            actions.append(Action("Watch", lambda: self._open(watch), "w"))
        actions.append(Action("Open", lambda: self._open(self.play), "enter", bool(self.listings)))
        action_row(ui, footer, actions)

    def _browse(self) -> None:
        self.app.replace(OpenFile("Open a battle", [SUFFIX], self.play, folders.saves_folder()))

    def _open(self, opener: Callable[[Path], object]) -> None:
        self.app.pop()
        try:
            opener(self.listings[self.chosen].path)
        except FileError as error:
            self.app.push(self)
            self.app.message("That file cannot be opened", str(error), error=True)


def _save_row(ui: Ui, box: Box, saved: SavedFile[Summary], chosen: bool) -> bool:
    name, note = saved.path.stem, ""
    if summary := saved.contents:
        name, kind = (summary.name, "Autosave") if is_autosave(saved.path) else (name, summary.name)
        note = f"Turn {summary.turn} · {summary.result or kind}"
    return saved_row(ui, box, saved, name, note, chosen)
