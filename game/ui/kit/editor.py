"""What screens that edit something share: a header, undo, and asking before work is lost."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from game.ui.kit import theme
from game.ui.kit.dialogs import Action, Dialog, action_button
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, button_width

EDITOR_KEYS = (
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("Ctrl+S", "Save"),
    ("Click a number", "Type over it; Shift+click on + or − steps by five"),
)
GAP = 12


class Editor[T](Scene):
    """Holds a frozen draft, and every draft that came before it."""

    def __init__(self, draft: T) -> None:
        self.draft = draft
        self.saved = draft
        """The draft that can be left without asking."""
        self._past: list[T] = []
        self._future: list[T] = []
        self._gesture: object = None

    @abstractmethod
    def save(self, then: Callable[[], object]) -> None:
        """Calls `then` once the draft is safely written, and never otherwise."""

    def change(self, draft: T, gesture: object = None) -> None:
        """Changes that belong to one gesture, such as `ui.editing` or a drag, are undone as one."""
        if draft == self.draft:
            return
        if gesture is None or gesture is not self._gesture:
            self._past.append(self.draft)
        self.draft, self._future, self._gesture = draft, [], gesture

    def unsaved(self) -> bool:
        return self.draft != self.saved

    def leave(self) -> None:
        if not self.unsaved():
            self.app.pop()
            return
        actions = [
            Action("Discard", self.app.pop),
            Action("Keep editing", key="escape"),
            Action("Save", lambda: self.save(self.app.pop), "enter"),
        ]
        self.app.push(Dialog("Save your changes?", "They are lost if you leave now.", actions))

    def history(self, ui: Ui) -> list[Action]:
        """Draws Undo and Redo. They and Ctrl+S work even while a text field has the keyboard."""
        if not ui.inert and ui.pressed_key in ("ctrl+z", "ctrl+y", "ctrl+s"):
            ui.editing = None
        return [
            Action(
                "Undo", lambda: self._step(self._past, self._future), "ctrl+z", bool(self._past)
            ),
            Action(
                "Redo", lambda: self._step(self._future, self._past), "ctrl+y", bool(self._future)
            ),
        ]

    def _step(self, source: list[T], sink: list[T]) -> None:
        sink.append(self.draft)
        self.draft, self._gesture = source.pop(), None


def page(ui: Ui) -> tuple[Box, Box]:
    """Where the header goes, and the room under it."""
    return ui.box.centred(min(ui.box.w - 32, 1720), min(ui.box.h - 28, 1000)).cut_top(38, GAP)


def header(
    ui: Ui, box: Box, title: str, note: str, back: Callable[[], object], actions: Sequence[Action]
) -> None:
    """Back, a title with a note after it, and buttons of which the last is primary."""
    cell, box = box.cut_left(96, gap=16)
    chosen = back if button(ui, cell, "Back", key="escape") else None
    for index, action in enumerate(reversed(actions)):
        width = button_width(ui, action.label, action.key) + (8 if index else 40)
        cell, box = box.cut_right(width, gap=8)
        if action_button(ui, cell, action, Look.PLAIN if index else Look.PRIMARY):
            chosen = action.run
    written = ui.label(title, box, theme.TITLE)
    ui.label(note, box.cut_left(written.w + 14)[1].moved(0, 3), colour=theme.MUTED)
    if chosen:
        chosen()


def notice(ui: Ui, box: Box, text: str, colour: theme.Colour) -> None:
    """A verdict on the draft, in a tinted strip of one or two lines."""
    ui.panel(box, theme.mix(theme.PANEL, colour, 0.12), theme.mix(theme.PANEL, colour, 0.45))
    ui.disc((box.x + 15, box.centre[1]), 4, colour)
    words = box.cut_left(28)[1].cut_right(8)[1]
    style = theme.BODY if ui.measure(text) <= words.w else theme.SMALL
    lines = ui.wrap(text, words.w, style, max_lines=2)
    for index, line in enumerate(lines):
        y = box.centre[1] + (index - (len(lines) - 1) / 2) * style.line
        ui.text(line, (words.x, y), style)


def button_row(ui: Ui, box: Box, actions: Sequence[Action]) -> None:
    """Equal buttons across a box. It runs the one that is chosen."""
    for action, cell in zip(actions, box.columns(len(actions), gap=8), strict=True):
        if action_button(ui, cell, action) and action.run:
            action.run()
