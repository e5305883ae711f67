"""Keeps what is being asked about in view, and leaves alone a view that the player has chosen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from heapq import nsmallest
from typing import Any

from game.geometry.plane import Point, distance
from game.model.table import Table
from game.model.units import Ship
from game.ui.animation.beat import Beat
from game.ui.animation.framing import Glide
from game.ui.battle.tool import Tool
from game.ui.kit.ui import Ui
from game.ui.table.camera import Camera

_EDGE = 44
"""Room for a unit's label and rings."""
_ROOM = 3.5
"""Inches to spare round what is shown."""
_CLOSEST = 34
_WORTH_CLOSING_IN = 1.2
_CLICKABLE = 16
"""At this zoom, marks that are an inch apart are easy to tell apart and to click."""


class Cameraman:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.overruled = False
        """Whether the player has panned or zoomed."""
        self._glide: Glide | None = None
        self._box = camera.box
        self._choice: Sequence[Point] = ()
        self._nearest_enemy: Sequence[Point] = ()

    @contextmanager
    def watching_player(self) -> Iterator[None]:
        camera = self.camera
        box, view = camera.box, (camera.centre, camera.zoom)
        yield
        if camera.box == box and (camera.centre, camera.zoom) != view:
            self.overruled, self._glide = True, None

    def show(self, table: Table, points: Sequence[Point], insist: bool = False) -> None:
        """Frames the points, or with none every unit, as far as the choice at hand allows."""
        camera = self.camera
        points = points or [unit.at for unit in table.units.values() if unit.active]
        if len(points) > 1:  # Only their bounds matter, and a great fleet has thousands.
            xs, ys = zip(*points, strict=True)
            points = (min(xs), min(ys)), (max(xs), max(ys))
        points = [table.clamp(point) for point in points]
        goal = copy(camera)
        goal.fit(points, _ROOM)
        goal.zoom = min(goal.zoom, _CLOSEST)
        self.overruled &= not insist
        if self.overruled or len(points) == 1:
            goal.zoom = min(goal.zoom, camera.zoom)
        worth_it = _WORTH_CLOSING_IN
        if self._choice and (goal.zoom < _CLICKABLE or self.overruled):
            points, worth_it = [table.clamp(point) for point in self._choice], 1.01
            goal.fit([*points, *self._nearest_enemy], _ROOM)
            zoom = min(max(goal.zoom, _CLICKABLE), _CLOSEST)
            _close_in(goal, points, camera.zoom if self.overruled else zoom)
        in_view = all(camera.box.inset(_EDGE).holds(camera.to_screen(at)) for at in points)
        if insist or not in_view or goal.zoom > camera.zoom * worth_it:
            self._glide = Glide(Beat(table, ()), copy(camera), goal)
        else:
            self._glide = None

    def follow(self, tool: Tool[Any, Any]) -> None:
        """Frames the tool's choice at hand afresh whenever it changes, or the room for it does."""
        choice, resized = tool.choice_at_hand(), self.camera.box != self._box
        self._box = self.camera.box
        if choice != self._choice or resized:
            enemies = tool.table.active(Ship, tool.table.enemy_of(tool.question.side))
            places = [enemy.at for enemy in enemies] if choice else []
            self._choice = choice
            self._nearest_enemy = nsmallest(1, places, key=lambda at: distance(at, choice[0]))
            self.show(tool.table, tool.in_view())

    def stop(self) -> None:
        self._glide, self._choice = None, ()

    def run(self, ui: Ui, speed: float) -> None:
        if glide := self._glide:
            glide.age = min(glide.age + ui.dt * speed, glide.seconds) if speed else glide.seconds
            glide.steer(self.camera)
            if glide.age < glide.seconds:
                ui.animate()
            else:
                self._glide = None


def _close_in(camera: Camera, points: Sequence[Point], zoom: float) -> None:
    """Zooms as far as the points allow, and gives up no more of the view than they need."""
    wanted = camera.centre
    camera.fit(points, _ROOM)
    camera.zoom = min(camera.zoom, zoom)
    centre = []
    for axis, length in enumerate((camera.box.w, camera.box.h)):
        low, high = min(at[axis] for at in points), max(at[axis] for at in points)
        slack = max((length / 2 - 2 * _EDGE) / camera.zoom - (high - low) / 2, 0)
        middle = (low + high) / 2
        centre.append(min(max(wanted[axis], middle - slack), middle + slack))
    camera.focus((centre[0], centre[1]))
