"""Named places on the table: terrain, areas to hold (V2) and deployment zones (T5)."""

import pygame

from game.geometry.discs import crosses
from game.geometry.plane import Point
from game.model.designs import title_of
from game.model.scenario import Area, Terrain, Zone
from game.model.table import Side, Table
from game.rules.terrain.kinds import disc_of, terrain_rule
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.table.camera import Camera
from game.ui.table.rims import draw_rim
from game.ui.table.terrain.pictures import INKS

_ZOOM_FOR_NAMES = 7
"""From further out, the terrain's names would crowd out the ships'."""
_WIDEST_NAME = 160


def draw_areas(canvas: Canvas, camera: Camera, table: Table) -> list[Box]:
    """Marks them all, names those that have room, and returns the box of each name."""
    names = []
    holders: dict[Area, list[Side]] = {}
    for side in table.sides:
        if side.deploy and not table.turn:
            ink = theme.side_colour(table, side.id)
            names.append(_draw_zone(canvas, camera, side.deploy, side, ink))
        for area in dict.fromkeys(goal.hold for goal in side.goals if goal.hold):
            holders.setdefault(area, []).append(side)
    for area, sides in holders.items():
        ink = theme.ACCENT if sides[1:] else theme.side_colour(table, sides[0].id)
        names.append(_draw_hold(canvas, camera, area, ink))
    for piece in (each for each in table.terrain if each.name and camera.zoom >= _ZOOM_FOR_NAMES):
        degrees = 180 if piece.at[1] > piece.radius else 0  # Its foot may be off the table.
        at = polar(camera.to_screen(piece.at), piece.radius * camera.zoom + 10, degrees)
        name, ink = piece.name.upper(), INKS[piece.kind]
        spot = Box.around(at, min(canvas.measure(name, theme.TINY), _WIDEST_NAME), theme.TINY.line)
        if pygame.FRect(spot).collidelist(names) < 0:
            names.append(canvas.text(name, at, theme.TINY, ink, "centre", _WIDEST_NAME))
    return names


def terrain_at(table: Table, at: Point) -> Terrain | None:
    """The smallest piece that holds a point."""
    under = (piece for piece in table.terrain if crosses((at,), disc_of(piece)))
    return min(under, key=lambda piece: piece.radius, default=None)


def draw_terrain_card(canvas: Canvas, box: Box, piece: Terrain, pointer: Point) -> None:
    """A piece's name and rule, in the bottom corner of a box that is further from the pointer."""
    rule = terrain_rule(piece)
    heading = " · ".join(filter(None, (piece.name, title_of(rule.noun), rule.rule)))
    lines = [(heading, theme.BOLD, INKS[piece.kind]), (rule.summary, theme.SMALL, theme.MUTED)]
    x, inwards = (box.x, 12) if pointer[0] > box.centre[0] else (box.right, -12)
    figures.callout(canvas, (x, box.bottom), lines, (inwards, -12), leader=False)


def _draw_zone(canvas: Canvas, camera: Camera, zone: Zone, side: Side, ink: Colour) -> Box:
    (left, right), (low, high) = map(sorted, zip(zone.start, zone.end, strict=True))
    box = camera.area((left, low), (right, high)).overlap(camera.box.inset(-2))
    canvas.fill(box, theme.faded(ink, 0.08))
    corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
    canvas.lines([*corners, corners[0]], theme.faded(ink, 0.7), dash=6)
    wordings = f"{side.name}: deploy here", side.name
    words = next((each for each in wordings if canvas.measure(each, theme.CAPTION) < box.w - 8), "")
    return canvas.text(words, (box.centre[0], box.bottom - 12), theme.CAPTION, ink, "centre")


def _draw_hold(canvas: Canvas, camera: Camera, area: Area, ink: Colour) -> Box:
    centre, radius = camera.to_screen(area.at), area.radius * camera.zoom
    for inset, opacity in ((5, 0.14), (2.5, 0.3), (0, 0.9)):
        draw_rim(canvas, centre, max(radius - inset, 1), theme.faded(ink, opacity), 1.5)
    words = f"Hold {area.name if camera.zoom >= _ZOOM_FOR_NAMES else ''}"
    return figures.badge(canvas, polar(centre, radius + 6, 0), words.strip(), ink)
