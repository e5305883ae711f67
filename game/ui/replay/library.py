"""The Replays screen: the scripted scenarios, and the player's own battles."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.export.pictures.track_chart import TrackChart
from game.files.disk import delete
from game.files.errors import FileError
from game.files.listing import SavedFile
from game.files.saves import SUFFIX, Summary, list_saves
from game.files.scenarios import list_scenarios
from game.match.autosave import finished_autosaves, is_autosave
from game.match.loading import load_record
from game.rules.phrases import counted
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, Dialog
from game.ui.kit.editor import header, page
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, list_row, tabs
from game.ui.screens import forces
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.file_picker import OpenFile
from game.ui.table.sky import draw_sky

_ROW = 54
_SHELVES = ("Scripted", "Your battles")
_YOURS = 1


class _Item(NamedTuple):
    path: Path
    name: str
    note: str


class ReplayLibrary(Scene):
    keys = (
        ("↑ ↓", "Choose a replay"),
        ("Tab", "Scripted scenarios, or your own battles"),
        ("Enter", "Watch it"),
        ("Delete", "Delete a saved battle"),
        ("Drop a file", "Watch a save or a scripted scenario from anywhere"),
    )

    def __init__(self, on_watch: Callable[[Path], object]) -> None:
        """A FileError from `on_watch` is shown."""
        self.on_watch = on_watch
        self.chosen = 0
        self._shelves: tuple[list[_Item], list[_Item]] = [], []
        self._scroll, self._story_scroll = Scroll(), Scroll()
        self.shelf = _YOURS if list_saves() else 0
        self.resumed()

    def resumed(self) -> None:
        was = self.items[self.chosen].path if self.items else None
        saves = list_saves()
        self._shelves = _scripted(), [_saved(listing) for listing in saves]
        self._finished = finished_autosaves(saves)
        paths = [item.path for item in self.items]
        self._choose(paths.index(was) if was in paths else min(self.chosen, len(paths) - 1))

    def dropped(self, path: Path) -> None:
        with errors_shown(self.app, "That file cannot be watched"):
            self.on_watch(path)

    @property
    def items(self) -> list[_Item]:
        return self._shelves[self.shelf]

    def frame(self, ui: Ui) -> None:
        draw_sky(ui, ui.box)
        top, card = page(ui)
        figures.card(ui, card, radius=12)
        names, details = card.inset(theme.PAD).cut_left(360, gap=14)
        self._list(ui, names)
        if self.items:
            self._details(ui, details)
        else:
            empty = "Every battle that you play is saved as it goes, and will be listed here."
            ui.label(empty, details, theme.LEAD, theme.MUTED, "centre")
        note = "Drop a save or a scripted scenario here to watch it."
        header(ui, top, "Replays", note, self.app.pop, self._actions())

    def _actions(self) -> list[Action]:
        actions = [Action("Open a file", self._browse, "o")]
        if not self.items:
            return actions
        item, playable = self.items[self.chosen], isinstance(self._preview, TrackChart)
        if self.shelf == _YOURS:
            text = f"{item.name} ({item.note}) will be gone for good."
            ask = partial(self._ask_to_delete, "Delete this saved battle?", text, [item.path])
            actions.append(Action("Delete save", ask, "delete"))
        return [*actions, Action("Watch", lambda: self.dropped(item.path), "enter", playable)]

    def _browse(self) -> None:
        self.app.push(OpenFile("Watch a file", (SUFFIX, ".yaml", ".yml"), self.on_watch))

    def _ask_to_delete(self, title: str, text: str, paths: list[Path]) -> None:
        """Enter does not agree to it."""
        actions = [Action("Delete", lambda: self._delete(paths)), Action("Keep", key="escape")]
        self.app.push(Dialog(title, text, actions, theme.WARN))

    def _delete(self, paths: list[Path]) -> None:
        with errors_shown(self.app, "It could not be deleted"):
            for path in paths:
                delete(path)
        self.resumed()

    def _choose(self, index: int) -> None:
        self.chosen, self._story_scroll.offset = index % max(len(self.items), 1), 0
        self._preview: TrackChart | FileError | None = None
        if self.items:
            try:
                self._preview = TrackChart(load_record(self.items[self.chosen].path))
            except FileError as error:
                self._preview = error

    def _list(self, ui: Ui, box: Box) -> None:
        head, box = box.cut_top(32, gap=10)
        shelf = (tabs(ui, head, _SHELVES, self.shelf) + ui.key("tab")) % len(_SHELVES)
        if shelf != self.shelf:
            self.shelf, self._scroll.offset = shelf, 0
            self._choose(0)
        if self.shelf == _YOURS and len(self._finished) > 1:
            foot, box = box.cut_bottom(34, gap=10)
            if button(ui, foot, label := f"Delete {len(self._finished)} finished autosaves"):
                text = "They go for good. Unfinished battles, and saves that you named, are kept."
                self._ask_to_delete(f"{label}?", text, self._finished)
        if step := ui.key("down") - ui.key("up"):
            self._choose(self.chosen + step)
            self._scroll.reveal(self.chosen * _ROW, _ROW, box)
        for index, row in self._scroll.rows(ui, box, len(self.items), _ROW):
            item, lit = self.items[index], index == self.chosen
            if list_row(ui, row.inset(0, 2), item.name, lit).clicked:
                self._choose(index)
            name, note = row.inset(12, 8).cut_top(21)
            ui.label(item.name, name, theme.BOLD, theme.ACCENT if lit else theme.TEXT)
            ui.label(item.note, note, theme.SMALL, theme.MUTED)

    def _details(self, ui: Ui, box: Box) -> None:
        chart, item = self._preview, self.items[self.chosen]
        footer, box = box.cut_bottom(24, gap=8)
        if not isinstance(chart, TrackChart):
            column = Column(box.inset(24), gap=10)
            ui.label("This file cannot be watched", column.take(30), theme.HEADING, theme.BAD)
            ui.paragraph(str(chart), column, max_lines=16)
            return
        briefing = chart.timeline.record.scenario.briefing
        words, picture = box.cut_bottom(170 if briefing else 40, gap=10)
        chart.draw(ui, picture)
        title, story = words.cut_top(36, gap=4)
        ui.label(item.name, title, theme.TITLE)
        with self._story_scroll.area(ui, story) as column:
            forces.prose(ui, column, briefing)
        ui.label(chart.result, footer, colour=theme.MUTED)


def _scripted() -> list[_Item]:
    items = []
    for path, bundled, scenario, _ in list_scenarios():
        if scenario and scenario.script:
            turns = counted(scenario.script[-1].turn, "turn")
            items.append(_Item(path, scenario.name, turns if bundled else f"{turns} · yours"))
    return sorted(items, key=lambda item: item.name)


def _saved(listing: SavedFile[Summary]) -> _Item:
    path, summary, when = listing.path, listing.contents, listing.when
    if not summary:
        return _Item(path, path.name, f"{when} · cannot be opened")
    name = summary.name if is_autosave(path) else f"{path.stem} · {summary.name}"
    verdict = summary.result.partition(":")[0]
    return _Item(path, name, f"{when} · {verdict or f'turn {summary.turn}'}")
