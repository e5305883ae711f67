"""Saving the lab's set-up as a scenario."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.files.disk import file_stem
from game.files.errors import FileError
from game.files.folders import scenarios_folder
from game.files.writer import write_yaml
from game.ui.kit import theme
from game.ui.kit.dialogs import dialog_card
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button
from game.ui.lab.bench import Bench

_BRIEFING = "Set up in the approach lab."


class SaveScenario(Scene):
    floats = True

    def __init__(self, bench: Bench, on_saved: Callable[[], object]) -> None:
        self.bench = bench
        self.on_saved = on_saved
        name = bench.scenario.name
        self.name = name if name.startswith("Lab: ") else f"Lab: {name}"
        self._opening = True

    @property
    def path(self) -> Path:
        return scenarios_folder() / f"{file_stem(self.name)}.yaml"

    def frame(self, ui: Ui) -> None:
        key = "" if ui.inert else ui.pressed_key  # The field would keep Enter and Esc to itself.
        column = Column(dialog_card(ui, "Save as a scenario", 480, 134, theme.ACCENT), gap=8)
        self.name = text_field(
            ui, column.take(34), "Name", self.name, limit=80, focus=self._opening
        )
        self._opening = False
        note = f"It will be listed on the menu, and kept as {self.path}"
        ui.paragraph(note, column, theme.SMALL, theme.MUTED, max_lines=2)
        save, rest = column.box.cut_bottom(36)[0].cut_right(120, gap=8)
        named = bool(self.name.strip())
        clicked = button(ui, save, "Save", key="enter", look=Look.PRIMARY, enabled=named)
        if button(ui, rest.cut_right(120)[0], "Cancel", key="escape") or key == "escape":
            self.app.pop()
        elif named and (clicked or key == "enter"):
            self._save()

    def _save(self) -> None:
        if fault := self.bench.fault():
            self.app.message("This set-up would not load", fault, error=True)
        elif os.path.lexists(self.path):
            question = (
                f"{self.path} is there already. Replace it, or cancel and choose another name."
            )
            self.app.confirm("Replace that scenario?", question, "Replace", self._write)
        else:
            self._write()

    def _write(self) -> None:
        words = {"name": self.name.strip(), "briefing": _BRIEFING, "aftermath": ""}
        try:
            write_yaml(self.path, replace(self.bench.scenario, **words))
        except FileError as error:
            self.app.message("It could not be saved", str(error), error=True)
            return
        self.app.pop()
        self.app.toast(f"Saved as {self.path.name}")
        self.on_saved()
