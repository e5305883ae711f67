"""Choosing an export, and watching it being made."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.files import folders
from game.files.disk import file_stem
from game.files.errors import FileError
from game.files.saves import SUFFIX
from game.model.record import Record
from game.ui.approach.work import Work
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.replay import exports
from game.ui.screens import forces

_ROW = 44


class _Format(NamedTuple):
    name: str
    note: str
    ending: str
    export: Callable[[Record, Path], Iterator[float]]


def _formats(turn: int) -> list[_Format]:
    one_turn = partial(exports.export_gif, turn=turn)
    return [
        _Format("Animation", "The whole battle, as a GIF", ".gif", exports.export_gif),
        _Format(f"Animation of turn {turn}", "A shorter GIF", f"-turn-{turn}.gif", one_turn),
        _Format("Track chart", "Every move in one picture", ".png", exports.export_chart),
        _Format("After-action report", "In Markdown", ".md", exports.export_report),
        _Format("Scenario", "With a script and dice, to edit", ".yaml", exports.export_script),
        _Format("Saved game", "To watch or play on elsewhere", SUFFIX, exports.export_save),
    ]


class ExportDialog(Scene):
    floats = True
    keys = (("↑ ↓", "Choose what to export"), ("Enter", "Export it"), ("Esc", "Stop, or close"))

    def __init__(self, record: Record, turn: int) -> None:
        self.record = record
        self.formats = _formats(max(turn, 1))
        self._folder = folders.data_folder() / "exports"
        self._work: Work[[Record, Path], float] | None = None
        self._note, self._failed = "", False
        self.chosen, self.typed = 0, ""
        self._choose(0)

    def frame(self, ui: Ui) -> None:
        column = Column(dialog_card(ui, "Export", 620, len(self.formats) * _ROW + 150))
        chosen = (self.chosen + ui.key("down") - ui.key("up")) % len(self.formats)
        for index, (name, note, ending, _) in enumerate(self.formats):
            row = column.take(_ROW).inset(0, 2)
            chosen = index if list_row(ui, row, name, index == self.chosen).clicked else chosen
            title, rest = row.inset(12, 0).cut_left(190)
            ui.label(name, title, theme.BOLD, theme.ACCENT if index == self.chosen else theme.TEXT)
            ui.label(note, rest, theme.SMALL, theme.MUTED)
            ui.label(Path(f"x{ending}").suffix, rest, theme.SMALL, theme.FAINT, "right")
        column.skip(12)
        typed = text_field(ui, column.take(32), "File", self.typed, limit=1000)
        column.skip(8)
        status = column.take(52)
        if self._work:
            self._go_on(ui, status, self._work)
            forces.action_row(ui, column.take(44), [Action("Stop", self._stop, "escape")])
            return
        self.typed = typed
        if chosen != self.chosen:
            self._choose(chosen)
        ink = theme.BAD if self._failed else theme.GOOD
        ui.paragraph(self._note, Column(status), theme.SMALL, ink, max_lines=3)
        export = Action("Export", self._ask, "enter", bool(self.typed.strip()))
        forces.action_row(ui, column.take(44), [Action("Close", self.app.pop, "escape"), export])

    @property
    def path(self) -> Path:
        """A bare name goes in the folder that was offered."""
        return self._folder / os.path.expanduser(self.typed.strip())  # noqa: PTH111 (never raises)

    def _choose(self, index: int) -> None:
        """Offers a name that is not taken."""
        stem, ending = file_stem(self.record.scenario.name), self.formats[index].ending
        paths = (self._folder / f"{stem}{f'-{n}' * (n > 1)}{ending}" for n in count(1))
        self.chosen = index
        self.typed = str(next(path for path in paths if not os.path.lexists(path)))

    def _ask(self) -> None:
        if os.path.lexists(self.path):
            self.app.confirm("Replace it?", f"{self.path} already exists.", "Replace", self._start)
        else:
            self._start()

    def _start(self) -> None:
        self._work, self._note = Work(self.formats[self.chosen].export), ""

    def _stop(self, note: str = "Stopped. Nothing was written.", failed: bool = True) -> None:
        self._work, self._note, self._failed = None, note, failed

    def _go_on(self, ui: Ui, box: Box, work: Work[[Record, Path], float]) -> None:
        path = self.path
        try:
            work.advance(ui, self.record, path)
        except FileError as error:
            self._stop(str(error))
        else:
            share = work.fresh or 0
            figures.chance_bar(ui, box.centred(box.w, 30), "Exporting", share, theme.ACCENT)
            if share == 1:
                self._stop(f"Written to {path}", failed=False)
                self._folder = path.parent
                self._choose(self.chosen)
        ui.animate()
