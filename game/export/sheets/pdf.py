"""Sets record sheets in two columns on pages, with an order pad under each ship."""

import math
from functools import partial
from io import BytesIO
from itertools import chain
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from game.export.sheets.contents import Card
from game.export.sheets.pdf_shapes import RULE, Press
from game.files.stamp import Export, stamped
from game.model.house_rules import BY_THE_BOOK, HouseRules
from game.model.table import Side
from game.rules.house_rules import differences
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.lettering import printable
from game.ui.panels.sheet_layout import Ink, Sheet, Text, lay_out_sheet

PAPERS = {"a4": A4, "letter": LETTER}

# In the sheet's own units, which are scaled to fit two across the page
_WIDTH, _PADDING, _GAP, _MARGIN, _HEADING = 330, 12, 14, 44, 34
_PAD_ROW, _PAD_TITLE, _PAD_TURNS, _MOST_PAD_TURNS = 20, 48, 6, 12
_NOTE = 18
_PAD_LINES = ("Turn", "Order", "Course", "Speed")
_PAD_HEIGHT = len(_PAD_LINES) * _PAD_ROW + 4
_CARD_WIDTH = _WIDTH + 2 * _PADDING

rl_config.useA85 = False  # It only makes the file larger, and slowly.


class _Placed(NamedTuple):
    card: Card
    box: Box


def sheets_pdf(
    title: str, sections: dict[Side, list[Card]], paper: str, house: HouseRules = BY_THE_BOOK
) -> tuple[bytes, int]:
    """The document, and how many pages it has. Each side begins a page."""
    output = BytesIO()
    width, height = PAPERS[paper]
    scale = width / (2 * _CARD_WIDTH + _GAP + 2 * _MARGIN)
    pdf = Canvas(output, (width, height), invariant=True)
    pdf.setTitle(printable(title))
    press = Press(pdf)
    room = Box(0, 0, width / scale, height / scale).inset(_MARGIN)
    heading, body = room.cut_top(_HEADING)
    changed = list(map(str, differences(house)))
    notes, body = body.cut_top(_NOTE * math.ceil(len(changed) / 2), gap=8 * bool(changed))
    pages = [(side, page) for side, cards in sections.items() for page in _paginate(cards, body)]
    for number, (side, page) in enumerate(pages, 1):
        pdf.transform(scale, 0, 0, -scale, 0, height)  # y down, as the layout has it
        folio, words = heading._replace(h=20).cut_right(90)
        press.draw(Text(f"{title} · {side.name}", words, theme.BOLD, Ink.TEXT))
        press.draw(Text(f"{number} of {len(pages)}", folio, theme.SMALL, Ink.MUTED, "right"))
        for index, note in enumerate(changed):
            row, column = divmod(index, 2)
            box = notes._replace(h=_NOTE).moved(0, row * _NOTE).columns(2, _GAP)[column]
            press.draw(Text(f"House rule. {note}", box, theme.SMALL, Ink.TEXT))
        for card, box in page:
            _draw_card(press, card, box)
        pdf.showPage()
    pdf.save()
    return stamped(output.getvalue(), Export.SHEETS), len(pages)


def _paginate(cards: list[Card], body: Box) -> list[list[_Placed]]:
    """Each card goes in the first column of the last page that has room for it."""
    columns: list[list[_Placed]] = []
    tops: list[float] = []
    for card in cards:
        height = min(_height(card, lay_out_sheet(card.readout, _WIDTH)), body.h)
        latest = range(max(len(tops) - 1, 0) // 2 * 2, len(tops))
        index = next((n for n in latest if tops[n] + height <= body.bottom), len(tops))
        if index == len(tops):
            columns.append([])
            tops.append(body.y)
        left = body.x + index % 2 * (_CARD_WIDTH + _GAP)
        columns[index].append(_Placed(card, Box(left, tops[index], _CARD_WIDTH, height)))
        tops[index] += height + _GAP
    return [list(chain(*columns[first : first + 2])) for first in range(0, len(columns), 2)]


def _pad_blocks(card: Card) -> range:
    """The first turn of each block of the order pad."""
    return range(1, min(card.order_rows, _MOST_PAD_TURNS) + 1, _PAD_TURNS)


def _height(card: Card, sheet: Sheet) -> float:
    return sheet.height + len(_pad_blocks(card)) * _PAD_HEIGHT + 2 * _PADDING


def _draw_card(press: Press, card: Card, box: Box) -> None:
    pdf, sheet = press.pdf, lay_out_sheet(card.readout, _WIDTH)
    height = _height(card, sheet)
    shrink = box.h / height  # Only a giant is taller than a page.
    pdf.saveState()
    pdf.transform(shrink, 0, 0, shrink, box.x, box.y)
    pdf.setStrokeColor(RULE)
    pdf.roundRect(0, 0, _CARD_WIDTH, height, 8)
    pdf.translate(_PADDING, _PADDING)
    for shape in sheet.shapes:
        press.draw(shape)
    for block, first in enumerate(_pad_blocks(card)):
        top = sheet.height + 4 + block * _PAD_HEIGHT
        press.place(("pad", first), (0, top), partial(_draw_pad, press, first))
    pdf.restoreState()


def _draw_pad(press: Press, first_turn: int) -> None:
    press.pdf.setStrokeColor(RULE)
    for index, name in enumerate(_PAD_LINES):
        title, rest = Box(0, index * _PAD_ROW, _WIDTH, _PAD_ROW).cut_left(_PAD_TITLE)
        press.draw(Text(name, title, theme.TINY, Ink.MUTED))
        for turn, cell in enumerate(rest.columns(_PAD_TURNS, 0), first_turn):
            if index:
                press.pdf.rect(*cell)
            else:
                press.draw(Text(str(turn), cell, theme.CAPTION, Ink.MUTED, "centre"))
