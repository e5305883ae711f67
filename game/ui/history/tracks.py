"""Everywhere that everything went, and where the great moments were."""

from collections import Counter
from typing import NamedTuple

from game.geometry.plane import Path, Point, distance
from game.match.timeline import Timeline
from game.model.events import Kind
from game.model.units import Ship
from game.rules.ruleset import ruleset
from game.ui.history.marks import draw_mark
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour, side_colour
from game.ui.table.overlay import Overlay
from game.ui.table.pieces import course_along
from game.ui.table.travel import draw_dart

_LEAST_GAP_FOR_A_NUMBER = 22
_MOST_NUMBERS = 300
_CROWD = 60
_WHOLE = slice(None)


class _Move(NamedTuple):
    number: int
    """This is the index of its event."""
    turn: int
    path: Path
    colour: Colour
    """This is the colour of the side that held the unit at the time."""
    by_ship: bool
    facing: int | None
    """A ship ended facing this way, if its path does not show that."""


class Tracks:
    def __init__(self, timeline: Timeline, span: slice = _WHOLE) -> None:
        """`span` picks the events that are shown."""
        opening, events = timeline.record.opening, timeline.events
        shown = range(timeline.end)[span]
        self.shows_facing = not ruleset(opening).movement.faces_its_course
        self._moves = [
            _Move(
                index,
                event.turn,
                event.path,
                side_colour(opening, unit.side),
                by_ship,
                unit.facing if self.shows_facing and isinstance(unit, Ship) else None,
            )
            for index, event in enumerate(events[span], shown.start)
            if ((by_ship := event.kind is Kind.MOVE) or event.kind is Kind.FLY) and event.path
            for unit in event.units[:1]
        ]
        self._marks = [
            (events[index].kind, timeline.table_at(index + 1).units[unit_id].at)
            for index in timeline.marks
            if index in shown and (unit_id := events[index].source or events[index].unit)
        ]

    @property
    def points(self) -> list[Point]:
        return [point for move in self._moves for point in move.path]

    def draw(self, overlay: Overlay, position: int) -> None:
        """Moves that are still to come at this position are faint."""
        for move in self._moves:
            opacity = (0.85 if move.by_ship else 0.6) if move.number < position else 0.28
            colour = theme.faded(move.colour, opacity)
            overlay.path(move.path, colour, *((1.5, 0) if move.by_ship else (1, 4)))
        ships = [move for move in self._moves if move.by_ship and move.number < position]
        for move in ships[-_MOST_NUMBERS:]:
            start, end = (overlay.camera.to_screen(move.path[i]) for i in (0, -1))
            if move.facing:
                draw_dart(overlay.canvas, end, 6, move.facing, move.colour)
            else:
                overlay.canvas.disc(start, 2, move.colour)
            if distance(start, end) >= _LEAST_GAP_FOR_A_NUMBER:
                at = polar(start, 11, course_along(*move.path[:2]) * 30 - 90)  # To port
                overlay.canvas.text(str(move.turn), at, theme.TINY, move.colour, "centre")

    def draw_marks(self, overlay: Overlay) -> None:
        """Draws each mark on a pin, clear of the piece, and fans out those that share a spot."""
        crowds: Counter[Point] = Counter()
        for kind, at in self._marks:
            x, y = foot = overlay.camera.to_screen(at)
            crowds[spot := (x // _CROWD, y // _CROWD)] += 1
            centre = polar(foot, max(36, overlay.camera.zoom * 1.8), 40 * crowds[spot] - 60)
            overlay.canvas.line(foot, centre, theme.FAINT)
            overlay.reserved.append(Box.around(centre, 20, 20))
            overlay.canvas.panel(Box.around(centre, 20, 20), theme.SPACE, theme.BORDER, 10)
            draw_mark(overlay.canvas, centre, kind, 5.5)
