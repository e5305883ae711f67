"""Sets record sheets in two columns on pages, with an order pad under each ship."""

import math
from functools import cache
from io import BytesIO
from itertools import chain

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.model.table import Side
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.lettering import font_file, printable
from game.ui.panels.sheet_layout import Cell, Ink, Shape, Star, Text, Wedge, lay_out_sheet
from game.ui.printing.cards import Card

PAPERS = {"a4": A4, "letter": LETTER}

# In the sheet's own units, which are scaled to fit two across the page
_WIDTH, _PADDING, _GAP, _MARGIN, _HEADING = 330, 12, 14, 44, 34
_PAD_ROW, _PAD_TITLE, _PAD_TURNS, _MOST_PAD_TURNS = 20, 48, 6, 12
_PAD_LINES = ("Turn", "Order", "Course", "Speed")
_CARD_WIDTH = _WIDTH + 2 * _PADDING

_RULE, _UNUSED_ARC = HexColor("#9aa3b2"), HexColor("#dde1e8")
_INKS = {
    Ink.MUTED: HexColor("#4a5468"),
    Ink.FAINT: HexColor("#6b7488"),
    Ink.BAD: HexColor("#b3202e"),
}
_BLACK = HexColor("#10141f")


def sheets_pdf(title: str, sections: dict[Side, list[Card]], paper: str) -> tuple[bytes, int]:
    """The document, and how many pages it has. Each side begins a page."""
    output = BytesIO()
    width, height = PAPERS[paper]
    scale = width / (2 * _CARD_WIDTH + _GAP + 2 * _MARGIN)
    pdf = Canvas(output, (width, height), invariant=True)
    pdf.setTitle(printable(title))
    room = Box(0, 0, width / scale, height / scale).inset(_MARGIN)
    heading, body = room.cut_top(_HEADING)
    pages = [(side, page) for side, cards in sections.items() for page in _paginate(cards, body)]
    for number, (side, page) in enumerate(pages, 1):
        pdf.transform(scale, 0, 0, -scale, 0, height)  # y down, as the layout has it
        folio, words = heading._replace(h=20).cut_right(70)
        _draw(pdf, Text(f"{title} · {side.name}", words, theme.BOLD, Ink.TEXT))
        _draw(pdf, Text(f"{number} of {len(pages)}", folio, theme.SMALL, Ink.MUTED, "right"))
        for card, box in page:
            _draw_card(pdf, card, box)
        pdf.showPage()
    pdf.save()
    return output.getvalue(), len(pages)


def _paginate(cards: list[Card], body: Box) -> list[list[tuple[Card, Box]]]:
    """Each card goes in the first column that has room for it."""
    columns: list[list[tuple[Card, Box]]] = []
    tops: list[float] = []
    for card in cards:
        height = min(_height(card), body.h)
        index = next((n for n, top in enumerate(tops) if top + height <= body.bottom), len(tops))
        if index == len(tops):
            columns.append([])
            tops.append(body.y)
        left = body.x + index % 2 * (_CARD_WIDTH + _GAP)
        columns[index].append((card, Box(left, tops[index], _CARD_WIDTH, height)))
        tops[index] += height + _GAP
    return [list(chain(*columns[first : first + 2])) for first in range(0, len(columns), 2)]


def _pad_blocks(card: Card) -> range:
    """The first turn of each block of the order pad."""
    return range(1, min(card.order_rows, _MOST_PAD_TURNS) + 1, _PAD_TURNS)


def _height(card: Card) -> float:
    pad = len(_pad_blocks(card)) * (len(_PAD_LINES) * _PAD_ROW + 4)
    return lay_out_sheet(card.readout, _WIDTH).height + pad + 2 * _PADDING


def _draw_card(pdf: Canvas, card: Card, box: Box) -> None:
    sheet = lay_out_sheet(card.readout, _WIDTH)
    shrink = box.h / _height(card)  # Only a giant is taller than a page.
    pdf.saveState()
    pdf.transform(shrink, 0, 0, shrink, box.x, box.y)
    pdf.setStrokeColor(_RULE)
    pdf.roundRect(0, 0, _CARD_WIDTH, _height(card), 8)
    pdf.translate(_PADDING, _PADDING)
    for shape in sheet.shapes:
        _draw(pdf, shape)
    top = sheet.height + 4
    for first in _pad_blocks(card):
        _draw_pad(pdf, top, first)
        top += len(_PAD_LINES) * _PAD_ROW + 4
    pdf.restoreState()


def _draw_pad(pdf: Canvas, top: float, first_turn: int) -> None:
    for index, name in enumerate(_PAD_LINES):
        title, rest = Box(0, top + index * _PAD_ROW, _WIDTH, _PAD_ROW).cut_left(_PAD_TITLE)
        _draw(pdf, Text(name, title, theme.TINY, Ink.MUTED))
        for turn, cell in enumerate(rest.columns(_PAD_TURNS, 0), first_turn):
            if index:
                pdf.setStrokeColor(_RULE)
                pdf.rect(*cell)
            else:
                _draw(pdf, Text(str(turn), cell, theme.CAPTION, Ink.MUTED, "centre"))


def _draw(pdf: Canvas, shape: Shape) -> None:
    colour = _INKS.get(shape.ink, _BLACK)
    pdf.setFillColor(colour)
    pdf.setStrokeColor(colour)
    match shape:
        case Text():
            _write(pdf, shape)
        case Cell(box, _, crossed, radius):
            pdf.roundRect(*box, min(radius, box.w / 2))
            if crossed:
                pdf.line(box.x, box.bottom, box.right, box.y)
        case Star(centre, radius):
            (x, y), outline = centre, pdf.beginPath()
            outline.moveTo(x, y - radius)
            for angle in (math.radians(144 * point) for point in range(1, 5)):
                outline.lineTo(x + radius * math.sin(angle), y - radius * math.cos(angle))
            pdf.drawPath(outline, stroke=0, fill=1, fillMode=1)  # Non-zero winding
        case Wedge((x, y), radius, inner, start, end, ink):
            pdf.saveState()
            pdf.setStrokeColor(_UNUSED_ARC if ink is Ink.FAINT else colour)
            pdf.setLineWidth(radius - inner)
            mean = (radius + inner) / 2
            pdf.arc(x - mean, y - mean, x + mean, y + mean, start - 90, end - start)
            pdf.restoreState()


def _write(pdf: Canvas, text: Text) -> None:
    font, size, box = _font(text.style.bold), text.style.size, text.box
    words = whole = printable(text.text)
    while whole and pdfmetrics.stringWidth(words, font, size) > box.w + 4:
        whole = whole[:-1]
        words = whole.rstrip() + "…"
    spare = box.w - pdfmetrics.stringWidth(words, font, size)
    x = box.x + spare * {"left": 0, "centre": 0.5, "right": 1}[text.align]
    line = pdf.beginText()
    line.setFont(font, size)
    line.setTextTransform(1, 0, 0, -1, x, box.centre[1] + size * 0.36)
    line.textOut(words)
    pdf.drawText(line)


@cache
def _font(bold: bool) -> str:
    path = font_file(bold)
    pdfmetrics.registerFont(TTFont(path.stem, path))
    return path.stem
