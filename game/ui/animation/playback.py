"""Where the viewer is in a record, and whether it is moving."""

from collections.abc import Sequence

from game.geometry.plane import Point
from game.match.timeline import Stride, Timeline
from game.model.events import Event
from game.model.record import Record
from game.model.table import Table
from game.ui.animation.animator import Animator
from game.ui.animation.framing import fleets, framed
from game.ui.table.view import TableView

SPEEDS = (0.5, 1, 2, 4, 8)


class Playback:
    def __init__(self, record: Record, view: TableView) -> None:
        self.timeline = Timeline(record)
        self.view = view
        self.animator = Animator(view, record.opening)
        self.follow = True
        """Whether the camera keeps to the fleets, and closes in on the action during play."""
        self.speed: float = 1
        self.playing = False
        self._goal = 0
        """The position at which the animator will stop."""
        self._frozen = False

    @property
    def record(self) -> Record:
        return self.timeline.record

    @property
    def table(self) -> Table:
        return self.animator.table

    @property
    def position(self) -> int:
        return self.animator.shown

    @property
    def event(self) -> Event | None:
        """The one that is happening, or else the last that has."""
        latest = self.timeline.events[self.position - 1] if self.position else None
        return self.animator.event or latest

    @property
    def moving(self) -> bool:
        return self.animator.moving and not self._frozen

    def advance(self, seconds: float) -> None:
        if not self._frozen:
            self.animator.close_ups = self.follow and self.playing
            self.animator.advance(seconds, self.speed)
            self.playing &= self.animator.busy

    def toggle(self) -> None:
        """Plays, from the start again if it is at the end; or stops the picture where it is."""
        if self.playing:
            self.playing, self._frozen = False, True
            return
        if self.position == self.timeline.end and not self.animator.busy:
            self.seek(0)
        self.play_to(self.timeline.end)

    def play_to(self, goal: int) -> None:
        self._queue(goal)
        self.playing = True

    def seek(self, position: int) -> None:
        """Goes there at once, and stops."""
        self._jump(min(max(position, 0), self.timeline.end))
        if self.follow:
            self.frame(fleets(self.table))

    def show(self, index: int) -> None:
        """Goes to one event, lets it be seen to happen, and stops."""
        self._jump(index)
        self._queue(index + 1)

    def step(self, stride: Stride, forwards: bool) -> None:
        # A step that is still being shown counts as taken.
        here = self._goal if self._goal == self.position + 1 else self.position
        if not forwards:
            self.seek(self.timeline.before(here, stride))
        elif stride is Stride.EVENT and here < self.timeline.end:
            self.show(here)
        else:
            self.seek(self.timeline.after(here, stride))

    def frame(self, points: Sequence[Point]) -> None:
        camera = self.view.camera
        goal = framed(camera, [self.table.clamp(point) for point in points])
        camera.zoom = goal.zoom
        camera.focus(goal.centre)

    def _jump(self, position: int) -> None:
        self.animator.reset(self.timeline.table_at(position), self.timeline.events[:position])
        self._goal, self.playing, self._frozen = position, False, False

    def _queue(self, goal: int) -> None:
        self.animator.play(self.timeline.events[self._goal : goal])
        self._goal, self._frozen = goal, False
