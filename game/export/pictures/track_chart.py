"""The track chart: a whole battle, or one turn, in one picture."""

import pygame

from game.export.pictures.moments import TURN_KEY, draw_turn
from game.export.pictures.plates import blank_plate
from game.match.timeline import Timeline
from game.match.turn_report import headline, turn_span
from game.model.record import Record
from game.ui.animation.framing import fleets, framed
from game.ui.history.marks import MARK_NAMES, draw_mark
from game.ui.history.tracks import Tracks
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.table.view import TableView

_TRACKS_KEY = "Every track. A number marks where a ship began that turn."
_DARTS_KEY = "Numbers mark where turns began. Darts show the facing."
_PLATE = 1280, 840, 1.5


class TrackChart:
    def __init__(self, record: Record) -> None:
        self.timeline = Timeline(record)
        self.table = self.timeline.table_at(self.timeline.end)
        self._tracks = Tracks(self.timeline)
        self._view = TableView(tracks=False)

    @property
    def result(self) -> str:
        if self.table.outcome:
            return self.timeline.events[-1].text
        return f"Undecided in turn {self.table.turn}"

    @property
    def key(self) -> str:
        return _DARTS_KEY if self._tracks.shows_facing else _TRACKS_KEY

    def draw(self, canvas: Canvas, box: Box) -> None:
        view, table = self._view, self.table
        view.camera.place(box, table.size)
        points = [*self._tracks.points, *fleets(table)]
        view.camera = framed(view.camera, [table.clamp(point) for point in points])
        with view.drawing(canvas, box, table) as under:
            self._tracks.draw(under, self.timeline.end)
            self._tracks.draw_marks(under)


def chart_of(record: Record, turn: int | None = None) -> pygame.Surface:
    """The whole battle, or one turn."""
    chart, canvas = TrackChart(record), blank_plate(*_PLATE)
    canvas.fill(canvas.box, theme.PANEL)
    head, rest = canvas.box.cut_top(56)
    foot, table = rest.cut_bottom(40)
    if turn:
        draw_turn(canvas, table, chart.timeline, turn, TableView(tracks=False))
        events = chart.timeline.events
        news = headline(chart.table, events[turn_span(events, turn)])
        words, key = f"Turn {turn}" + f": {news}" * bool(news), TURN_KEY
    else:
        chart.draw(canvas, table)
        words, key = chart.result, chart.key
    name, result = head.inset(20, 0).columns(2, gap=20)
    canvas.label(record.scenario.name, name, theme.Style(21, bold=True))
    canvas.label(words, result, theme.BODY, theme.ACCENT, "right")
    _legend(canvas, foot.inset(20, 0), chart, key)
    return canvas.surface


def _legend(canvas: Canvas, box: Box, chart: TrackChart, key: str) -> None:
    x, y = box.x, box.centre[1]
    lines = [(side.name, theme.side_colour(chart.table, side.id), 0) for side in chart.table.sides]
    for name, colour, dash in (*lines, ("launches and fighters", theme.MUTED, 4)):
        canvas.lines(((x, y), (x + 24, y)), colour, 1.5, dash)
        x = canvas.text(name, (x + 32, y), theme.SMALL, colour, width=140).right + 22
    for kind, name in MARK_NAMES.items():
        draw_mark(canvas, (x + 6, y), kind)
        x = canvas.text(name, (x + 20, y), theme.SMALL, theme.MUTED).right + 22
    canvas.label(key, box.cut_left(x - box.x)[1], theme.SMALL, theme.FAINT, "right")
