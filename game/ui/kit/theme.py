"""Colours and type. Needs no pygame."""

from functools import lru_cache
from typing import NamedTuple

from game.model.table import Table

Colour = tuple[int, ...]
"""Red, green and blue, and perhaps alpha, each 0 to 255."""

SPACE: Colour = (7, 10, 19)
WELL: Colour = (11, 15, 26)
PANEL: Colour = (16, 22, 36)
RAISED: Colour = (26, 34, 53)
HOVER: Colour = (38, 49, 74)
BORDER: Colour = (42, 53, 78)

WHITE: Colour = (255, 255, 255)
TEXT: Colour = (229, 235, 246)
MUTED: Colour = (156, 169, 195)
FAINT: Colour = (110, 123, 152)
INK: Colour = (12, 15, 24)
"""Text on a bright fill has this colour."""

ACCENT: Colour = (244, 201, 108)
GOOD: Colour = (74, 219, 168)
WARN: Colour = (250, 214, 104)
BAD: Colour = (255, 102, 117)
SPECIAL: Colour = (190, 146, 255)

SIDES: tuple[Colour, Colour] = ((255, 146, 74), (84, 178, 255))
_COOL_NAMES = ("blue", "navy")
_WARM_NAMES = ("red", "orange")


class Style(NamedTuple):
    size: float
    bold: bool = False

    @property
    def line(self) -> int:
        """The height of a line of text."""
        return round(self.size * 1.42)


TINY = Style(11)
CAPTION = Style(11, bold=True)
SMALL = Style(12)
SMALL_BOLD = Style(12, bold=True)
BODY = Style(14)
BOLD = Style(14, bold=True)
LEAD = Style(16)
HEADING = Style(17, bold=True)
TITLE = Style(26, bold=True)
DISPLAY = Style(44, bold=True)

PAD = 16
RADIUS = 7


def side_colour(table: Table, side_id: str) -> Colour:
    """Warm for the first side and cool for the second, unless their ids say otherwise."""
    first, second = table.sides
    swapped = first.id.lower() in _COOL_NAMES or second.id.lower() in _WARM_NAMES
    return SIDES[(side_id != first.id) != swapped]


def chance_colour(chance: float) -> Colour:
    """Runs from red at 0, through yellow, to green at 1."""
    return mix(BAD, WARN, chance * 2) if chance < 0.5 else mix(WARN, GOOD, min(1, chance * 4 - 2))


@lru_cache(maxsize=4096)
def mix(start: Colour, end: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(start[:3], end[:3], strict=True))


@lru_cache(maxsize=4096)
def faded(colour: Colour, opacity: float) -> Colour:
    """The colour made see-through."""
    return (*colour[:3], round(255 * min(max(opacity, 0), 1)))
