"""The game's font, and what it can be given. Needs no pygame."""

from pathlib import Path

from game.resources import ASSETS

LONGEST_LINE = 600
"""In characters: more than any window shows, and few enough to render."""


def font_file(bold: bool) -> Path:
    return ASSETS / "fonts" / f"Inter-{'SemiBold' if bold else 'Regular'}.ttf"


def printable(text: str) -> str:
    """One line that a font can take: control characters and the like become spaces."""
    return "".join(char if char.isprintable() else " " for char in text[:LONGEST_LINE])
