"""Naming an export's file, and watching it being made."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from game.files import folders
from game.files.errors import FileError
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.screens.file_picker import SaveFile
from game.ui.screens.forces import action_row

_SLICE = 0.012
"""An export draws, and so stays on the window's thread, for this many seconds of each frame."""
_Export = Callable[[Path], Iterator[float]]
"""It yields its progress, which is 1 once the file is written."""


class ExportFile(SaveFile):
    def __init__(
        self, title: str, name: str, suffix: str, export: _Export, folder: str = "exports"
    ) -> None:
        super().__init__(title, folders.data_folder() / folder, name, suffix, self.commit)
        self.export, self.remembered_as = export, folder

    def commit(self, path: Path) -> None:
        self.remember_folder()
        self.app.push(_Progress(self.export, path, self.app.pop))


class _Progress(Scene):
    floats = True

    def __init__(self, export: _Export, path: Path, on_written: Callable[[], object]) -> None:
        self.path = path
        self.on_written = on_written
        self._steps, self._share = export(path), 0.0

    def frame(self, ui: Ui) -> None:
        buttons, bar = dialog_card(ui, "Exporting", 480, 90).cut_bottom(36, gap=24)
        figures.chance_bar(ui, bar, self.path.name, self._share, theme.ACCENT)
        action_row(ui, buttons, [Action("Stop", self._stop, "escape")])
        if self.app.scenes[-1] is self:
            self._go_on(ui)

    def _go_on(self, ui: Ui) -> None:
        ui.animate()
        deadline = time.perf_counter() + _SLICE
        try:
            for share in self._steps:
                self._share = share
                if time.perf_counter() > deadline:
                    break
        except FileError as error:
            self.app.pop()
            self.app.message("It could not be exported", str(error), error=True)
        if self._share == 1:
            self.app.pop()
            self.on_written()
            self.app.toast(f"Written to {self.path}")

    def _stop(self) -> None:
        self.app.pop()
        self.app.toast("Stopped. Nothing was written.")
