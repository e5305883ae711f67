"""Where each piece stands on screen, worked out again only when something has changed."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.geometry.plane import Point, distance
from game.model.table import Table
from game.model.units import Launch, Mine, Ship, Status, Unit
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.table.art import Finish
from game.ui.table.camera import Camera
from game.ui.table.crowds import shifts_apart
from game.ui.table.overlay import length_on_screen
from game.ui.table.pieces import Miniature, Pose, course_along, model_of, pose_of

_SHOWN = (Status.ACTIVE, Status.ON_HULL, Status.AWAITED)
_SHIFT_FADES_IN = 60
"""A piece that was set aside is back on its true path once it has moved this far on screen."""


class Showing(NamedTuple):
    """All that an arrangement depends on, but for where the camera is centred."""

    table: Table
    zoom: float
    poses: dict[str, Pose]
    hidden: set[str]

    def from_corner(self, at: Point) -> Point:
        """Measures on screen from the table's corner, so that panning changes nothing."""
        return at[0] * self.zoom, -at[1] * self.zoom

    def includes(self, unit: Unit) -> bool:
        wreck = isinstance(unit, Ship) and unit.status is Status.DESTROYED
        present = unit.status in _SHOWN or wreck or unit.id in self.poses
        return present and unit.id not in self.hidden


class Arrangement:
    def __init__(self) -> None:
        self._shifts: tuple[object, dict[str, Point]] = None, {}
        self._laid_out: tuple[object, list[Miniature]] = None, []
        self._placed: tuple[object, list[Miniature]] = None, []

    def pieces(self, showing: Showing, camera: Camera) -> list[Miniature]:
        """The pieces from the bottom up. A frame asks several times."""
        if showing != self._laid_out[0]:
            self._laid_out = showing, self._lay_out(showing, camera)
        if (outlook := (showing, camera.box, camera.centre)) != self._placed[0]:
            x, y = camera.to_screen((0, 0))
            placed = [
                Miniature(unit, (x + across, y + down), length, course, colour, model, shift)
                for unit, (across, down), length, course, colour, model, shift in self._laid_out[1]
            ]
            self._placed = outlook, placed
        return self._placed[1]

    def _lay_out(self, showing: Showing, camera: Camera) -> list[Miniature]:
        table = showing.table
        colours = {side.id: theme.side_colour(table, side.id) for side in table.sides}
        pieces: dict[str, Miniature] = {}
        for unit in sorted(filter(showing.includes, table.units.values()), key=_height):
            at, course = showing.poses.get(unit.id) or pose_of(table, unit)
            length, model = length_on_screen(camera, unit), model_of(table, unit)
            if unit.status is Status.AWAITED:
                model = model._replace(finish=Finish.GHOST, scars=0)
            centre = showing.from_corner(at)
            pieces[unit.id] = Miniature(unit, centre, length, course, colours[unit.side], model)
        for unit_id, shift in self._shifts_at_rest(showing, pieces.values()).items():
            piece = pieces[unit_id]
            gone = distance(piece.centre, showing.from_corner(piece.unit.at))
            x, y = (each * max(0, 1 - gone / _SHIFT_FADES_IN) for each in shift)
            centre = piece.centre[0] + x, piece.centre[1] + y
            pieces[unit_id] = piece._replace(centre=centre, shift=(x, y))
        berths: Counter[tuple[str, int]] = Counter()
        for launch in table.every(Launch):
            clings = launch.status is Status.ON_HULL and launch.id not in showing.poses
            if clings and launch.id in pieces and (ship := pieces.get(launch.carrier or "")):
                pieces[launch.id] = _on_hull(pieces[launch.id], ship, berths)
        return list(pieces.values())

    def _shifts_at_rest(self, showing: Showing, pieces: Iterable[Miniature]) -> dict[str, Point]:
        """They take no account of poses, so that a crowd keeps still while something flies by."""
        if (still := showing._replace(poses={})) != self._shifts[0]:
            at_rest = [
                piece._replace(
                    centre=showing.from_corner(piece.unit.at),
                    course=pose_of(showing.table, piece.unit).course,
                )
                for piece in pieces
                if piece.unit.active
            ]
            self._shifts = still, shifts_apart(at_rest)
        return self._shifts[1]


def _on_hull(piece: Miniature, ship: Miniature, berths: Counter[tuple[str, int]]) -> Miniature:
    """A launch with its nose against the ship that it boarded, as near as may be to where it came.

    `berths` counts the launches that are already at each hour of the clock round each ship.
    """
    launch = piece.unit
    assert isinstance(launch, Launch)
    came = round(course_along(ship.unit.at, launch.track[-1] if launch.track else launch.at))
    hours = ((came + turn) % 12 for turn in (0, 2, -2, 4, -4, 6))
    hour = min(hours, key=lambda each: berths[ship.unit.id, each])
    berth = ship.unit.id, hour
    reach = ship.length * 0.32 + piece.length * (0.45 + berths[berth])
    berths[berth] += 1
    return piece._replace(centre=polar(ship.centre, reach, hour * 30), course=hour + 6)


def _height(unit: Unit) -> int:
    if unit.status in (Status.DESTROYED, Status.AWAITED) or isinstance(unit, Mine):
        return 0
    return 1 if isinstance(unit, Ship) else 2
