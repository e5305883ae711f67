"""A plan of forces as a table and a chart, the same in the lab and in a picture."""

import math
from collections.abc import Sequence

from game.geometry.plane import Point, distance
from game.match.force_planning import ForcePlan, Ladder
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Align, Box, Column
from game.ui.kit.theme import Colour

_INKS: tuple[Colour, ...] = (
    *theme.SIDES,
    theme.GOOD,
    theme.SPECIAL,
    (255, 130, 190),
    (214, 226, 100),
    (110, 222, 235),
    (205, 180, 150),
)
_DASHES = (0, 10, 4)
"""A line's dash tells how many groups escort it."""
_COLUMNS: tuple[tuple[str, float, Align], ...] = (
    ("", 0.07, "left"),
    ("Launches", 0.36, "left"),
    ("Escort", 0.26, "left"),
    ("Capture", 0.19, "right"),
    ("Cost", 0.12, "right"),
)
_TALLEST_ROW = 28


def draw_force_plan(canvas: Canvas, box: Box, plan: ForcePlan, lit: int = 0) -> list[Box]:
    """Returns the table's rows. `lit` is the one that is picked out, there and on the chart."""
    column = Column(box)
    canvas.label(plan.question, column.take(38), theme.TITLE)
    words = plan.answer if plan.done == 1 else f"Trying forces: {plan.done:.0%} done"
    canvas.label(words, column.take(26), theme.LEAD, theme.ACCENT)
    column.skip(14)
    foot, body = column.rest.cut_bottom(2 * theme.SMALL.line, gap=10)
    canvas.paragraph(plan.basis, Column(foot), theme.SMALL, theme.MUTED, max_lines=2)
    table, chart = body.cut_left(min(body.w * 0.42, 560), gap=28)
    designs = sorted({each[0].design.id for each in plan.ladders})
    inks = [_INKS[designs.index(each[0].design.id) % len(_INKS)] for each in plan.ladders]
    _draw_chart(canvas, chart, plan, inks, lit)
    return _draw_table(canvas, table, plan, inks, lit)


def _draw_table(
    canvas: Canvas, box: Box, plan: ForcePlan, inks: Sequence[Colour], lit: int
) -> list[Box]:
    column = Column(box)
    for (title, _, align), cell in zip(_COLUMNS, _cells(column.take(22)), strict=True):
        canvas.label(title.upper(), cell, theme.CAPTION, theme.FAINT, align)
    height = min(_TALLEST_ROW, column.rest.h / (len(plan.ladders) + 1))
    rows = [column.take(height) for _ in plan.ladders]
    style = theme.BODY if height >= 22 else theme.SMALL
    for index, (ladder, row, ink) in enumerate(zip(plan.ladders, rows, inks, strict=True)):
        force = ladder[-1]
        if index == lit:
            canvas.panel(row, theme.RAISED)
        plain = theme.TEXT if plan.meets(force) else theme.FAINT
        texts = (
            (str(index + 1), theme.MUTED),
            (f"{force.launches} × {force.design.title}", ink),
            (force.escort, plain),
            (force.odds, plain if plan.meets(force) else theme.BAD),
            (str(force.cost), plain),
        )
        for (words, colour), (*_, align), cell in zip(texts, _COLUMNS, _cells(row), strict=True):
            canvas.label(words, cell, style, colour, align)
    return rows


def _cells(row: Box) -> list[Box]:
    row, cells = row.inset(8, 0), []
    width = row.w
    for _, share, _ in _COLUMNS:
        cell, row = row.cut_left(width * share)
        cells.append(cell)
    return cells


def _draw_chart(
    canvas: Canvas, box: Box, plan: ForcePlan, inks: Sequence[Colour], lit: int
) -> None:
    canvas.panel(box, theme.WELL, theme.BORDER)
    key, rest = box.inset(16, 10).cut_top(22, gap=14)
    plot = rest.cut_left(40)[1].cut_bottom(40)[1].cut_right(10)[1]
    dearest = max((each[-1].cost for each in plan.ladders), default=100)
    step = next(s for s in (10, 25, 50, 100, 250, 500, 1000, dearest) if dearest / s <= 10)
    top = step * math.ceil(dearest / step)

    def place(cost: float, chance: float) -> Point:
        return plot.x + plot.w * cost / top, plot.bottom - plot.h * chance

    _draw_key(canvas, key)
    for fifth in range(6):
        x, y = place(0, fifth / 5)
        canvas.line((x, y), (plot.right, y), theme.RAISED)
        canvas.text(f"{fifth / 5:.0%}", (x - 8, y), theme.TINY, theme.MUTED, "right")
    for cost in range(0, top + 1, step):
        x, y = place(cost, 0)
        canvas.text(str(cost), (x, y + 12), theme.TINY, theme.MUTED, "centre")
    axis = "Cost in points. Each dot is one more launch"
    canvas.text(axis, (plot.centre[0], plot.bottom + 31), theme.SMALL, theme.MUTED, "centre")
    canvas.line(place(0, plan.goal), place(top, plan.goal), theme.faded(theme.ACCENT, 0.7))
    x, y = place(0, plan.goal)
    canvas.text("goal", (x + 4, y - 9), theme.CAPTION, theme.ACCENT)
    lines = [[place(force.cost, force.capture) for force in each] for each in plan.ladders]
    lit_last = sorted(range(len(lines)), key=lambda index: index == lit)
    for index in lit_last:
        ink = inks[index] if index == lit else theme.mix(theme.WELL, inks[index], 0.7)
        _draw_ladder(canvas, plan.ladders[index], lines[index], ink, index == lit)
    numbered: list[Point] = []
    if lines:
        canvas.glow(lines[lit][-1], 34, inks[lit], 0.9)
    for index in sorted(lit_last, key=lambda index: index != lit):
        if all(distance(lines[index][-1], other) > 20 for other in numbered):
            numbered.append(lines[index][-1])
            figures.badge(canvas, lines[index][-1], str(index + 1), inks[index])


def _draw_ladder(
    canvas: Canvas, ladder: Ladder, points: Sequence[Point], ink: Colour, lit: bool
) -> None:
    canvas.lines(points, ink, 3 if lit else 1.25, _DASHES[ladder[0].groups])
    for point in points:
        canvas.disc(point, 4.5 if lit else 2.5, ink)


def _draw_key(canvas: Canvas, box: Box) -> None:
    canvas.label("Chance of capture", box, theme.BOLD)
    x, y = box.right, box.centre[1]
    for words, dash in reversed(
        list(zip(("no escort", "1 group", "2 groups"), _DASHES, strict=True))
    ):
        x = canvas.text(words, (x, y), theme.SMALL, theme.MUTED, "right").x - 8
        canvas.lines(((x - 30, y), (x, y)), theme.MUTED, 1.5, dash)
        x -= 48
