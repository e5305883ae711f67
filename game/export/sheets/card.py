"""One unit's card as plain shapes: its tracks, its systems and its order grid."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.export.sheets.contents import Card, PrintedSystem
from game.export.sheets.pdf_shapes import text_width
from game.geometry.arcs import ALL_ARCS
from game.ui.kit import theme
from game.ui.kit.layout import Box, Column
from game.ui.panels.sheet_layout import Cell, Ink, Shape, Text, arc_dial, lay_out_sheet

WIDTH = 330
_ROW, _GUTTER, _BOX = 19, 14, 14
_GRID_ROW, _GRID_HEAD, _NUMBER = 21, 18, 24
_READING_WIDTHS = {1: 40, 2: 33}
"""These go by the number of grids abreast."""
_HALF = (WIDTH - _GUTTER) / 2


class CardLayout(NamedTuple):
    shapes: tuple[Shape, ...]
    grid_top: float
    height: float


@lru_cache(maxsize=64)
def lay_out_card(card: Card) -> CardLayout:
    """The order grid is left to `order_grid`, since every ship has the same one."""
    sheet = lay_out_sheet(card.readout, WIDTH)
    column = Column(Box(0, sheet.height, WIDTH, 0))
    shapes = (*sheet.shapes, *_systems(column, card.systems))
    rows = math.ceil(len(card.turns) / _grids_abreast(card))
    grid = 4 + _GRID_HEAD + rows * _GRID_ROW if rows else 0
    return CardLayout(shapes, column.y + 4, column.y + grid)


def _systems(column: Column, systems: Sequence[PrintedSystem]) -> Iterator[Shape]:
    """Short lines go two abreast."""
    if systems:
        column.skip(3)
        yield Text("SYSTEMS", column.take(_ROW), theme.CAPTION, Ink.FAINT)
    spare: Box | None = None
    for system in systems:
        line = system.line
        words = text_width(line.name, theme.SMALL) + text_width(line.detail, theme.TINY)
        if line.arcs or words + (system.boxes + system.shots) * _BOX + 10 > _HALF:
            box, spare = column.take(_ROW), None
        elif spare:
            box, spare = spare, None
        else:
            box, spare = column.take(_ROW).columns(2, _GUTTER)
        yield from _system(system, box)


def _system(system: PrintedSystem, box: Box) -> Iterator[Shape]:
    line = system.line
    for index in range(system.boxes):
        cell, box = box.cut_left(_BOX)
        crossed = index < system.crossed
        yield Cell(cell.centred(11, 11), Ink.BAD if crossed else Ink.TEXT, crossed, 1.5)
    box = box.cut_left(4)[1]
    arcs, box = box.cut_right(104, gap=8) if line.arcs else (box, box)
    for _ in range(system.shots):
        cell, box = box.cut_right(_BOX)
        yield Cell(cell.centred(11, 11), Ink.MUTED, False, 5.5)
    detail, name = box.cut_right(min(text_width(line.detail, theme.TINY), box.w * 0.6), gap=4)
    yield Text(line.name, name, theme.SMALL, Ink.TEXT)
    yield Text(line.detail, detail, theme.TINY, Ink.MUTED, "right")
    if line.arcs:
        dial, letters = arcs.cut_left(16, gap=5)
        yield from arc_dial(dial.centre, line.arcs, Ink.TEXT)
        yield Text(_arc_letters(system), letters, theme.CAPTION, Ink.TEXT)


def _arc_letters(system: PrintedSystem) -> str:
    """They are read clockwise, from the start of the sweep."""
    arcs = system.line.arcs
    if len(set(arcs)) == len(ALL_ARCS):
        return "all round"
    start = next(n for n, arc in enumerate(ALL_ARCS) if arc in arcs and ALL_ARCS[n - 1] not in arcs)
    return " ".join(arc for arc in ALL_ARCS[start:] + ALL_ARCS[:start] if arc in arcs)


def _grids_abreast(card: Card) -> int:
    """A third reading would leave half a card no room for the order."""
    return 1 if len(card.readings) > 2 else 2


def order_grid(card: Card) -> Iterator[Shape]:
    """A line for each turn, for the order and for how the ship then stands."""
    turns, readings = card.turns, [each.title() for each in card.readings]
    abreast = _grids_abreast(card)
    rows = math.ceil(len(turns) / abreast)
    for place, half in enumerate(Box(0, 0, WIDTH, 0).columns(abreast, 6)):
        own, column = turns[place * rows : (place + 1) * rows], Column(half)
        if own:
            head = _cells(column.take(_GRID_HEAD), card)
            for title, cell in zip(("Turn", "Order", *readings), head, strict=True):
                yield Text(title, cell, theme.Style(9), Ink.MUTED, "centre")
        for turn in own:
            number, *cells = _cells(column.take(_GRID_ROW), card)
            yield Text(str(turn), number, theme.CAPTION, Ink.MUTED, "centre")
            yield from (Cell(cell, Ink.RULE, False, 0) for cell in cells)


def _cells(row: Box, card: Card) -> list[Box]:
    number, row = row.cut_left(_NUMBER)
    rest, order = row.cut_right(len(card.readings) * _READING_WIDTHS[_grids_abreast(card)])
    return [number, order, *rest.columns(len(card.readings))]
