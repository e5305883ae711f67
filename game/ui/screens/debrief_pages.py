"""The debrief's accounts of one side: where its points came from, and how its dice fell."""

from collections.abc import Mapping, Sequence

from game.match.debrief import Luck
from game.model.table import Table
from game.rules.victory import Award
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui

ROW = 24


def draw_awards(ui: Ui, box: Box, table: Table, awards: Sequence[Award], scroll: Scroll) -> None:
    for index, row in scroll.rows(ui, box, len(awards), ROW):
        award = awards[index]
        points, row = row.cut_right(56)
        name, why = row.columns(2, gap=8)
        ui.label(table.units[award.unit].name, name, theme.BOLD)
        ui.label(award.why, why, colour=theme.MUTED)
        ui.label(f"+{award.points}", points, theme.BOLD, align="right")


def draw_luck(ui: Ui, box: Box, luck: Mapping[str, Luck], scale: float, scroll: Scroll) -> None:
    """A bar runs right of centre for good luck, and is full at a surplus of `scale`."""
    activities = list(luck.items())
    for index, row in scroll.rows(ui, box, len(activities), ROW):
        activity, tally = activities[index]
        name, row = row.cut_left(124)
        words, row = row.cut_left(170)
        figure, bar = row.cut_right(52, gap=8)
        ink = theme.GOOD if tally.surplus >= 0 else theme.BAD
        ui.label(activity, name, theme.BOLD)
        account = f"scored {tally.scored}, expected {tally.expected:.1f}"
        ui.label(account, words, theme.SMALL, theme.MUTED)
        bar = bar.centred(bar.w, 8)
        reach = bar.w / 2 * tally.surplus / scale
        ui.fill(bar, theme.WELL)
        ui.fill(Box(bar.centre[0] + min(reach, 0), bar.y, abs(reach), bar.h), ink)
        ui.fill(bar.centred(1, 14), theme.MUTED)
        ui.label(f"{tally.surplus:+z.1f}", figure, theme.BOLD, ink, "right")
