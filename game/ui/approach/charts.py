"""Odds as pictures: the four chances, the spreads, and the defenders along the way."""

from collections.abc import Sequence

from game.model.table import Table
from game.model.units import Ship
from game.odds.boarding import Odds
from game.odds.run import DebrisMet, Run
from game.odds.spreads import Spread
from game.odds.wording import debris_dice, guns, inches, percent
from game.rules.phrases import counted
from game.rules.terrain.kinds import terrain_rule
from game.ui.approach.marks import DEBRIS_COLOUR, threat_colour
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour

_MOST_BARS = 9


def title(canvas: Canvas, column: Column, words: str, subtitle: str) -> None:
    style = canvas.fitting(words, column.box.w, theme.HEADING, theme.BOLD, theme.SMALL_BOLD)
    canvas.label(words, column.take(22), style)
    canvas.label(subtitle, column.take(17), theme.SMALL, theme.MUTED)
    column.skip(4)


def headline(canvas: Canvas, column: Column, chance: float, words: str, note: str) -> None:
    row = column.take(54)
    figure = canvas.label(percent(chance), row, theme.DISPLAY, theme.chance_colour(chance))
    upper, lower = row.cut_left(figure.w, gap=12)[1].inset(0, 8).cut_top(21)
    canvas.label(words, upper, theme.LEAD)
    canvas.label(note, lower, theme.SMALL, theme.MUTED)


def chance_bars(
    canvas: Canvas, column: Column, odds: Odds, friendly: bool = False, pitch: float = 30
) -> None:
    """Each counts from the start of the run, so the bars only ever shorten."""
    for label, chance in (
        ("Survives the defences", odds.survive),
        ("Makes contact", odds.contact),
        ("Holds the ship" if friendly else "Takes the ship", odds.capture),
        ("Crews all three stations", odds.full_crew),
    ):
        figures.chance_bar(canvas, column.take(pitch).cut_top(min(pitch, 26))[0], label, chance)


def spreads(canvas: Canvas, column: Column, odds: Odds, height: float = 78) -> None:
    """What is left once the ship is taken. Each chart adds up to the chance of that."""
    if odds.capture < 0.01:
        return
    column.skip(4)
    marines, stations = column.take(height).cut_left(column.box.w * 0.58, gap=14)
    histogram(canvas, marines, "Marines left", _gathered(odds.marines), theme.ACCENT)
    bars = [(str(count), chance) for count, chance in enumerate(odds.stations)]
    histogram(canvas, stations, "Stations", bars, theme.GOOD)


def gauntlet(canvas: Canvas, column: Column, table: Table, run: Run) -> None:
    """What rolls at the launch, numbered as on the path, and then the defenders that it slips."""
    figures.heading(canvas, column.take(18), "Comes under fire")
    if not run.perils:
        canvas.label("Nothing bears on this path", column.take(20), theme.SMALL, theme.GOOD)
    for number, peril in enumerate(run.perils, 1):
        where = f"after {inches(peril.along)}" if peril.along else "at once"
        if isinstance(peril, DebrisMet):
            name = peril.piece.name or terrain_rule(peril.piece).noun.capitalize()
            _row(canvas, column, str(number), name, f"{debris_dice(peril)} {where}", DEBRIS_COLOUR)
            continue
        unit = table.units[peril.unit]
        words = f"{guns(table, unit.id, peril.dice, 0, peril.scatterguns)} {where}"
        _row(canvas, column, str(number), unit.name, words, threat_colour(isinstance(unit, Ship)))
        if peril.suppression:
            words = f"Suppressed by {counted(peril.suppression, 'die', 'dice')} (E5)"
            canvas.label(words, column.take(15).cut_left(30)[1], theme.TINY, theme.GOOD)
    for unit_id in run.hidden_from:
        _row(canvas, column, "", table.units[unit_id].name, "cannot see it (N2)", theme.GOOD)


def _row(canvas: Canvas, column: Column, sign: str, name: str, words: str, colour: Colour) -> None:
    mark, row = column.take(21).cut_left(24, gap=6)
    if sign:
        figures.badge(canvas, mark.centre, sign, colour)
    else:
        canvas.ring(mark.centre, 6, colour, dash=3)
    detail = canvas.label(words, row, theme.SMALL, colour, "right")
    canvas.label(name, row.cut_right(detail.w, gap=8)[1], theme.SMALL_BOLD)


def _gathered(spread: Spread) -> list[tuple[str, float]]:
    """Lists the chances from 1 up, in bands if there are too many to show."""
    counts = range(0 if spread[0] > 0.0005 else 1, len(spread))
    width = max(1, -(-len(counts) // _MOST_BARS))
    return [
        (f"{first}{'+' if width > 1 else ''}", sum(spread[first : first + width]))
        for first in counts[::width]
    ]


def histogram(
    canvas: Canvas,
    box: Box,
    name: str,
    bars: Sequence[tuple[str, float]],
    colour: Colour,
    lit: int | None = None,
) -> None:
    """One bar is brighter: the tallest, unless another is named."""
    head, plot = box.cut_top(16, gap=14)
    figures.heading(canvas, head, name)
    names, plot = plot.cut_bottom(14, gap=1)
    canvas.fill(Box(plot.x, plot.bottom, plot.w, 1), theme.BORDER)
    tallest = max((chance for _, chance in bars), default=0) or 1
    for index, cell in enumerate(plot.columns(len(bars), gap=3)):
        label, chance = bars[index]
        x, height = cell.centre[0], plot.h * chance / tallest
        bright = chance == tallest if lit is None else index == lit
        ink = colour if bright else theme.mix(theme.PANEL, colour, 0.45)
        canvas.text(
            label,
            (x, names.centre[1] + 1),
            theme.TINY,
            theme.TEXT if bright else theme.MUTED,
            "centre",
        )
        if chance >= 0.0005:
            bar = cell.centred(min(cell.w, 30), cell.h).cut_bottom(max(height, 1))[0]
            canvas.panel(bar, ink, radius=2)
        if chance >= 0.005:
            words = percent(chance) if cell.w >= 26 else f"{chance * 100:.0f}"
            canvas.text(words, (x, plot.bottom - height - 7), theme.TINY, theme.TEXT, "centre")
