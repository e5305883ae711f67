"""The mass bar, and the cost working line by line. They share a colour for each sort of part."""

from game.editing.catalogue import Appraisal
from game.model.designs import ShipDesign, title_of
from game.rules.construction import PriceLine
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour, Style

_ROW = 21
_WEAPONS = theme.SIDES[0]
_SORTS = (
    (("hull", "armour"), theme.MUTED),
    (("drive", "advanced drive", "FTL"), theme.SIDES[1]),
    (("screens", "vapour", "PDS", "ADFC"), theme.GOOD),
    (("hangars", "bay"), theme.SPECIAL),
    (("marines",), theme.WARN),
    (("cargo", "passengers", "dead weight"), theme.FAINT),
)
"""A part goes by how its name begins. The rest are weapons, and what serves them."""


def draw_mass_bar(canvas: Canvas, box: Box, appraisal: Appraisal) -> None:
    """Wants a box about 40 high. Whatever is past the ship's mass is ringed in red."""
    design, used = appraisal.design, appraisal.price.mass
    bar, words = box.cut_bottom(14, gap=5)
    if isinstance(design, ShipDesign):
        limit, spare = design.mass, design.mass - used
        title = f"Mass {used} of {limit}"
        note = f"{-spare} over" if spare < 0 else f"{spare} to spare" if spare else "full"
    else:
        limit, spare = used, 0
        title, note = f"Mass {used}", f"its bay weighs {appraisal.extras[0].mass}"
    canvas.label(title, words, theme.BOLD)
    canvas.label(note, words, theme.BODY, theme.BAD if spare < 0 else theme.MUTED, "right")
    canvas.panel(bar, theme.WELL, theme.BORDER, 4)
    unit, x = bar.w / max(limit, used, 1), bar.x
    for line in appraisal.price.lines:
        if line.mass:
            part = Box(x, bar.y, max(line.mass * unit - 1.5, 1), bar.h)
            canvas.panel(part, _colour(line), radius=2)
            x += line.mass * unit
    if spare < 0:
        over = bar.cut_right(-spare * unit)[0].inset(-2, -3)
        canvas.panel(over, theme.faded(theme.BAD, 0.55), theme.BAD, 4, width=2)


def draw_cost_heads(canvas: Canvas, box: Box) -> None:
    _row(canvas, box, ("PART", "WORKING", "MASS", "POINTS"), theme.CAPTION, theme.FAINT)


def draw_cost_lines(canvas: Canvas, column: Column, appraisal: Appraisal) -> None:
    price = appraisal.price
    for line in price.lines:
        row = column.take(_ROW)
        if line.mass:
            canvas.disc((row.x + 4, row.centre[1]), 3.5, _colour(line))
        _row(canvas, row, (line.part, line.working, str(line.mass or ""), str(line.points)))
    if appraisal.extras:
        row = column.take(_ROW + 4)
        canvas.fill(row.cut_top(1)[0].moved(0, 1), theme.RAISED)
        alone = "ship" if isinstance(appraisal.design, ShipDesign) else "launch"
        cells = f"the {alone} alone", "", str(price.mass), str(price.points)
        _row(canvas, row.moved(0, 1), cells, theme.SMALL_BOLD)
    for line in appraisal.extras:
        cells = line.part, line.working, str(line.mass or ""), str(line.points)
        _row(canvas, column.take(_ROW), cells)


def draw_total(canvas: Canvas, box: Box, appraisal: Appraisal) -> None:
    canvas.fill(box.cut_bottom(1)[0], theme.BORDER)
    label = "True cost, with its bay"
    if isinstance(appraisal.design, ShipDesign):
        label = "Cost, with its craft" if appraisal.extras else "Cost"
    words = box.cut_bottom(8)[1]
    canvas.label(label, words, theme.BOLD)
    canvas.label(f"{appraisal.points} points", words, theme.HEADING, theme.ACCENT, "right")


def _row(
    canvas: Canvas,
    box: Box,
    cells: tuple[str, str, str, str],
    style: Style = theme.SMALL,
    ink: Colour = theme.TEXT,
) -> None:
    part, working, mass, points = cells
    last, box = box.cut_right(50)
    weight, box = box.cut_right(36)
    box = box.cut_left(14)[1]
    name = title_of(part)
    usual = box.w - max(166, box.w * 0.55)  # A long name pushes its working along.
    wanted = max(usual, min(canvas.measure(name, style) + 10, box.w - 70))
    first, second = box.cut_left(wanted if working else box.w)
    canvas.label(name, first, style, ink)
    canvas.label(working, second, style, theme.MUTED if ink == theme.TEXT else ink)
    canvas.label(mass, weight, style, ink, "right")
    canvas.label(points, last, style, ink, "right")


def _colour(line: PriceLine) -> Colour:
    return next((colour for names, colour in _SORTS if line.part.startswith(names)), _WEAPONS)
