"""Signs on the table: the objectives, the ways out, and pointers to what is out of view."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.geometry.plane import Point
from game.model.scenario import Edge
from game.model.table import Table
from game.model.units import Ship
from game.rules.objectives import escape_edges, goal_rule
from game.ui.kit import figures, sprites, theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.table.camera import Camera
from game.ui.table.ground import edges_of
from game.ui.table.pieces import Miniature

_ARROWS = {Edge.LEFT: "←", Edge.RIGHT: "→", Edge.TOP: "↑", Edge.BOTTOM: "↓"}
_MOST_TAGS = 2
"""A label has room for no more."""
_POINTER_INSET = 9
_OFF_HER_WAY = 110
"""Level with the ship, a sign that stands in for a far edge would lie along her next moves."""


def objective_tags(table: Table) -> dict[str, str]:
    """Describes each ship that an objective names. Both sides read it, so it is not an order.

    A word is dropped while she is in the wrong hands for it: nobody wants a ship that they hold.
    """
    tags: dict[str, list[str]] = {}
    for side in table.sides:
        for goal in (goal for goal in side.goals if goal.ship):
            rule, words = goal_rule(goal), tags.setdefault(goal.ship, [])
            if rule.names_own_ship == (table.units[goal.ship].side == side.id):
                words.append(rule.tag)
    return {ship: " / ".join([*dict.fromkeys(words)][:_MOST_TAGS]) for ship, words in tags.items()}


def draw_objective_mark(canvas: Canvas, piece: Miniature) -> None:
    """Four gold arrowheads that point in at a ship."""
    for degrees, box in objective_mark(piece).items():
        canvas.image(_arrowhead(theme.ACCENT, (degrees + 180) % 360, 5, canvas.scale), box.centre)


def objective_mark(piece: Miniature) -> dict[int, Box]:
    """Where each arrowhead stands, by its bearing from the ship."""
    out = max(piece.radius, 11) + 9
    return {way: Box.around(polar(piece.centre, out, way), 13, 13) for way in range(0, 360, 90)}


def draw_ways_out(canvas: Canvas, camera: Camera, table: Table) -> Iterator[Box]:
    """Lights the edges by which a side would win, and yields the box of each sign."""
    edges = edges_of(camera.felt(table.size))
    for ship in table.active(Ship):
        if table.outcome or not (exits := escape_edges(table, ship)):
            continue
        ink = theme.side_colour(table, ship.side)
        for edge in exits:
            canvas.fill(edges[edge].inset(-6).overlap(camera.box), theme.faded(ink, 0.16))
            canvas.fill(edges[edge].inset(-1).overlap(camera.box), theme.mix(theme.SPACE, ink, 0.8))
        here = Box(*camera.to_screen(ship.at), 0, 0)
        spots = {edge: here.kept_in(edges[edge]).centre for edge in exits}
        nearest = min(exits, key=lambda edge: math.dist(spots[edge], here.centre))
        words = f"{_ARROWS[nearest]} Way out for {ship.name}"
        x, y = spots[nearest]
        if not camera.box.holds((x, y)):  # Or the sign would be taken for the edge itself.
            words += f' · {math.dist((x, y), here.centre) / camera.zoom:.0f}" to go'
            y += _OFF_HER_WAY * (nearest in (Edge.LEFT, Edge.RIGHT))
        sign = Box.around((x, y), min(canvas.measure(words, theme.CAPTION), 260) + 16, 19)
        yield figures.badge(canvas, sign.kept_in(camera.box.inset(34, 24)).centre, words, ink)


def on_the_rim(box: Box, to: Point) -> Point:
    """Where the pointer to a point beyond the view stands."""
    (x, y), rim = box.centre, box.inset(_POINTER_INSET)
    across, down = to[0] - x, to[1] - y
    share = 1 / max(2 * abs(across) / max(rim.w, 1), 2 * abs(down) / max(rim.h, 1), 1)
    return x + across * share, y + down * share


def draw_pointer(canvas: Canvas, box: Box, to: Point, colour: Colour, size: int = 6) -> None:
    """An arrowhead at the rim of the view, towards a point beyond it."""
    x, y = at = on_the_rim(box, to)
    degrees = round(math.degrees(math.atan2(to[0] - x, y - to[1])) / 15) * 15
    canvas.image(_arrowhead(colour, degrees, size, canvas.scale), at)


@lru_cache(maxsize=256)
def _arrowhead(colour: Colour, degrees: int, size: int, scale: float) -> pygame.Surface:
    side = 2 * round(size * 1.3 * scale)
    canvas = Canvas(sprites.clear_surface((side * 4, side * 4), colour), scale * 4)
    corners = [polar(canvas.box.centre, size * 1.2, degrees + turn) for turn in (0, 120, 240)]
    canvas.polygon([*corners[:2], canvas.box.centre, corners[2]], colour)
    return pygame.transform.smoothscale(canvas.surface, (side, side))
