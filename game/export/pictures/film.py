"""A battle as a run of pictures, with no window."""

from collections.abc import Iterator

import pygame

from game.model.record import Record
from game.ui.animation.playback import Playback
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.table.view import TableView

SIZE = 800, 480
_HEAD = 34


class Film:
    """A film of the whole battle, or of one turn."""

    def __init__(self, record: Record, turn: int | None = None) -> None:
        self.record = record
        turns = [i for i, event in enumerate(record.events) if turn in (None, event.turn)]
        self._start, self._end = (turns[0], turns[-1] + 1) if turns else (0, 0)
        self._canvas = Canvas(pygame.Surface(SIZE))
        self._head, self._table = self._canvas.box.cut_top(_HEAD)
        self._backdrop = Canvas(pygame.Surface(SIZE))
        self._drawn: object = None
        """What the backdrop shows."""

    def moments(self, seconds: float) -> Iterator[Playback]:
        """The playback at its start, and then after each such stretch of time until it is still."""
        playback = Playback(self.record, TableView())
        playback.view.camera.place(self._table, self.record.opening.size)
        playback.seek(self._start)
        yield playback
        playback.play_to(self._end)
        while playback.moving:
            playback.advance(seconds)
            yield playback

    def picture(self, playback: Playback) -> pygame.Surface:
        """It is drawn over by the next."""
        canvas, table = self._canvas, playback.table
        canvas.attach(canvas.surface, 1)
        canvas.surface.blit(self._table_picture(playback))
        playback.animator.draw(canvas)
        canvas.fill(self._head, theme.PANEL)
        when, title = self._head.inset(14, 0).cut_right(150)
        canvas.label(self.record.scenario.name, title, theme.BOLD)
        event = playback.event
        moment = f"Turn {table.turn} · {event.step.phase}" if event and table.turn else ""
        canvas.label(moment, when, theme.SMALL, theme.MUTED, "right")
        share = (playback.position - self._start) / max(self._end - self._start, 1)
        line = self._head.cut_bottom(2)[0]
        canvas.fill(line, theme.BORDER)
        canvas.fill(line._replace(w=line.w * share), theme.ACCENT)
        return canvas.surface

    def _table_picture(self, playback: Playback) -> pygame.Surface:
        """Drawn again only when it would differ: under gunfire, a fleet stands still."""
        view, backdrop = playback.view, self._backdrop
        scene = view.pieces(playback.table), view.camera.centre, view.camera.zoom, set(view.poses)
        if scene != self._drawn:
            self._drawn = scene
            backdrop.attach(backdrop.surface, 1)
            view.draw(backdrop, self._table, playback.table)
        return backdrop.surface
