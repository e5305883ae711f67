"""The table to scale, in black and white, for setting out a real one."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

from reportlab.lib.colors import Color, HexColor, white

from game.export.sheets.pdf_shapes import BLACK, RULE, PdfPen, text_width
from game.geometry.plane import Point, advance, distance
from game.model.designs import title_of
from game.model.scenario import Edge
from game.model.table import Table
from game.model.units import Ship, Status, Vessel
from game.rules.terrain.kinds import terrain_rule
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.panels.sheet_layout import Ink, Text
from game.ui.table.camera import Camera

_GRID = HexColor("#dde1e8")
_ROCK, _CLOUD = HexColor("#b8bec9"), HexColor("#eef0f4")
_LEAST_GRID_GAP = 34
_DART = ((0, 9), (4.6, 8), (6, 3), (7.4, 8))
"""Each corner is so many points of the clock from the bow, and so far from the middle."""


def on_the_map(table: Table) -> list[Vessel]:
    """These are numbered from 1, in this order. One that is awaited is shown where it arrives."""
    shown = (Status.ACTIVE, Status.AWAITED)
    return [u for u in table.units.values() if isinstance(u, Vessel) and u.status in shown]


def draw_map(pen: PdfPen, box: Box, table: Table) -> None:
    camera = Camera()
    camera.place(box, table.size)
    edge = camera.felt(table.size)
    _draw_grid(pen, camera, table, edge)
    pdf = pen.pdf
    pdf.saveState()
    outline = pdf.beginPath()
    outline.rect(*edge)
    pdf.clipPath(outline, stroke=0)
    _draw_areas(pen, camera, table)
    pdf.restoreState()
    pdf.setStrokeColor(BLACK)
    pdf.rect(*edge)
    _draw_ways_out(pen, table, edge)
    units = on_the_map(table)
    taken = [camera.to_screen(unit.at) for unit in units]
    for number, unit in enumerate(units, 1):
        centre = camera.to_screen(unit.at)
        _draw_counter(pen, centre, unit, filled=unit.side == table.sides[0].id)
        taken.append(spot := _clear_spot(centre, taken, edge))
        pen.draw(Text(str(number), Box.around(spot, 30, 12), theme.CAPTION, Ink.TEXT, "centre"))


def _draw_counter(pen: PdfPen, centre: Point, unit: Vessel, filled: bool) -> None:
    """A ship is a dart that points the way it faces, and a craft is a dot."""
    pdf, (x, y) = pen.pdf, centre
    pdf.setStrokeColor(BLACK)
    pdf.setFillColor(BLACK if filled else white)
    if not isinstance(unit, Ship):
        pdf.circle(x, y, 3.5, fill=1)
        return
    outline = pdf.beginPath()
    for index, (points, reach) in enumerate(_DART):
        across, up = advance((0, 0), unit.facing + points, reach)
        (outline.lineTo if index else outline.moveTo)(x + across, y - up)
    outline.close()
    pdf.drawPath(outline, fill=1)


def _clear_spot(centre: Point, taken: Sequence[Point], edge: Box) -> Point:
    near = [other for other in taken if distance(centre, other) < 40]
    spots = [advance(centre, points, 16) for points in (3, 9, 12, 6, 1.5, 4.5, 7.5, 10.5)]
    spots.sort(key=lambda spot: not edge.inset(6).holds(spot))
    return max(spots, key=lambda spot: min(16, *(round(distance(spot, each)) for each in near)))


def _draw_grid(pen: PdfPen, camera: Camera, table: Table, edge: Box) -> None:
    pdf = pen.pdf
    step = next(gap for n in count() if (gap := 6 * 2**n) * camera.zoom >= _LEAST_GRID_GAP)
    pdf.setStrokeColor(_GRID)
    for inches in range(0, math.floor(table.size.width) + 1, step):
        x = camera.to_screen((inches, 0))[0]
        pdf.line(x, edge.y, x, edge.bottom)
        below = Box.around((x, edge.bottom + 12), 40, 12)
        pen.draw(Text(f'{inches}"', below, theme.TINY, Ink.MUTED, "centre"))
    for inches in range(0, math.floor(table.size.height) + 1, step):
        y = camera.to_screen((0, inches))[1]
        pdf.line(edge.x, y, edge.right, y)
        pen.draw(
            Text(f'{inches}"', Box(edge.x - 46, y - 6, 40, 12), theme.TINY, Ink.MUTED, "right")
        )


def _draw_areas(pen: PdfPen, camera: Camera, table: Table) -> None:
    pdf = pen.pdf
    labels: list[tuple[str, Point]] = []

    def disc(at: Point, radius: float, fill: Color | None, name: str) -> None:
        x, y = camera.to_screen(at)
        pdf.setFillColor(fill or white)
        pdf.circle(x, y, (reach := radius * camera.zoom), fill=bool(fill))
        inside = fill and text_width(name, theme.TINY) < 2 * reach
        labels.append((name, (x, y if inside else y + reach + 8)))

    pdf.setStrokeColor(RULE)
    for piece in sorted(table.terrain, key=lambda piece: terrain_rule(piece).solid):
        rule = terrain_rule(piece)
        disc(
            piece.at,
            piece.radius,
            _ROCK if rule.solid else _CLOUD,
            piece.name or title_of(rule.noun),
        )
    pdf.setStrokeColor(BLACK)
    pdf.setDash(4, 3)
    for side in table.sides:
        for area in (goal.hold for goal in side.goals if goal.hold):
            disc(area.at, area.radius, None, area.name or "Area to hold")
        if zone := side.deploy:
            (left, right), (low, high) = map(sorted, zip(zone.start, zone.end, strict=True))
            pdf.rect(*(box := camera.area((left, low), (right, high))))
            labels.append((f"Zone: {side.name}", (box.centre[0], box.y + 9)))
    for words, centre in dict.fromkeys(labels):
        width = min(text_width(words, theme.TINY), 160)
        box = Box.around(centre, width, 12)
        whole = camera.felt(table.size)
        pen.draw(Text(words, box.kept_in(whole.inset(3)), theme.TINY, Ink.MUTED, "centre"))


def ways_out(table: Table) -> Iterator[Edge]:
    """The edges that an objective names."""
    return (goal.edge for side in table.sides for goal in side.goals if goal.edge)


def _draw_ways_out(pen: PdfPen, table: Table, edge: Box) -> None:
    lines = {
        Edge.LEFT: (edge.x, edge.y, edge.x, edge.bottom),
        Edge.RIGHT: (edge.right, edge.y, edge.right, edge.bottom),
        Edge.TOP: (edge.x, edge.y, edge.right, edge.y),
        Edge.BOTTOM: (edge.x, edge.bottom, edge.right, edge.bottom),
    }
    pen.pdf.setLineWidth(4)
    pen.pdf.lines([lines[each] for each in ways_out(table)])
    pen.pdf.setLineWidth(1)
