"""The choice of a campaign to begin, or of a cruise to go on with or look back on."""

from pathlib import Path
from typing import NamedTuple

from game.campaign import voyage
from game.campaign.cruise import Cruise
from game.campaign.ending import VERDICTS, epilogue, score
from game.campaign.keeping import KeptCruise
from game.campaign.loading import campaign_files, load_campaign
from game.campaign.saves import delete_cruise, list_cruises
from game.files.errors import FileError
from game.files.scenarios import fresh_seed
from game.ui.campaign.page import Watch
from game.ui.campaign.scene import CruiseScene
from game.ui.history.lane_chart import LaneChart
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.editor import header, page
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host, Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.forces import prose
from game.ui.table.sky import draw_sky

_ROW = 54


class _Choice(NamedTuple):
    """It has either a cruise or the error that loading it gave. A new cruise is not `saved`."""

    path: Path
    saved: bool
    cruise: Cruise | None = None
    error: FileError | None = None
    note: str = ""


def go_cruising(app: Host, kept: KeptCruise, watch: Watch) -> None:
    app.push(scene := CruiseScene(kept, watch))
    scene.rejoin_battle()


class CampaignList(Scene):
    keys = (("↑ ↓", "Choose a campaign, or a cruise"), ("Enter", "Begin it, or go on with it"))

    def __init__(self, watch: Watch, source: str = "", seed: int | None = None) -> None:
        """The campaign that `source` names is offered first, and any new cruise has the `seed`."""
        self.watch = watch
        self.source = source
        self.seed = seed
        self.chosen = 0
        self.choices: list[_Choice] = []
        self._list_scroll, self._story_scroll = Scroll(), Scroll()
        self._load_choices()
        if not source and seed is None:
            self._choose_the_cruise_under_way()

    def resumed(self) -> None:
        self.choices = []

    def frame(self, ui: Ui) -> None:
        if not self.choices:
            self._load_choices()
        draw_sky(ui, ui.box)
        top, body = page(ui)
        left, right = body.cut_left(max(330, body.w * 0.24), gap=12)
        figures.card(ui, left, radius=12)
        self._list(ui, left.inset(10))
        choice = self.choices[self.chosen]
        self._details(ui, right, choice)
        ended = choice.cruise and choice.cruise.ending
        label = "Look back on it" if ended else "Continue" if choice.saved else "Begin the cruise"
        go = Action(label, lambda: self._open(choice), "enter", bool(choice.cruise))
        actions = [Action("Delete", lambda: self._delete(choice))] * choice.saved
        header(ui, top, "Cruises", "Keep what you take.", self.app.pop, [*actions, go])

    def _delete(self, choice: _Choice) -> None:
        def delete() -> None:
            with errors_shown(self.app, "It cannot be deleted"):
                delete_cruise(choice.path)

        text = f"{choice.path.name} and the replays of its battles will be gone for good."
        self.app.confirm("Delete this cruise?", text, "Delete", delete)

    def _load_choices(self) -> None:
        files = campaign_files()
        first = [files.get(self.source.casefold(), Path(self.source))] * bool(self.source)
        seed = fresh_seed() if self.seed is None else self.seed
        for path in dict.fromkeys((*first, *files.values())):
            try:
                cruise = voyage.begin(load_campaign(path), seed)
                note = f"{cruise.campaign.side} · {cruise.campaign.legs} legs"
                self.choices.append(_Choice(path, False, cruise, note=note))
            except FileError as error:
                self.choices.append(_Choice(path, False, error=error))
        for path, modified, saved, damage in list_cruises():
            note = f"{_progress(saved)} · {modified:%d %b}" if saved else ""
            self.choices.append(_Choice(path, True, saved, damage, note))
        self.chosen = min(self.chosen, len(self.choices) - 1)

    def _choose_the_cruise_under_way(self) -> None:
        """Otherwise Enter would begin a second one beside it."""
        for index, choice in enumerate(self.choices):
            if choice.saved and choice.cruise and not choice.cruise.ending:
                self.chosen = index
                return

    def _list(self, ui: Ui, box: Box) -> None:
        if step := ui.key("down") - ui.key("up"):
            self.chosen = (self.chosen + step) % len(self.choices)
            self._list_scroll.reveal(self.chosen * _ROW, _ROW + 60, box)
        with self._list_scroll.area(ui, box._replace(w=box.w + 8)) as column:
            for index, choice in enumerate(self.choices):
                if not index or choice.saved != self.choices[index - 1].saved:
                    heading = "Your cruises" if choice.saved else "A new cruise"
                    figures.heading(ui, column.take(30).inset(10, 0), heading)
                row = column.take(_ROW).inset(0, 2)
                name = choice.cruise.campaign.name if choice.cruise else choice.path.name
                if list_row(ui, row, choice.path.stem, index == self.chosen).clicked:
                    self.chosen = index
                upper, lower = row.inset(12, 5).cut_top(22)
                ui.label(name, upper, theme.BOLD)
                ink = theme.BAD if choice.error else theme.MUTED
                ui.label(choice.note or "It cannot be opened", lower, theme.SMALL, ink)

    def _details(self, ui: Ui, box: Box, choice: _Choice) -> None:
        if not (cruise := choice.cruise):
            figures.card(ui, box, radius=12)
            column = Column(box.inset(32), gap=10)
            ui.label("This file cannot be opened", column.take(30), theme.HEADING, theme.BAD)
            ui.paragraph(str(choice.error), column, max_lines=16)
            return
        story, chart = box.cut_bottom(max(216, box.h * 0.27), gap=12)
        LaneChart(cruise, chart.inset(1)).draw(ui)
        ui.panel(chart, None, theme.BORDER, 0)
        figures.card(ui, story, radius=12)
        column = Column(story.inset(22, 14), gap=4)
        ui.label(cruise.campaign.name, column.take(36), theme.TITLE)
        with self._story_scroll.area(ui, column.rest) as text:
            prose(ui, text, epilogue(cruise) or cruise.latest_news, theme.LEAD)

    def _open(self, choice: _Choice) -> None:
        assert choice.cruise
        with errors_shown(self.app):
            kept = KeptCruise.open(choice.path) if choice.saved else KeptCruise.new(choice.cruise)
            # Coming back, the cruise that was just played is the one chosen.
            self.chosen = sum(not each.saved for each in self.choices)
            go_cruising(self.app, kept, self.watch)


def _progress(cruise: Cruise) -> str:
    if cruise.ending:
        return f"{VERDICTS[cruise.ending]} · score {score(cruise):,}"
    return cruise.progress_in_words
