"""Moves the camera so that no action is missed."""

from collections.abc import Sequence
from copy import copy

from game.geometry.plane import Point, between
from game.ui.animation.beat import Beat
from game.ui.animation.stage import eased
from game.ui.table.camera import Camera

_EDGE = 20
"""Anything nearer the edge of the view than this, on screen, counts as out of it."""
_ROOM = 7
"""Inches to spare round the action."""
_WORTH_CLOSING_IN = 1.9


class Glide(Beat):
    seconds = 0.4

    def __init__(self, beat: Beat, start: Camera, end: Camera) -> None:
        super().__init__(beat.before, ())
        self.start, self.end = start, end

    def steer(self, camera: Camera) -> None:
        share = eased(self.progress)
        # Even steps in the width of the view, so that nothing in both views swings out between.
        camera.zoom = 1 / ((1 - share) / self.start.zoom + share / self.end.zoom)
        camera.focus(between(self.start.centre, self.end.centre, share))


def glide_to(camera: Camera, beat: Beat, close_up: bool) -> Glide | None:
    """The move that brings a beat into view, or close up, if one is needed."""
    points = [beat.before.clamp(point) for point in beat.subjects()]
    if not points:
        return None
    goal = framed(camera, points)
    if not close_up:
        goal.zoom = min(goal.zoom, camera.zoom)
    in_view = all(camera.box.inset(_EDGE).holds(camera.to_screen(point)) for point in points)
    if in_view and goal.zoom < camera.zoom * _WORTH_CLOSING_IN:
        return None
    return Glide(beat, copy(camera), goal)


def framed(camera: Camera, points: Sequence[Point]) -> Camera:
    """A camera that shows the points, and never stands further off than the whole table needs."""
    whole, close = copy(camera), copy(camera)
    whole.fit_all()
    close.fit(points, _ROOM)
    return close if close.zoom > whole.zoom else whole
