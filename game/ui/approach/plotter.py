"""Drawing the flights of a wave with the pointer."""

import math
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from game.files.limits import longest
from game.geometry.bends import direction, outwards
from game.geometry.paths import length, nearest_distance
from game.geometry.plane import Path, Point, distance
from game.model.answers import Flight
from game.model.table import Table
from game.model.units import Launch, Ship
from game.rules.boarding.approach import boardable, boarding_path, flight_path
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.jobs import wave_paths
from game.rules.refusal import Refusal
from game.rules.terrain.flying import flown_towards, round_the_rocks
from game.rules.terrain.sight import rock_at
from game.ui.kit.ui import Ui
from game.ui.table.view import Pointer, TableView

_HANDLE_REACH = 12
_LINE_REACH = 7
"""On screen: how near the pointer must be to take hold of a waypoint, and of a leg."""
_ROCK_GAP = 0.05
"""A waypoint that is put on a rock rests this many inches outside it."""
_SLIDES = sorted(range(-180, 180, 5), key=abs)
"""It moves so many degrees round the rock, the fewest first, if another rock is in its way."""
_STAY = Flight()


def sketched_path(table: Table, launch: Launch, flight: Flight) -> Path:
    """A flight as it is drawn, even if the rules would refuse it."""
    with suppress(Refusal):
        return flight_path(table, launch, flight)
    points = (launch.at, *flight.via)
    if flight.board:
        return boarding_path(table, points, table.ship(flight.board))
    return _as_flown(table, (*points, table.ship(flight.land).at) if flight.land else points)


def why_not_flown(table: Table, side: str, flights: dict[str, Flight]) -> Refusal | None:
    try:
        wave_paths(table, side, flights)
    except Refusal as refusal:
        return refusal
    return None


class Plotter:
    """The flights of one side's launches, one of which is in hand. A draft may be too long."""

    def __init__(self, view: TableView, launch_id: str, flights: dict[str, Flight]) -> None:
        self.view = view
        self.launch_id = launch_id
        self.flights = flights
        """Replaced, never changed in place."""
        self.handle: int | None = None
        """The waypoint that is under the pointer, or being dragged."""
        self.dragging = False
        self.preview: Flight | None = None
        """What a click would make of the flight."""
        self._grabbed_at: Point = (0, 0)
        self._suggested = flights

    @property
    def flight(self) -> Flight:
        return self.flights.get(self.launch_id, _STAY)

    @property
    def _drawn(self) -> Flight:
        """What a click builds on. It starts afresh from a suggestion that only waits somewhere."""
        flight = self.flight
        waits = flight is self._suggested.get(self.launch_id) and not (flight.board or flight.land)
        return _STAY if waits else flight

    def fly(self, flight: Flight) -> None:
        self.flights = self.flights | {self.launch_id: flight}

    def launch(self, table: Table) -> Launch:
        return table.get(Launch, self.launch_id)

    def grabs(self, table: Table, at: Point) -> bool:
        """Whether a drag from here bends the path."""
        path = sketched_path(table, self.launch(table), self.flight)
        on_line = nearest_distance(path, at) * self.view.camera.zoom <= _LINE_REACH
        return self.handle_at(at) is not None or (len(path) > 1 and on_line)

    def handle_at(self, at: Point) -> int | None:
        reach = _HANDLE_REACH / self.view.camera.zoom
        gaps = [(distance(point, at), index) for index, point in enumerate(self.flight.via)]
        return min(gaps)[1] if gaps and min(gaps)[0] <= reach else None

    def point(self, table: Table, pointer: Pointer) -> Refusal | None:
        """Acts on the pointer. Returns why a click on a ship could not be obeyed."""
        self.preview = None
        if pointer.at is None or pointer.dropped:
            self.handle, self.dragging = None, False
            return None
        if pointer.dragging:
            self._drag(table, _tidied(table, pointer.at))
            return None
        self.handle, self.dragging = self.handle_at(pointer.at), False
        if pointer.grabbed:
            self._grabbed_at = pointer.at
        if self.handle is not None:
            if pointer.right_clicked:
                self._remove(self.handle)
            return None
        return self._aim(table, pointer, pointer.at)

    def press(self, ui: Ui) -> None:
        """Acts on the keys."""
        if self.dragging:
            return
        if ui.key("backspace"):
            if self.flight.via:
                self._remove(len(self.flight.via) - 1)
            else:
                self.fly(_STAY)
        if ui.key("s"):
            self.fly(_STAY)

    def _aim(self, table: Table, pointer: Pointer, at: Point) -> Refusal | None:
        launch = self.launch(table)
        stack = [
            table.units[key] for key in self.view.units_at(table, self.view.camera.to_screen(at))
        ]
        wave = [u.id for u in stack if isinstance(u, Launch) and u.active and u.side == launch.side]
        ships = [unit for unit in stack if isinstance(unit, Ship) and unit.active]
        if wave and not (ships and pointer.picked == ships[0].id and wave == [launch.id]):
            if pointer.clicked:  # Launches just released lie in a stack on their carrier.
                after = wave.index(launch.id) + 1 if launch.id in wave else 0
                self.launch_id = wave[after % len(wave)]
            return None
        flight = self._towards(table, ships[0]) if ships else self._through(table, at)
        refusal = why_not_flown(table, launch.side, {launch.id: flight}) if ships else None
        if not pointer.clicked:
            self.preview = None if refusal else flight
            return None
        if not refusal:
            self.fly(flight)
        return refusal

    def _towards(self, table: Table, ship: Ship) -> Flight:
        """Waypoints laid with no destination are kept; those that led elsewhere are not."""
        flight = self._drawn
        via = () if flight.board or flight.land else flight.via
        if ship in boardable(table, self.launch(table)):
            return Flight(via, board=ship.id)
        return Flight(via, land=ship.id)

    def _through(self, table: Table, at: Point) -> Flight:
        """Adds a waypoint on the way to the destination, or else as far as it can fly."""
        flight, launch = self._drawn, self.launch(table)
        if len(flight.via) >= longest("via"):
            return flight
        if flight.board or flight.land:
            return _bent(flight, self._nearest_leg(table, at), _tidied(table, at))
        flown = _as_flown(table, (launch.at, *flight.via))
        if (left := launch_move(table.house_rules, launch.design) - length(flown) - 0.01) < 0.1:
            return flight
        stop = _tidied(table, flown_towards(table, flown[-1], _tidied(table, at), left))
        return _bent(flight, len(flight.via), stop)

    def _nearest_leg(self, table: Table, at: Point) -> int:
        """The leg that a detour through a point would lengthen least."""
        flight = self.flight
        goal = flight.board or flight.land
        points = (self.launch(table).at, *flight.via, *([table.ship(goal).at] if goal else []))
        detours = [
            length(_as_flown(table, (start, at, end))) - length(_as_flown(table, (start, end)))
            for start, end in pairwise(points)
        ]
        return detours.index(min(detours))

    def _drag(self, table: Table, at: Point) -> None:
        if self.handle is None:
            if self.dragging or len(self.flight.via) >= longest("via"):
                return
            self.handle = self._nearest_leg(table, self._grabbed_at)
            self.fly(_bent(self.flight, self.handle, at))
        via = self.flight.via
        self.fly(replace(self.flight, via=(*via[: self.handle], at, *via[self.handle + 1 :])))
        self.dragging = True

    def _remove(self, index: int) -> None:
        via = self.flight.via
        self.fly(replace(self.flight, via=via[:index] + via[index + 1 :]))
        self.handle = None


def _bent(flight: Flight, index: int, at: Point) -> Flight:
    return replace(flight, via=(*flight.via[:index], at, *flight.via[index:]))


def _as_flown(table: Table, points: Path) -> Path:
    """Round the rocks (N2), or else straight through the points, if there is no such way."""
    with suppress(Refusal):
        return round_the_rocks(table, points)
    return points


def _tidied(table: Table, at: Point) -> Point:
    """Keeps a point on the table, off rocks and in hundredths, so that it can be written."""
    at = table.clamp(at)
    if rock := rock_at(table.terrain, at):
        ways = (direction(rock.at, at) + math.radians(turn) for turn in _SLIDES)
        rim = (table.clamp(outwards(rock.at, way, rock.radius + _ROCK_GAP)) for way in ways)
        at = next((spot for spot in rim if not rock_at(table.terrain, spot)), at)
    written = table.clamp((round(at[0], 2), round(at[1], 2)))
    return at if rock_at(table.terrain, written) else written
