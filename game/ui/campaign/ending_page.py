"""The end of a cruise: its epilogue, its track and its score."""

from functools import partial

from game.campaign.cruise import CruiseEnd
from game.campaign.ending import VERDICTS, epilogue, score_lines
from game.campaign.keeping import KeptCruise
from game.ui.campaign.log import report_action
from game.ui.campaign.page import FOOTER, GAP, CruisePage, Watch, page_title
from game.ui.history.lane_chart import LaneChart
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.screens import forces

_LINE = 24


class EndingPage(CruisePage):
    keys = (("E", "Export a report"), ("W", "Watch the last battle"))

    def __init__(self, app: Host, kept: KeptCruise, watch: Watch) -> None:
        super().__init__(app, kept, watch)
        self._score = score_lines(kept.cruise)
        self._scroll = Scroll()

    def frame(self, ui: Ui, box: Box) -> None:
        cruise = self.cruise
        assert cruise.ending
        footer, box = box.cut_bottom(FOOTER, GAP)
        lower, chart = box.cut_bottom(_LINE * len(self._score) + 116, GAP)
        LaneChart(cruise, chart.inset(1)).draw(ui)
        ui.panel(chart, None, theme.BORDER, 0)
        tally, story = lower.cut_right(290, GAP)
        for card in (story, tally):
            figures.card(ui, card, radius=10)
        column = Column(story.inset(20, 14))
        colour = theme.GOOD if cruise.ending is CruiseEnd.WON else theme.BAD
        page_title(ui, column, "Epilogue", VERDICTS[cruise.ending], colour)
        with self._scroll.area(ui, column.rest) as text:
            for battle in (entry for entry in cruise.battles if entry.leg == cruise.leg):
                forces.prose(ui, text, " ".join(battle.lines[:1]))
            forces.prose(ui, text, epilogue(cruise))
        self._tally(ui, Column(tally.inset(20, 14)))
        actions = [report_action(self.app, self.kept)]
        for battle in cruise.battles[-1:]:
            watch = partial(self.watch, self.kept.replay_of(battle.leg))
            actions.append(Action("Watch the last battle", watch, "w"))
        forces.action_row(ui, footer, [*actions, Action("Done", self.app.pop, "enter")])

    def _tally(self, ui: Ui, column: Column) -> None:
        ui.label("SCORE", column.take(16), theme.SMALL_BOLD, theme.ACCENT)
        total = sum(points for _, points in self._score)
        ui.label(f"{total:,}", column.take(64), theme.DISPLAY, theme.ACCENT)
        for what, points in self._score:
            row = column.take(_LINE)
            ui.label(what, row, colour=theme.MUTED)
            ui.label(f"{points:,}", row, theme.BOLD, align="right")
