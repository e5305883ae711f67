"""Choosing a file to open, or a place to save one."""

import os
from abc import abstractmethod
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

import platformdirs
from msgspec.structs import replace

from game.files import folders
from game.files.disk import file_stem, is_file, is_folder
from game.files.errors import FileError
from game.model.designs import title_of
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, Dialog, dialog_card
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, list_row
from game.ui.screens.forces import action_row

_ROW = 30
_PATH = "Folder"


def downloads_folder() -> Path:
    downloads = platformdirs.user_downloads_path()
    return downloads if is_folder(downloads) else Path.home()


def _in_folder_field(ui: Ui) -> bool:
    return any(r.label == _PATH and ui.editing and r.key == ui.editing.key for r in ui.regions)


class _Picker(Scene):
    floats = True
    _typed: str
    _missing = "There is no such folder."
    remembered_as = ""
    """Pickers that share this begin in the folder that one of them last used."""
    _begun = False

    def __init__(self, title: str, folder: Path, suffixes: Collection[str]) -> None:
        self.title = title
        self.suffixes = suffixes
        usual = {
            "Home": Path.home(),
            "Desktop": platformdirs.user_desktop_path(),
            "Documents": platformdirs.user_documents_path(),
            "Downloads": platformdirs.user_downloads_path(),
            "Prize Crew": folders.data_folder(),
        }
        self.places = {name: place for name, place in usual.items() if is_folder(place)}
        """Short cuts, by name."""
        if folder not in self.places.values():
            self.places = {title_of(folder.name): folder} | self.places
        self._enter(folder)

    @abstractmethod
    def _pick(self, path: Path) -> None:
        """Takes a file that was clicked or typed."""

    @abstractmethod
    def _footer(self, ui: Ui, box: Box) -> Box:
        """Draws along the bottom of the box, and returns the rest."""

    def frame(self, ui: Ui) -> None:
        if not self._begun:
            self._begun, last = True, self.app.settings.last_folders.get(self.remembered_as)
            if last and is_folder(Path(last)):
                self._enter(Path(last))
        body = self._footer(ui, dialog_card(ui, self.title, 700, 480))
        places, body = body.cut_left(130, gap=12)
        column = Column(places, gap=2)
        for name, folder in self.places.items():
            row = column.take(32)
            if list_row(ui, row, name, folder == self.folder).clicked:
                self._enter(folder)
            ui.label(name, row.inset(10, 0))
        bar, body = body.cut_top(32, gap=8)
        up, bar = bar.cut_left(56, gap=8)
        if button(ui, up, "Up", enabled=self.folder != self.folder.parent):
            self._enter(self.folder.parent)
        key = ui.pressed_key
        # It goes by the key, because the text of the key that opened the picker is still to come.
        writes = len(key.removeprefix("shift+")) == 1 or key == "ctrl+v"
        begun = writes and not (ui.inert or ui.editing)
        self._typed = text_field(ui, bar, _PATH, self._typed, limit=600, focus=begun)
        # However the field is left, so that the folder which it names is the one that is used.
        if self._typed != str(self.folder) and not (ui.inert or _in_folder_field(ui)):
            typed, self._typed = self._typed, str(self.folder)
            if key != "escape":
                self._follow(Path(os.path.expanduser(typed)))  # noqa: PTH111 (never raises)
        self._list(ui, body)

    def remember_folder(self) -> None:
        settings, folder = self.app.settings, str(self.folder)
        if self.remembered_as and settings.last_folders.get(self.remembered_as) != folder:
            last_folders = settings.last_folders | {self.remembered_as: folder}
            self.app.change_settings(replace(settings, last_folders=last_folders))

    def _follow(self, typed: Path) -> None:
        path = self.folder / typed
        if is_file(path):
            self._enter(path.parent)
            self._pick(path)
        else:
            self._enter(path)

    def _enter(self, folder: Path) -> None:
        self.folder = Path(os.path.normpath(folder.absolute()))
        self._typed = str(self.folder)
        self._scroll = Scroll()
        self._entries: list[tuple[bool, Path]] = []
        self._empty = f"No {' or '.join(self.suffixes)} files here." if self.suffixes else ""
        try:
            shown = (path for path in self.folder.iterdir() if not path.name.startswith("."))
            found = [(is_folder(path), path) for path in shown]
        except FileNotFoundError:
            self._empty = self._missing
        except OSError as error:
            self._empty = f"This folder cannot be read: {error.strerror}."
        else:
            wanted = (each for each in found if each[0] or each[1].suffix.lower() in self.suffixes)
            self._entries = sorted(wanted, key=lambda each: (not each[0], each[1].name.casefold()))

    def _list(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.WELL, theme.BORDER)
        entries = self._entries
        if not entries:
            ui.label(self._empty, box, colour=theme.FAINT, align="centre")
        for index, row in self._scroll.rows(ui, box.inset(5), len(entries), _ROW):
            opens, path = entries[index]
            if list_row(ui, row, path.name).clicked:
                (self._enter if opens else self._pick)(path)
            icon, words = row.cut_left(36)
            if opens:
                ui.panel(icon.centred(8, 6).moved(-4, -5), theme.ACCENT, radius=2)
                ui.panel(icon.centred(16, 11).moved(0, 1), theme.ACCENT, radius=2)
            else:
                ui.panel(icon.centred(12, 15), theme.RAISED, theme.MUTED, radius=2)
            ui.label(path.name, words)


class OpenFile(_Picker):
    """Closes itself and calls `on_open`, or else shows the FileError that this raised."""

    def __init__(
        self,
        title: str,
        suffixes: Collection[str],
        on_open: Callable[[Path], object],
        folder: Path | None = None,
    ) -> None:
        super().__init__(title, folder or downloads_folder(), suffixes)
        self.on_open, self.remembered_as = on_open, title

    def dropped(self, path: Path) -> None:
        self._open(path)

    def _pick(self, path: Path) -> None:
        self.remember_folder()
        self._open(path)

    def _open(self, path: Path) -> None:
        self.app.pop()
        try:
            self.on_open(path)
        except FileError as error:
            self.app.push(self)
            self.app.message("That file cannot be opened", str(error), error=True)

    def _footer(self, ui: Ui, box: Box) -> Box:
        row, rest = box.cut_bottom(36, gap=12)
        cancel, words = row.cut_right(120)
        ui.label(
            "Click a file, type its path, or drop it on the window.", words, colour=theme.MUTED
        )
        if button(ui, cancel, "Cancel", key="escape"):
            self.app.pop()
        return rest


class ChooseFolder(_Picker):
    """Closes itself and calls `on_choice` with the folder that is shown."""

    _missing = "This folder will be made."

    def __init__(self, title: str, folder: Path, on_choice: Callable[[Path], object]) -> None:
        super().__init__(title, folder, ())
        self.on_choice = on_choice

    def dropped(self, path: Path) -> None:
        self._follow(path)

    def _pick(self, path: Path) -> None:
        """A file stands for its folder, which has been entered already."""

    def _footer(self, ui: Ui, box: Box) -> Box:
        row, rest = box.cut_bottom(36, gap=12)
        use, row = row.cut_right(190, gap=8)
        if button(ui, row.cut_right(120)[0], "Cancel", key="escape"):
            self.app.pop()
        elif button(ui, use, "Use this folder", key="enter", look=Look.PRIMARY):
            self.app.pop()
            self.on_choice(self.folder)
        return rest


class SaveFile(_Picker):
    """Asks before replacing a file, and stays open if `write` raises a FileError.

    Whatever is typed as the name, the file goes in the folder that is shown.
    """

    _missing = "Nothing has been saved here yet."
    asks_for_name = True
    """Whether the name has the keyboard from the start."""

    def __init__(
        self,
        title: str,
        folder: Path,
        name: str,
        suffix: str,
        write: Callable[[Path], object],
        then: Callable[[], object] | None = None,
        warning: str = "",
    ) -> None:
        """`then` follows a successful write. `warning` is added when asking to replace a file."""
        super().__init__(title, folder, (suffix,))
        self.name = name
        self.suffix = suffix
        self.write = write
        self.then = then
        self.warning = warning
        self.options: Callable[[Ui, Box], object] | None = None
        """Draws a row of further controls."""
        self._picked: Path | None = None

    def offer(self, path: Path) -> None:
        """Starts on a file that exists, which keeps its own spelling."""
        self._enter(path.parent)
        self._pick(path)

    @property
    def path(self) -> Path:
        picked = self._picked
        if picked and (picked.parent, picked.stem) == (self.folder, self.name):
            return picked
        return self.folder / f"{file_stem(self.name.removesuffix(self.suffix))}{self.suffix}"

    def _pick(self, path: Path) -> None:
        self._picked, self.name = path.absolute(), path.stem

    def _footer(self, ui: Ui, box: Box) -> Box:
        buttons, rest = box.cut_bottom(36, gap=12)
        row, rest = rest.cut_bottom(32, gap=12)
        caption, field = row.cut_left(130, gap=12)
        ui.label("Name", caption.inset(10, 0), colour=theme.MUTED)
        key, focus = ui.pressed_key, self.asks_for_name and not (ui.inert or ui.editing)
        self.name = text_field(ui, field, "File name", self.name, focus=focus)
        if not ui.editing:
            ui.pressed_key = key  # Enter and Esc go on to the buttons.
        if self.options:
            row, rest = rest.cut_bottom(32, gap=12)
            caption, row = row.cut_left(130, gap=12)
            ui.label("Format", caption.inset(10, 0), colour=theme.MUTED)
            self.options(ui, row)
        save = Action("Save", self._save, "enter", bool(self.name.strip()))
        room = action_row(ui, buttons, [Action("Cancel", self.app.pop, "escape"), save])
        ui.label(f"Saves as {self.path.name}", room.inset(10, 0), theme.SMALL, theme.MUTED)
        return rest

    def _save(self) -> None:
        path = self.path
        if not os.path.lexists(path):
            self.commit(path)
            return
        text = f"{path.name} already exists, and all that is in it will be replaced. {self.warning}"
        actions = [Action("Replace", partial(self.commit, path)), Action("Cancel", key="escape")]
        self.app.push(Dialog("Replace that file?", text, actions, theme.WARN))

    def commit(self, path: Path) -> None:
        """Writes to a path that is free, or that the player has agreed to replace."""
        try:
            self.write(path)
        except FileError as error:
            self.app.message("It could not be saved", str(error), error=True)
            return
        self.remember_folder()
        self.app.pop()
        self.app.toast(f"Saved {path}")
        if self.then:
            self.then()
