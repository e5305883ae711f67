"""Choosing an export, and watching it being made."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.export import battle_files
from game.files.disk import file_stem
from game.files.saves import SUFFIX
from game.model.record import Record
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs
from game.ui.screens.exporting import ExportFile


class _Format(NamedTuple):
    name: str
    note: str
    suffix: str
    export: Callable[[Record, Path], Iterator[float]]
    tag: str = ""
    """Added to the name that is offered."""


def _formats(turn: int) -> list[_Format]:
    gif, chart, report = (
        battle_files.export_gif,
        battle_files.export_chart,
        battle_files.export_report,
    )
    tag = f"-turn-{turn}"
    return [
        _Format("Web page", "a battle report as one web page", ".html", report),
        _Format("Markdown", "a battle report in Markdown, with its pictures", ".md", report),
        _Format("GIF", "the whole battle as a GIF", ".gif", gif),
        _Format("Turn GIF", f"turn {turn} as a GIF", ".gif", partial(gif, turn=turn), tag),
        _Format("Tracks", "every move in one picture", ".png", chart),
        _Format("Turn PNG", f"turn {turn} in one picture", ".png", partial(chart, turn=turn), tag),
        _Format(
            "Scenario", "a scenario with its script and dice", ".yaml", battle_files.export_script
        ),
        _Format("Game", "a save, to watch or play on elsewhere", SUFFIX, battle_files.export_save),
    ]


class ExportDialog(ExportFile):
    keys = (("← →", "Choose what to export"), ("Enter", "Export it"))
    asks_for_name = False

    def __init__(self, record: Record, turn: int) -> None:
        super().__init__("", "", "", self._chosen_export)
        self.record = record
        self.formats = _formats(max(turn, 1))
        self.options = self._options
        self._offered = ""
        self._choose(0)

    def _chosen_export(self, path: Path) -> Iterator[float]:
        return self.formats[self.chosen].export(self.record, path)

    def _options(self, ui: Ui, box: Box) -> None:
        chosen = tabs(ui, box, [each.name for each in self.formats], self.chosen)
        chosen = (chosen + ui.key("right") - ui.key("left")) % len(self.formats)
        if chosen != self.chosen:
            self._choose(chosen)

    def _choose(self, index: int) -> None:
        """Offers a name that is not taken, unless the player has given one."""
        self.chosen, chosen = index, self.formats[index]
        self.title = f"Export {chosen.note}"
        self.suffix, self.suffixes, self._picked = chosen.suffix, (chosen.suffix,), None
        self._enter(self.folder)
        if self.name == self._offered:
            stem = file_stem(self.record.scenario.name)[:24] + chosen.tag
            for number in count(1):
                self.name = self._offered = stem + f"-{number}" * (number > 1)
                if not os.path.lexists(self.path):
                    break
