"""Text in native pixels: measured, cut short, wrapped and rendered, each once."""

import math
from bisect import bisect_right
from functools import lru_cache

import pygame

from game.ui.kit.lettering import LONGEST_LINE, font_file, printable
from game.ui.kit.sprites import clear_surface
from game.ui.kit.theme import Colour

Face = tuple[int, bool]
"""The size in pixels, and whether it is bold."""


@lru_cache(maxsize=64)
def _font(face: Face) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_file(bold=face[1]), face[0] * _oversample(face))


@lru_cache(maxsize=16384)
def width_of(text: str, face: Face) -> int:
    return math.ceil(_font(face).size(printable(text))[0] / _oversample(face))


@lru_cache(maxsize=4096)
def shortened(text: str, face: Face, width: int) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if width_of(text, face) <= width:
        return text
    room = width - width_of("…", face)
    return text[: _fitting(text, face, room)].rstrip() + "…" if room >= 0 else ""


@lru_cache(maxsize=2048)
def wrapped(text: str, face: Face, width: int) -> tuple[str, ...]:
    """Lines no wider than the width. Line breaks are kept, and an overlong word is split."""
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            joined = f"{line} {word}" if line else word
            if line and width_of(joined, face) > width:
                lines.append(line)
                joined = word
            line = joined
            while len(line) > 1 and width_of(line, face) > width:
                cut = max(_fitting(line, face, width), 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=4096)
def rendered(text: str, face: Face, colour: Colour) -> pygame.Surface:
    font, times = _font(face), _oversample(face)
    drop = -font.get_ascent() % times  # Puts the baseline on a whole pixel
    width, height = width_of(text, face), math.ceil((font.get_height() + drop) / times)
    if not width:  # SDL refuses text that has no width, such as a lone accent
        return pygame.Surface((0, height))
    large = clear_surface((width * times, height * times), colour)
    large.blit(font.render(printable(text), True, colour[:3]), (0, drop))
    image = pygame.transform.smoothscale(large, (width, height))
    if len(colour) == 4:
        image.set_alpha(colour[3])
    return image


def _oversample(face: Face) -> int:
    """SDL puts each letter on a whole pixel, so small text is evener if drawn large and shrunk."""
    return 3 if face[0] < 24 else 1


def _fitting(text: str, face: Face, width: int) -> int:
    """How many characters fit."""
    counts = range(1, min(len(text), LONGEST_LINE) + 1)
    return bisect_right(counts, width, key=lambda count: width_of(text[:count], face))
