"""Marks that show where a unit has come from, and tell its facing from its course (M8)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import pygame

from game.geometry.plane import Point, advance, towards
from game.model.table import Table
from game.model.units import Ship, Unit, Vessel
from game.rules.movement.rule import coasting_to
from game.rules.ruleset import ruleset
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box
from game.ui.kit.sprites import clear_surface
from game.ui.kit.theme import Colour
from game.ui.table.overlay import Overlay, length_on_screen

_DART = ((1.15, 0), (1, 140), (0.35, 180), (1, -140))
"""Each corner's distance from the centre, in sizes, and its bearing."""
_LEAST_ARROW = 12
_KEPT_CLEAR = (14, 34, 60)
"""No label covers an arrow at these distances on screen from the ship."""


def draw_travel(overlay: Overlay, units: Sequence[Unit]) -> None:
    """Each unit's last move, and then each ship's drift."""
    for unit in units:
        if isinstance(unit, Vessel) and unit.track and unit.active:
            colour, ship = theme.side_colour(overlay.table, unit.side), isinstance(unit, Ship)
            overlay.path(unit.track, theme.faded(colour, 0.38 if ship else 0.22), 1)
            if ship:
                start = overlay.camera.to_screen(unit.track[0])
                overlay.canvas.ring(start, 2, theme.faded(colour, 0.45))
    draw_drifts(overlay, units)


def ends_of_travel(table: Table, units: Iterable[Unit]) -> Iterator[Point]:
    """Points of the table that take in all that `draw_travel` draws."""
    for unit in units:
        if isinstance(unit, Vessel):
            yield from unit.track
        if isinstance(unit, Ship) and not ruleset(table).movement.faces_its_course:
            yield from (unit.at, coasting_to(unit))


def draw_drifts(overlay: Overlay, units: Iterable[Unit]) -> None:
    """Each ship's course and speed, if its miniature does not already point along its course."""
    if not ruleset(overlay.table).movement.faces_its_course:
        for unit in units:
            if isinstance(unit, Ship) and unit.active:
                colour = theme.side_colour(overlay.table, unit.side)
                draw_drift(overlay, unit, theme.faded(colour, 0.6))


def draw_drift(overlay: Overlay, ship: Ship, colour: Colour, dash: float = 0) -> None:
    """An arrow from a ship's side to where it would coast. One that would be hidden is longer."""
    if ship.speed:
        zoom, end = overlay.camera.zoom, coasting_to(ship)
        clear = length_on_screen(overlay.camera, ship) * 0.5 / zoom
        if ship.speed < (least := clear + _LEAST_ARROW / zoom):
            end = advance(ship.at, ship.course, least)
        overlay.path((towards(ship.at, end, clear), end), colour, 1.5, dash, head=True)
        for out in _KEPT_CLEAR:
            near = towards(ship.at, end, clear + out / zoom)
            overlay.reserved.append(Box.around(overlay.camera.to_screen(near), 8, 8))


def draw_motion(canvas: Canvas, centre: Point, ship: Ship, ink: Colour) -> None:
    """A sign for a list: a dart for the facing, and a stroke for the course if it is moving."""
    if ship.speed:
        canvas.line(centre, tip := polar(centre, 10, ship.course * 30), theme.TEXT)
        canvas.disc(tip, 1.5, theme.TEXT)
    draw_dart(canvas, centre, 5, ship.facing, ink)


def draw_dart(
    canvas: Canvas, centre: Point, size: int, facing: int, ink: Colour, hollow: bool = False
) -> None:
    canvas.image(_dart(size, facing, ink, hollow, canvas.scale), centre)


@lru_cache(maxsize=256)
def _dart(size: int, facing: int, ink: Colour, hollow: bool, scale: float) -> pygame.Surface:
    side = 2 * round(size * 1.4 * scale)
    canvas = Canvas(clear_surface((side * 4, side * 4), ink), scale * 4)
    corners = [polar(canvas.box.centre, size * share, facing * 30 + turn) for share, turn in _DART]
    canvas.lines([*corners, corners[0]], theme.SPACE, 2.4)  # So that it shows on a lit rock
    if hollow:
        canvas.lines([*corners, corners[0]], ink, 1.2)
    else:
        canvas.polygon(corners, theme.mix(theme.SPACE, ink, 0.8))
    return pygame.transform.smoothscale(canvas.surface, (side, side))
