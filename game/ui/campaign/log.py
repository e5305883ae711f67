"""The captain's log, with a way into each battle's replay."""

from pathlib import Path

from game.campaign.ending import score
from game.campaign.keeping import KeptCruise
from game.files import folders
from game.ui.campaign.page import Watch, entry_colour
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host, Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.screens.file_picker import SaveFile
from game.ui.screens.forces import action_row
lazy from game.export.cruise import write_cruise_report

_MARGIN = 130
_END = 10**6


class CaptainsLog(Scene):
    """It opens at its latest entry."""

    floats = True

    def __init__(self, kept: KeptCruise, watch: Watch) -> None:
        self.kept = kept
        self.watch = watch
        self._score = score(kept.cruise)
        self._scroll = Scroll()
        self._scroll.offset = _END

    def frame(self, ui: Ui) -> None:
        cruise = self.kept.cruise
        body = dialog_card(ui, "Captain's log", 860, min(ui.box.h - 150, 800))
        footer, body = body.cut_bottom(40, gap=12)
        with self._scroll.area(ui, body) as column:
            self._entries(ui, column)
        export = report_action(self.app, self.kept)
        room = action_row(ui, footer, [export, Action("Close", self.app.pop, "escape")])
        ui.label(f"Score {self._score:,} · seed {cruise.seed}", room, colour=theme.MUTED)
        if ui.key("l"):
            self.app.pop()

    def _entries(self, ui: Ui, column: Column) -> None:
        last_leg = 0
        for entry in self.kept.cruise.log:
            top, colour = column.y, entry_colour(entry)
            margin, head = column.take(26).cut_left(_MARGIN, gap=28)
            if entry.leg != last_leg:
                ui.label(f"Leg {entry.leg}", margin, theme.BOLD, theme.ACCENT, "right")
                place = self.kept.cruise.scene_of(entry.leg)
                ui.label(place, margin.moved(0, 20), theme.SMALL, theme.MUTED, "right")
            last_leg = entry.leg
            replay, title = head.cut_right(90, gap=8)
            ui.label(entry.title, title, theme.BOLD, theme.TEXT if entry.won is None else colour)
            if entry.won is not None and button(ui, replay.inset(0, 1), f"Watch leg {entry.leg}"):
                self.watch(self.kept.replay_of(entry.leg))
            words = Column(Box(title.x, column.y, title.w, 0), gap=4)
            story, *facts = entry.lines or ("",)
            for line in (
                entry.lines if entry.won is None else filter(None, (story, " ".join(facts)))
            ):
                ui.paragraph(line, words, colour=theme.mix(theme.MUTED, theme.TEXT, 0.4))
            column.skip(words.used + 10)
            ui.fill(Box(head.x - 14, top, 1, column.y - top), theme.BORDER)
            ui.disc((head.x - 13.5, head.centre[1]), 4, colour)


class _ReportFile(SaveFile):
    asks_for_name = False  # Or the key that opened it would be typed over the name.
    remembered_as = "exports"


def report_action(app: Host, kept: KeptCruise) -> Action:
    def write(path: Path) -> None:
        write_cruise_report(path, kept.cruise, kept.path)

    def ask() -> None:
        folder, name = folders.data_folder() / "exports", kept.cruise.campaign.name
        app.push(_ReportFile("Export the cruise as a web page", folder, name, ".html", write))

    return Action("Export a report", ask, "e")
