"""Sets a pack on pages: the briefing, and then each side's cards in two columns."""

from collections.abc import Callable, Generator
from functools import partial
from io import BytesIO
from itertools import chain
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from game.background import meanwhile
from game.export.sheets.card import WIDTH, lay_out_card, order_grid
from game.export.sheets.contents import Card, Pack
from game.export.sheets.first_page import Strip, first_page
from game.export.sheets.pdf_shapes import RULE, PdfPen
from game.files.disk import write_atomically
from game.files.stamp import Export, stamped
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.lettering import printable
from game.ui.panels.sheet_layout import Ink, Text

PAPERS = {"a4": A4, "letter": LETTER}

# In the sheet's own units, which are scaled to fit two across the page
_PADDING, _GAP, _MARGIN, _HEADING = 12, 14, 44, 30
_CARD_WIDTH = WIDTH + 2 * _PADDING

rl_config.useA85 = False  # It only makes the file larger, and slowly.

_Page = list[tuple[Callable[[PdfPen, Box], None], Box]]
"""Each thing on it, with its place."""


def export_sheets(pack: Pack, paper: str, path: Path) -> Generator[float, None, int]:
    """Yields its progress, which is 1 once the file is written, and returns how many pages it has.

    Each side begins a page.
    """
    yield 0
    output = BytesIO()
    width, height = PAPERS[paper]
    scale = width / (2 * _CARD_WIDTH + _GAP + 2 * _MARGIN)
    pdf = Canvas(output, (width, height), invariant=True)
    pdf.setTitle(printable(pack.title))
    pen = PdfPen(pdf)
    heading, body = Box(0, 0, width / scale, height / scale).inset(_MARGIN).cut_top(_HEADING)
    strips = [] if pack.briefing is None else first_page(pack, body)
    pages = [("Briefing", page) for page in _flowed(strips, body)]
    for side, cards in pack.cards.items():
        dealt = yield from _dealt(cards, body)
        pages += [(f"{pack.title} · {side.name}", page) for page in dealt]
    for number, (title, page) in enumerate(pages, 1):
        pdf.transform(scale, 0, 0, -scale, 0, height)  # y down, as the layout has it
        folio, words = heading._replace(h=20).cut_right(90)
        pen.draw(Text(title, words, theme.BOLD, Ink.TEXT))
        pen.draw(Text(f"{number} of {len(pages)}", folio, theme.SMALL, Ink.MUTED, "right"))
        for draw, box in page:
            draw(pen, box)
            yield number / (len(pages) + 1)
        pdf.showPage()
    yield from meanwhile(0.99, pdf.save)
    write_atomically(path, stamped(output.getvalue(), Export.SHEETS))
    yield 1
    return len(pages)


def _flowed(strips: list[Strip], body: Box) -> list[_Page]:
    pages: list[_Page] = []
    top = body.bottom + 1
    for strip in strips:
        if top + strip.height + strip.keeps > body.bottom + 0.5:
            pages.append([])
            top = body.y
        pages[-1].append((strip.draw, body._replace(y=top, h=strip.height)))
        top += strip.height
    return pages


def _dealt(cards: list[Card], body: Box) -> Generator[float, None, list[_Page]]:
    """Each card goes in the first column of the last page that has room for it."""
    columns: list[_Page] = []
    tops: list[float] = []
    for card in cards:
        height = min(lay_out_card(card).height + 2 * _PADDING, body.h)
        latest = range(max(len(tops) - 1, 0) // 2 * 2, len(tops))
        index = next((n for n in latest if tops[n] + height <= body.bottom), len(tops))
        if index == len(tops):
            columns.append([])
            tops.append(body.y)
        box = Box(body.x + index % 2 * (_CARD_WIDTH + _GAP), tops[index], _CARD_WIDTH, height)
        columns[index].append((partial(_draw_card, card), box))
        tops[index] += height + _GAP
        yield 0
    return [list(chain(*columns[first : first + 2])) for first in range(0, len(columns), 2)]


def _draw_card(card: Card, pen: PdfPen, box: Box) -> None:
    pdf, layout = pen.pdf, lay_out_card(card)
    height = layout.height + 2 * _PADDING
    shrink = box.h / height  # Only a giant is taller than a page.
    pdf.saveState()
    pdf.transform(shrink, 0, 0, shrink, box.x, box.y)
    pdf.setStrokeColor(RULE)
    pdf.roundRect(0, 0, _CARD_WIDTH, height, 8)
    pdf.translate(_PADDING, _PADDING)
    for shape in layout.shapes:
        pen.draw(shape)
    if card.turns:
        pen.stamp(card.turns, (0, layout.grid_top), order_grid(card))
    pdf.restoreState()
