"""The picture that `simulate --chart` writes: results with their intervals, and game lengths."""

import io
import math
from collections import Counter
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from game.cli.batch_report import heading, rows
from game.cli.lettering import warn_of_boxes
from game.cli.output import plain
from game.match.batch import Batch, Tally
from game.resources import ASSETS
from game.rules.house_rules import house_rules_note
from game.rules.setup import opening_table
from game.ui.kit import theme
from game.ui.kit.theme import Colour, Style

_SCALE = 2
"""Pixels to each unit of the layout."""
_WIDTH, _MARGIN = 800, 32
_LEFT, _RIGHT = 250, 640
"""Both plots run between these two, in pixels from the left."""
_ROW, _HISTOGRAM = 34, 130
_MOST_BARS = 20


@cache
def _font(style: Style) -> ImageFont.FreeTypeFont:
    name = "Inter-SemiBold.ttf" if style.bold else "Inter-Regular.ttf"
    return ImageFont.truetype(ASSETS / "fonts" / name, style.size * _SCALE)


class _Sheet:
    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (_WIDTH * _SCALE, height * _SCALE), theme.PANEL)
        self._draw = ImageDraw.Draw(self.image)

    def box(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self._draw.rectangle([edge * _SCALE for edge in (left, top, right, bottom)], colour)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        anchor: str = "lm",
        room: float = _WIDTH - 2 * _MARGIN,
    ) -> None:
        font, text = _font(style), plain(text)[:200]
        while font.getlength(text) > room * _SCALE:
            text = text[:-2] + "…"
        self._draw.text((x * _SCALE, y * _SCALE), text, colour, font, anchor)


def chart_png(batch: Batch, tally: Tally) -> bytes:
    warn_of_boxes(batch.scenario.name, *(side.name for side in batch.scenario.sides))
    histogram_top = 170 + _ROW * len(rows(batch, tally))
    sheet = _Sheet(histogram_top + _HISTOGRAM + 64)
    sheet.text(_MARGIN, 42, batch.scenario.name, theme.TITLE)
    note = f"{heading(batch, tally)}. Whiskers are 95% confidence intervals."
    note += f" {house_rules_note(batch.scenario.house_rules)}"
    sheet.text(_MARGIN, 74, note, colour=theme.MUTED)
    _draw_results(sheet, batch, tally, 104)
    _draw_lengths(sheet, tally, histogram_top)
    png = io.BytesIO()
    sheet.image.save(png, "PNG")
    return png.getvalue()


def _draw_results(sheet: _Sheet, batch: Batch, tally: Tally, top: int) -> None:
    table, results = opening_table(batch.scenario), rows(batch, tally)
    bottom = top + _ROW * len(results)
    for quarter in range(5):
        x = _LEFT + (_RIGHT - _LEFT) * quarter / 4
        sheet.box(x, top, x + 0.5, bottom, theme.BORDER)
        sheet.text(x, bottom + 12, f"{quarter / 4:.0%}", theme.SMALL, theme.MUTED, "mm")
    for index, row in enumerate(results):
        y, share = top + _ROW * (index + 0.5), tally.share(row.games)
        end, low, high = (_LEFT + (_RIGHT - _LEFT) * part for part in share)
        colour = theme.ACCENT if row is results[-1] else theme.FAINT
        sheet.text(_MARGIN, y, row.label, room=_LEFT - _MARGIN - 12)
        sheet.box(
            _LEFT, y - 10, end, y + 10, theme.side_colour(table, row.side) if row.side else colour
        )
        sheet.box(low, y - 0.5, high, y + 0.5, theme.WHITE)
        for x in (low, high):
            sheet.box(x - 0.5, y - 5, x + 0.5, y + 5, theme.WHITE)
        sheet.text(_RIGHT + 64, y, f"{share.rate:.1%}", theme.BOLD, anchor="rm")
        sheet.text(_WIDTH - _MARGIN, y, f"{row.games:,}", colour=theme.MUTED, anchor="rm")


def _draw_lengths(sheet: _Sheet, tally: Tally, top: int) -> None:
    sheet.text(_MARGIN, top + 8, "Length of a game")
    sheet.text(_MARGIN, top + 30, f"{tally.mean_turns:.1f} turns on average", colour=theme.MUTED)
    longest, bottom = max(tally.lengths), top + _HISTOGRAM
    span = math.ceil(longest / _MOST_BARS) or 1
    bars: Counter[int] = Counter()
    for turns, games in tally.lengths.items():
        bars[max(0, turns - 1) // span] += games
    width = (_WIDTH - _MARGIN - _LEFT) / (max(bars) + 1)
    for bar in range(max(bars) + 1):
        left, height = _LEFT + bar * width, _HISTOGRAM * bars[bar] / max(bars.values())
        middle = left + width / 2
        if bars[bar]:
            sheet.box(left + 2, bottom - height, left + width - 2, bottom, theme.FAINT)
            sheet.text(middle, bottom - height - 9, str(bars[bar]), theme.TINY, theme.MUTED, "mm")
        sheet.text(middle, bottom + 12, str((bar + 1) * span), theme.TINY, theme.MUTED, "mm")
    sheet.box(_LEFT, bottom, _WIDTH - _MARGIN, bottom + 0.5, theme.BORDER)
    axis = "turns" if span == 1 else "turns, at most"
    sheet.text((_LEFT + _WIDTH - _MARGIN) / 2, bottom + 32, axis, theme.SMALL, theme.MUTED, "mm")
