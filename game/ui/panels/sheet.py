"""A unit's record sheet on screen."""

from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache, partial
from math import inf

import pygame

from game.background import OutOfTime, rationed
from game.model.table import Table
from game.model.units import Bolt, Mine, Salvo, Unit
from game.rules.fact import Fact
from game.rules.readout import Readout, SystemLine, readout
from game.rules.weapons.heavy_missile import ABOUT_A_MISSILE, WARHEAD_DICE
from game.rules.weapons.minelayer import ABOUT_A_MINE
from game.rules.weapons.missiles import ABOUT_A_SALVO
from game.rules.weapons.plasma import ABOUT_A_BOLT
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
_last: list[tuple[object, Sheet]] = []


def unit_sheet(
    ui: Ui, column: Column, table: Table, unit: Unit, room: float = inf
) -> SystemLine | None:
    """Draws the sheet as the next row of a column, which is usually a `Scroll.area`.

    Its boxes are smaller if it would be taller than the `room`.
    Returns the system under the pointer, so that its arcs can be shown on the table.
    """
    sheet = _sheet(table, unit, column.box.w, room)
    box = column.take(sheet.height)
    hovered = explain_sheet(ui, box, sheet, unit.id)
    draw_sheet(ui, box, sheet, theme.side_colour(table, unit.side))
    draw_portrait(ui, table, unit, (box.right - _PORTRAIT / 2, box.y + 12), _PORTRAIT - 8)
    return hovered


def explain_sheet(ui: Ui, box: Box, sheet: Sheet, key: Hashable) -> SystemLine | None:
    """Explains whatever is pointed at on a sheet about to be drawn. Returns it, if a system."""
    hovered = None
    for index, (fact, place) in enumerate(sheet.facts):
        heading = f"{fact.label}: {fact.value}" if fact.value else fact.label
        _explain(ui, box, place, (key, index), heading, fact.about)
    for line, place in sheet.systems:
        arcs = f", arcs {' '.join(line.arcs)}" if line.arcs else ""
        heading = f"{line.name}: {line.condition}{arcs}"
        if _explain(ui, box, place, (key, line.key), heading, line.about):
            hovered = line
    return hovered


def _explain(ui: Ui, sheet: Box, place: Box, key: Hashable, heading: str, about: str) -> bool:
    """Returns whether a part of the sheet is pointed at. Its card keeps clear of the sheet."""
    row = place.moved(sheet.x, sheet.y)
    if not ui.region(row, key=key).hovered:
        return False
    ui.panel(row.inset(-3, -1), theme.RAISED, radius=4)
    lines = (heading, theme.SMALL_BOLD, theme.TEXT), (about, theme.SMALL, theme.MUTED)
    beside = sheet.x, row.y
    ui.later(lambda: figures.callout(ui, beside, lines, (-22, 0), leader=False))
    return True


def sheet_height(table: Table, unit: Unit, width: float, room: float = inf) -> float:
    return _sheet(table, unit, width, room).height


def draw_sheet(canvas: Canvas, box: Box, sheet: Sheet, side: Colour) -> None:
    with canvas.pace(), suppress(OutOfTime):
        canvas.paste(_picture(sheet, box.w, side, canvas.scale), box.x - _BLEED, box.y - _BLEED)


@lru_cache(maxsize=4)
@rationed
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


def _sheet(table: Table, unit: Unit, width: float, room: float) -> Sheet:
    """A frame asks twice, and most frames ask what the last one did."""
    asked = table, unit, width, room
    if not _last or _last[0][0] != asked:
        lay_out = partial(lay_out_sheet, _readout(table, unit), width, _PORTRAIT + 8)
        _last[:] = [(asked, lay_out(tight=lay_out().height > room))]
    return _last[0][1]


def _readout(table: Table, unit: Unit) -> Readout:
    if isinstance(unit, Salvo) and unit.single:
        warhead = Fact("Warhead", f"{WARHEAD_DICE}d6", ABOUT_A_MISSILE)
        return Readout(title=unit.name, subtitle="Missile (W11)", facts=(warhead,))
    if isinstance(unit, Salvo):
        hits = Fact("Defensive hits", str(unit.hits), ABOUT_A_SALVO)
        return Readout(title=unit.name, subtitle="Salvo of missiles (W6)", facts=(hits,))
    if isinstance(unit, Bolt):
        strength = Fact("Strength", str(unit.strength), ABOUT_A_BOLT)
        return Readout(title=unit.name, subtitle="Plasma bolt (A6)", facts=(strength,))
    if isinstance(unit, Mine):
        dice = Fact("Beam dice", str(unit.dice), ABOUT_A_MINE)
        return Readout(title=unit.name, subtitle="Mine (W7)", facts=(dice,))
    return readout(table, unit)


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
