"""Draws a sheet's shapes on a PDF page."""

import math
from collections.abc import Hashable, Iterable
from functools import cache

from reportlab.lib.colors import HexColor
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.geometry.plane import Point
from game.rules.phrases import one_line
from game.ui.kit.lettering import font_file, printable
from game.ui.kit.theme import Style
from game.ui.panels.sheet_layout import Cell, Ink, Mark, Shape, Star, Text, Wedge, at_origin

RULE = HexColor("#9aa3b2")
_UNUSED_ARC = HexColor("#dde1e8")
_INKS = {
    Ink.MUTED: HexColor("#4a5468"),
    Ink.FAINT: HexColor("#6b7488"),
    Ink.RULE: RULE,
    Ink.BAD: HexColor("#b3202e"),
}
BLACK = HexColor("#10141f")
_REACH = 1000
"""How far a form may draw from its origin."""


class PdfPen:
    """A mark that recurs is drawn once, as a PDF form, and then only placed."""

    def __init__(self, pdf: Canvas) -> None:
        self.pdf = pdf
        self._forms: dict[Hashable, str] = {}

    def draw(self, shape: Shape) -> None:
        if isinstance(shape, Text):
            self._write(shape)
        else:
            mark = at_origin(shape)
            at = (shape.box.x, shape.box.y) if isinstance(shape, Cell) else shape.centre
            self.stamp(mark, at, (mark,))

    def stamp(self, key: Hashable, at: Point, shapes: Iterable[Shape]) -> None:
        """The shapes lie about the origin. They are read only for a new `key`."""
        pdf = self.pdf
        if key not in self._forms:
            self._forms[key] = str(len(self._forms))
            pdf.beginForm(self._forms[key], -_REACH, -_REACH, _REACH, _REACH)
            for shape in shapes:
                if isinstance(shape, Text):
                    self._write(shape)
                else:
                    self._outline(shape)
            pdf.endForm()
        pdf.addLiteral(f"q 1 0 0 1 {at[0]:.2f} {at[1]:.2f} cm")
        pdf.doForm(self._forms[key])
        pdf.addLiteral("Q")

    def _outline(self, shape: Mark) -> None:
        pdf, colour = self.pdf, _INKS.get(shape.ink, BLACK)
        pdf.setFillColor(colour)
        pdf.setStrokeColor(colour)
        match shape:
            case Cell(box, _, crossed, radius):
                pdf.roundRect(*box, min(radius, box.w / 2))
                if crossed:
                    pdf.line(box.x, box.bottom, box.right, box.y)
            case Star(_, radius):
                outline = pdf.beginPath()
                outline.moveTo(0, -radius)
                for angle in (math.radians(144 * point) for point in range(1, 5)):
                    outline.lineTo(radius * math.sin(angle), -radius * math.cos(angle))
                pdf.drawPath(outline, stroke=0, fill=1, fillMode=1)  # Non-zero winding
            case Wedge(_, radius, inner, start, end, ink):
                pdf.setStrokeColor(_UNUSED_ARC if ink is Ink.FAINT else colour)
                pdf.setLineWidth(radius - inner)
                mean = (radius + inner) / 2
                pdf.arc(-mean, -mean, mean, mean, start - 90, end - start)

    def _write(self, text: Text) -> None:
        if not text.text:
            return
        font, size, box = _font(text.style.bold), text.style.size, text.box
        words = whole = printable(text.text)
        while (width := pdfmetrics.stringWidth(words, font, size)) > box.w + 4 and whole:
            whole = whole[: min(len(whole) - 1, math.ceil(len(whole) * 2 * box.w / width))]
            words = whole.rstrip() + "…"
        x = box.x + (box.w - width) * {"left": 0, "centre": 0.5, "right": 1}[text.align]
        line = self.pdf.beginText()
        line.setFillColor(_INKS.get(text.ink, BLACK))
        line.setFont(font, size)
        line.setTextTransform(1, 0, 0, -1, x, box.centre[1] + size * 0.36)
        line.textOut(words)
        self.pdf.drawText(line)


def text_width(text: str, style: Style) -> float:
    return pdfmetrics.stringWidth(printable(text), _font(style.bold), style.size)


def wrapped(text: str, style: Style, width: float) -> list[str]:
    return list(simpleSplit(one_line(text), _font(style.bold), style.size, width))


@cache
def _font(bold: bool) -> str:
    path = font_file(bold)
    pdfmetrics.registerFont(TTFont(path.stem, path))
    return path.stem
