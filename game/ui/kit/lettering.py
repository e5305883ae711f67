"""The game's font, and what it can be given. Needs no pygame."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

lazy from PIL import ImageFont

from game.resources import ASSETS
from game.rules.phrases import one_line

LONGEST_LINE = 600
"""This is more characters than any window shows, and few enough to render."""
_COMMON = re.compile("[ -\xff\u2010-\u2027\u2190-\u2199\u2212]")
"""Latin-1, punctuation, arrows and minus: the font has them, so it need not be asked."""
_NOT_A_CHARACTER = "\U0010ffff"
_LONGEST_QUOTE = 60


def font_file(bold: bool) -> Path:
    return ASSETS / "fonts" / f"Inter-{'SemiBold' if bold else 'Regular'}.ttf"


def printable(text: str) -> str:
    """One line, short enough for a font to take."""
    return one_line(text[:LONGEST_LINE])


@lru_cache(maxsize=4096)
def undrawable(text: str) -> str:
    """The characters that the font lacks, and draws as boxes, each once."""
    if text.isascii():
        return ""
    return "".join(filter(_is_missing, dict.fromkeys(printable(text))))


def box_warning(name: str) -> str:
    """What to say of a name that has such characters."""
    first, *others = list(undrawable(name))
    lacked = unicodedata.name(first, f"U+{ord(first):04X}")
    shown = name if len(name) <= _LONGEST_QUOTE else name[:_LONGEST_QUOTE] + "…"
    more = f" and {len(others)} more" if others else ""
    return (
        f'"{shown}" is drawn with boxes: the font lacks {lacked}{more}. '
        "It has Latin, Greek and Cyrillic letters."
    )


@cache
def _is_missing(char: str) -> bool:
    return not _COMMON.match(char) and _shape(char) == _shape(_NOT_A_CHARACTER)


@cache
def _shape(char: str) -> bytes:
    font = ImageFont.truetype(font_file(bold=False), 16, layout_engine=ImageFont.Layout.BASIC)
    return bytes(font.getmask(char))
