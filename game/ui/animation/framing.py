"""Moves the camera so that no action is missed."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import takewhile

from game.geometry.plane import Point, between
from game.model.events import Event
from game.model.table import Table
from game.model.units import Vessel
from game.ui.animation.beat import Beat
from game.ui.animation.stage import eased
from game.ui.table.camera import Camera

_EDGE = 20
"""Anything nearer the edge of the view than this, on screen, counts as out of it."""
_LIFT = 30
"""The action is put this far above the middle, to leave room for a card."""
_ROOM = 5
"""The view leaves so many inches to spare round the action."""
_CLOSEST = 46
_WORTH_CLOSING_IN = 1.4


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


def glide_to(camera: Camera, beat: Beat, coming: Sequence[Event], close_up: bool) -> Glide | None:
    """The move that brings a beat into view, or close up, if one is needed.

    It takes in the rest of the beat's step as well, so that the camera does not hop about.
    """
    needed = [beat.before.clamp(point) for point in beat.subjects()]
    in_view = all(camera.box.inset(_EDGE).holds(camera.to_screen(point)) for point in needed)
    if not needed or (in_view and not close_up):
        return None
    goal = framed(camera, [*needed, *_rest_of_step(beat, coming)])
    if not close_up:
        goal.zoom = min(goal.zoom, camera.zoom)
    if in_view and goal.zoom < camera.zoom * _WORTH_CLOSING_IN:
        return None
    return Glide(beat, copy(camera), goal)


def framed(camera: Camera, points: Sequence[Point]) -> Camera:
    """A camera that shows the points, and never stands further off than the whole table needs."""
    whole, close = copy(camera), copy(camera)
    whole.fit_all()
    close.fit(points, _ROOM)
    close.zoom = min(close.zoom, _CLOSEST)
    close.pan((0, -min(_LIFT, close.zoom * _ROOM / 2)))
    return close if close.zoom > whole.zoom else whole


def fleets(table: Table) -> list[Point]:
    """Where every ship and craft on the table is."""
    return [unit.at for unit in table.units.values() if isinstance(unit, Vessel) and unit.active]


def _rest_of_step(beat: Beat, coming: Sequence[Event]) -> Iterator[Point]:
    table = beat.before
    for event in takewhile(lambda event: event.step is beat.event.step, coming):
        units = (table.units.get(unit_id or "") for unit_id in (event.unit, event.source))
        yield from map(table.clamp, (*event.path, *(u.at for u in units if u and u.active)))
