"""Saves record sheets as a PDF."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from game.background import meanwhile
from game.files.library import DesignFile
from game.model.scenario import Scenario
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs
from game.ui.screens.exporting import ExportFile
lazy from game.export.sheets.contents import pack_for
lazy from game.export.sheets.pdf import export_sheets

_PAPERS = ("A4", "Letter")


class Printer(ExportFile):
    """`choices` are what can be printed, each under a few words."""

    def __init__(self, choices: Mapping[str, Scenario | DesignFile]) -> None:
        self.choices = choices
        self.chosen = 0
        self.paper = 0
        self.systems = 0
        super().__init__("Print record sheets", self._contents.name, ".pdf", self._print, "sheets")
        self.options = self._options

    @property
    def _contents(self) -> Scenario | DesignFile:
        return list(self.choices.values())[self.chosen]

    def _options(self, ui: Ui, box: Box) -> None:
        paper, box = box.cut_left(120, gap=8)
        self.paper = tabs(ui, paper, _PAPERS, self.paper)
        rule, subject = box.cut_left(226, gap=8)
        if isinstance(self._contents, DesignFile):
            self.systems = tabs(ui, rule, ("Thresholds", "Ship's Systems"), self.systems)
        if len(self.choices) > 1:
            chosen = tabs(ui, subject, list(self.choices), self.chosen)
            if chosen != self.chosen:
                self.chosen = chosen
                self.name = self._contents.name

    def _print(self, path: Path) -> Iterator[float]:
        pack = yield from meanwhile(0, partial(pack_for, self._contents, bool(self.systems)))
        yield from export_sheets(pack, _PAPERS[self.paper].lower(), path)
