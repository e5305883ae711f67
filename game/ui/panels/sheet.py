"""A unit's record sheet on screen."""

from functools import lru_cache

import pygame

from game.model.table import Table
from game.model.units import Mine, Salvo, Unit
from game.rules.readout import Readout, SystemLine, readout
from game.ui.kit import figures, sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.panels.sheet_layout import Cell, Ink, Mark, Sheet, Star, Text, at_origin, lay_out_sheet
from game.ui.table.pieces import draw_portrait

_PORTRAIT = 44
_BLEED = 8
_INKS = {
    Ink.TEXT: theme.TEXT,
    Ink.MUTED: theme.MUTED,
    Ink.FAINT: theme.FAINT,
    Ink.CREW: theme.WARN,
    Ink.GOOD: theme.GOOD,
    Ink.WARN: theme.WARN,
    Ink.BAD: theme.BAD,
}


def unit_sheet(ui: Ui, column: Column, table: Table, unit: Unit) -> SystemLine | None:
    """Draws the sheet as the next row of a column, which is usually a `Scroll.area`.

    Returns the system under the pointer, so that its arcs can be shown on the table.
    """
    sheet = _sheet(table, unit, column.box.w)
    box = column.take(sheet.height)
    hovered = None
    for line, place in sheet.systems:
        row = place.moved(box.x, box.y)
        touch = ui.region(row, key=(unit.id, line.key))
        if touch.hovered:
            hovered = line
            ui.panel(row.inset(-3, 0), theme.RAISED, radius=4)
            arcs = f", arcs {' '.join(line.arcs)}" if line.arcs else ""
            ui.tooltip(touch, f"{line.name}: {line.condition}{arcs}")
    draw_sheet(ui, box, sheet, theme.side_colour(table, unit.side))
    draw_portrait(ui, table, unit, (box.right - _PORTRAIT / 2, box.y + 12), _PORTRAIT - 8)
    return hovered


def sheet_height(table: Table, unit: Unit, width: float) -> float:
    return _sheet(table, unit, width).height


def draw_sheet(canvas: Canvas, box: Box, sheet: Sheet, side: Colour) -> None:
    canvas.paste(_picture(sheet, box.w, side, canvas.scale), box.x - _BLEED, box.y - _BLEED)


@lru_cache(maxsize=4)
def _picture(sheet: Sheet, width: float, side: Colour, scale: float) -> Canvas:
    w, h = (round((length + 2 * _BLEED) * scale) for length in (width, sheet.height))
    canvas = Canvas(sprites.clear_surface((w, h)), scale)
    for shape in sheet.shapes:
        colour = side if shape.ink is Ink.SIDE else _INKS[shape.ink]
        if isinstance(shape, Text):
            place = shape.box.moved(_BLEED, _BLEED)
            canvas.label(shape.text, place, shape.style, colour, shape.align)
        else:
            x, y = shape.box.centre if isinstance(shape, Cell) else shape.centre
            canvas.image(_stamp(at_origin(shape), colour, scale), (_BLEED + x, _BLEED + y))
    return canvas


def _sheet(table: Table, unit: Unit, width: float) -> Sheet:
    if isinstance(unit, Salvo | Mine):
        kind = "Salvo of missiles (W6)" if isinstance(unit, Salvo) else "Mine (W7)"
        return lay_out_sheet(Readout(title=unit.name, subtitle=kind), width, _PORTRAIT + 8)
    return lay_out_sheet(readout(table, unit), width, _PORTRAIT + 8)


@lru_cache(maxsize=256)
def _stamp(shape: Mark, colour: Colour, scale: float) -> pygame.Surface:
    size = round((shape.box.w if isinstance(shape, Cell) else 2 * shape.radius + 2) * scale)
    canvas = Canvas(sprites.clear_surface((size * 4, size * 4), colour), scale * 4)
    box = canvas.box
    if isinstance(shape, Cell):
        fill, border = theme.mix(theme.PANEL, colour, 0.16), theme.mix(theme.PANEL, colour, 0.75)
        canvas.panel(box, fill, border, shape.radius)
        if shape.crossed:
            canvas.line((box.w * 0.22, box.h * 0.78), (box.w * 0.78, box.h * 0.22), colour, 1.5)
    elif isinstance(shape, Star):
        figures.star(canvas, box.centre, shape.radius, colour)
    else:
        shade = theme.HOVER if shape.ink is Ink.FAINT else colour
        canvas.sector(box.centre, shape.radius, shape.start, shape.end, shade, shape.inner)
    return pygame.transform.smoothscale(canvas.surface, (size, size))
