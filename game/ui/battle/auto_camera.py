"""Keeps what is being asked about in view, and leaves alone a view that the player has chosen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy

from game.geometry.plane import Point
from game.model.table import Table
from game.ui.animation.beat import Beat
from game.ui.animation.framing import Glide
from game.ui.kit.ui import Ui
from game.ui.table.camera import Camera

_EDGE = 44
"""Room for a unit's label and rings."""
_ROOM = 3.5
"""Inches to spare round what is shown."""
_CLOSEST = 34
_WORTH_CLOSING_IN = 1.2


class Cameraman:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.overruled = False
        """Whether the player has panned or zoomed."""
        self._glide: Glide | None = None

    @contextmanager
    def watching_player(self) -> Iterator[None]:
        camera = self.camera
        box, view = camera.box, (camera.centre, camera.zoom)
        yield
        if camera.box == box and (camera.centre, camera.zoom) != view:
            self.overruled, self._glide = True, None

    def show(self, table: Table, points: Sequence[Point], insist: bool = False) -> None:
        """With no points, every unit on the table."""
        camera = self.camera
        points = points or [unit.at for unit in table.units.values() if unit.active]
        points = [table.clamp(point) for point in points]
        goal = copy(camera)
        goal.fit(points, _ROOM)
        goal.zoom = min(goal.zoom, _CLOSEST)
        self.overruled &= not insist
        if self.overruled or len(points) == 1:
            goal.zoom = min(goal.zoom, camera.zoom)
        in_view = all(camera.box.inset(_EDGE).holds(camera.to_screen(at)) for at in points)
        if insist or not in_view or goal.zoom > camera.zoom * _WORTH_CLOSING_IN:
            self._glide = Glide(Beat(table, ()), copy(camera), goal)

    def stop(self) -> None:
        self._glide = None

    def run(self, ui: Ui, speed: float) -> None:
        if glide := self._glide:
            glide.age = min(glide.age + ui.dt * speed, glide.seconds) if speed else glide.seconds
            glide.steer(self.camera)
            if glide.age < glide.seconds:
                ui.animate()
            else:
                self._glide = None
