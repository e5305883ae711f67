"""Each boarding's odds, beside what happened."""

from collections.abc import Iterator
from functools import cached_property

from game.match.boardings import Boarding, boardings, chances, stages
from game.odds.boarding import Odds
from game.odds.wording import certainty, percent
from game.rules.phrases import listed
from game.ui.animation.playback import Playback
from game.ui.approach.work import Work
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row

_ROW = 172


class BoardingList:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self._scroll = Scroll()
        self._works: dict[int, Work[[int], Odds | None]] = {}
        self._current = -1

    @cached_property
    def _boardings(self) -> list[Boarding]:
        return boardings(self.playback.timeline)

    def frame(self, ui: Ui, box: Box) -> None:
        if not self._boardings:
            ui.label(
                "Nobody tries to board in this battle.", box, theme.BODY, theme.MUTED, "centre"
            )
            return
        starts = [each.decision.events_before for each in self._boardings]
        current = sum(start <= self.playback.position for start in starts) - 1
        if current != self._current:
            self._current = current
            self._scroll.reveal(max(current, 0) * _ROW, _ROW, box)
        for index, row in self._scroll.rows(ui, box, len(starts), _ROW):
            self._card(ui, row.inset(0, 3), index)

    def _card(self, ui: Ui, box: Box, index: int) -> None:
        boarding, table = self._boardings[index], self.playback.record.opening
        decision, names = boarding.decision, [table.units[b].name for b in boarding.boarders]
        colour = theme.side_colour(table, decision.side)
        title = f"Turn {decision.turn}: {table.units[boarding.target].name}"
        ui.panel(box, theme.WELL)
        if list_row(ui, box, title, index == self._current, colour).clicked:
            self.playback.seek(decision.events_before)
            self.playback.toggle()
        column = Column(box.inset(10, 7))
        head = column.take(20)
        ui.label(f"By {listed(names)}", column.take(17), theme.SMALL, theme.MUTED)
        column.skip(4)
        work = self._works.setdefault(index, Work(self._odds))
        work.advance(ui, index)
        if (odds := work.fresh) and odds.margin:
            basis = ui.label(certainty(odds.margin), head, theme.TINY, theme.WARN, "right")
            head = head.cut_right(basis.w, gap=6)[1]
        ui.label(title, head, theme.BOLD, colour)
        for label, chance, happened in stages(boarding, odds):
            _stage(ui, column.take(24), label, chance, happened, bool(boarding.ending))
        column.skip(4)
        note = boarding.ending or "The record stops before this is settled."
        if not (work.stale or odds):
            note = f"Today's rules give no odds for this. {note}"
        ui.paragraph(note, column, theme.SMALL, max_lines=2)

    def _odds(self, index: int) -> Iterator[Odds | None]:
        return chances(self.playback.timeline, self._boardings[index])


def _stage(
    ui: Ui, box: Box, label: str, chance: float | None, happened: bool, settled: bool
) -> None:
    words, rest = box.cut_left(98)
    verdict, rest = rest.cut_right(32, gap=6)
    figure, bar = rest.cut_right(42, gap=4)
    ui.label(label, words, theme.SMALL)
    if chance is not None:
        figures.progress_bar(ui, bar.centred(bar.w, 6), chance, theme.chance_colour(chance))
        ui.label(percent(chance), figure, theme.SMALL_BOLD, align="right")
    if happened or settled:
        word, ink = ("yes", theme.GOOD) if happened else ("no", theme.BAD)
        ui.label(word, verdict, theme.SMALL_BOLD, ink, "right")
