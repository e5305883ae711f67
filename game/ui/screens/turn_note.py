"""The dialog in which a turn's note is written, in a battle or in the viewer."""

from collections.abc import Callable, Mapping

from game.files.errors import FileError
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.scene import Scene
from game.ui.kit.text_area import TextArea
from game.ui.kit.ui import Ui
from game.ui.screens.forces import action_row


class NoteDialog(Scene):
    floats = True
    keys = (("Enter", "Start a paragraph"), ("Esc", "Keep the note, and close"))

    def __init__(
        self, turn: int, notes: Mapping[int, str], keep: Callable[[int, str], object], where: str
    ) -> None:
        """`where` tells the writer where the note will be kept. `keep` may raise FileError."""
        self.turn = turn
        self.notes = notes
        self.note = self._first = notes.get(turn, "")
        self.keep = keep
        self.where = where
        self._area = TextArea("Note")
        self._opened = False

    def unsaved(self) -> bool:
        return self.note.strip() != self._first

    def frame(self, ui: Ui) -> None:
        if not self._opened:
            self._opened = True
            ui.new_question()  # The key that opened it must not be typed in it.
        closing = not ui.inert and ui.pressed_key == "escape"
        if closing:
            ui.editing = None  # One press closes the dialog.
        footer, body = dialog_card(ui, f"A note on turn {self.turn}", 640, 270).cut_bottom(40, 14)
        hint = "What happened, or why. The viewer and the report show it."
        self.note = self._area.frame(ui, body, self.note, hint, focus=not (closing or ui.inert))
        actions = [Action("Cancel", self.app.pop), Action("Done", self._done, "escape")]
        if self.turn > 1:
            actions.insert(0, Action(f"Back to turn {self.turn - 1}", self._back))
        ui.label(self.where, action_row(ui, footer, actions), theme.SMALL, theme.MUTED)

    def _back(self) -> None:
        """A turn is worth a note once it is over, and by then the next has begun."""
        self.app.pop()
        self.app.push(NoteDialog(self.turn - 1, self.notes, self.keep, self.where))
        self._keep()

    def _done(self) -> None:
        self.app.pop()
        self._keep()

    def _keep(self) -> None:
        try:
            if self.unsaved():
                self.keep(self.turn, self.note.strip())
        except FileError as error:
            remedy = "It is still shown here. Export the battle to keep it."
            self.app.message("The note is not in the file", f"{error}\n\n{remedy}", error=True)
