"""Sets passages of the rulebook as a page of placed words and rules."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour, Style
from game.ui.screens.rulebook import RULE_NUMBER, Grid, Paragraph, Passage, Spans

MARGIN = 48
"""This much room is left for rule numbers."""
_LINE = 22
_CELL_PAD = 8
_PROSE: Colour = (204, 213, 230)
_INKS = {"": _PROSE, "strong": theme.WHITE, "em": theme.WHITE, "code_inline": theme.GOOD}
_PIECES = re.compile(rf"({RULE_NUMBER.pattern}|†|\s+)")


class Word(NamedTuple):
    text: str
    box: Box
    style: Style
    colour: Colour
    link: bool = False


class Page:
    """Everything is placed from the page's top left corner."""

    def __init__(self, canvas: Canvas, passages: Sequence[Passage], width: float) -> None:
        self.words: list[Word] = []
        self.fills: list[tuple[Box, Colour]] = []
        self.sections: dict[str, float] = {}
        """This holds the height at which each section starts."""
        self.rules: dict[str, Box] = {}
        self.height = 0.0
        self._canvas = canvas
        self._width = width
        self.setting = map(self._set_passage, passages)
        """Each step of this sets one more passage."""

    def _set_passage(self, passage: Passage) -> None:
        if passage.section not in self.sections:
            self.sections[passage.section] = self.height
            title = Box(0, self.height + 18, self._width, 34)
            self.words.append(Word(passage.section, title, Style(22, bold=True), theme.TEXT))
            self.fills.append((Box(0, title.bottom + 4, self._width, 1), theme.BORDER))
            self.height = title.bottom + 20
        top = self.height
        for block in passage.blocks:
            if isinstance(block, Grid):
                self._set_grid(block)
            else:
                self._set_paragraph(block)
        if passage.number:
            self.words.append(
                Word(passage.number, Box(8, top, 36, _LINE), theme.BOLD, theme.ACCENT)
            )
            self.rules[passage.number] = Box(0, top - 7, self._width, self.height - top + 6)
        self.height += 8

    def _set_paragraph(self, paragraph: Paragraph) -> None:
        left = MARGIN + 22 * bool(paragraph.marker)
        if paragraph.marker:
            box = Box(MARGIN + 4, self.height, 18, _LINE)
            self.words.append(Word(paragraph.marker, box, theme.BODY, theme.MUTED))
        room = Box(left, self.height, self._width - left - 8, _LINE)
        self.height = self._flow(paragraph.spans, room, theme.BODY) + 8

    def _set_grid(self, grid: Grid) -> None:
        style, room = Style(13), self._width - MARGIN - 8
        wanted = [
            max(self._canvas.measure("".join(span.text for span in cell)) for cell in column)
            + 2 * _CELL_PAD
            for column in zip(*grid.rows, strict=True)
        ]
        widths = _shared(wanted, room)
        for index, row in enumerate(grid.rows):
            top, x, bottom = self.height, float(MARGIN), self.height
            for cell, width in zip(row, widths, strict=True):
                line = Box(x + _CELL_PAD, top + 4, width - 2 * _CELL_PAD, 19)
                bottom = max(bottom, self._flow(cell, line, style._replace(bold=not index)) + 4)
                x += width
            band = Box(MARGIN, top, sum(widths), bottom - top - 1)
            self.fills.append((band, theme.PANEL if index else theme.HOVER))
            self.height = bottom
        self.height += 12

    def _flow(self, spans: Spans, line: Box, style: Style) -> float:
        """Sets words from a first line downwards, and returns where they end."""
        x, y = line.x, line.y
        for cluster in self._clusters(spans, style):
            if x > line.x and x + sum(word.box.w for word in cluster) > line.right + 1:
                x, y = line.x, y + line.h
            for word in cluster:
                self.words.append(word._replace(box=Box(x, y, word.box.w, line.h)))
                x += word.box.w
            x += self._canvas.measure(" ", style)
        return y + line.h

    def _clusters(self, spans: Spans, style: Style) -> list[list[Word]]:
        """Runs of pieces with no space between them, which stay on one line."""
        clusters: list[list[Word]] = [[]]
        for text, emphasis in spans:
            face = style._replace(bold=style.bold or emphasis == "strong")
            for piece in filter(None, _PIECES.split(text)):
                if piece.isspace():
                    clusters.append([])
                    continue
                link = not emphasis and bool(RULE_NUMBER.fullmatch(piece))
                ink = theme.SIDES[1] if link else theme.ACCENT if piece == "†" else _INKS[emphasis]
                box = Box(0, 0, self._canvas.measure(piece, face), 0)
                clusters[-1].append(Word(piece, box, face, ink, link))
        return [cluster for cluster in clusters if cluster]


def _shared(wanted: Sequence[float], room: float) -> list[float]:
    """Narrow columns get what they want, and wide ones share the rest equally."""
    widths = list(wanted)
    for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = min(wanted[index], room / (len(wanted) - done))
        room -= widths[index]
    return widths
