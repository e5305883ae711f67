"""Small pictures that many screens share: dice, bars, callouts, key caps and badges."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.geometry.plane import Point
from game.model.designs import title_of
from game.model.events import Roll
from game.odds.wording import percent
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour, Style

CalloutLine = tuple[str, Style, Colour]

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_CENTRE = ((0, 0),)
_PIPS = {
    1: _CENTRE,
    2: _CORNERS[2:],
    3: _CORNERS[2:] + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_D10 = ((0.5, 0), (1, 0.4), (1, 0.66), (0.5, 1), (0, 0.66), (0, 0.4))
_DIE_GAP = 3
DULL_DIE: Colour = (84, 97, 126)
_KEY_NAMES = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


def die(
    canvas: Canvas,
    centre: Point,
    face: int,
    sides: int = 6,
    size: float = 18,
    colour: Colour = theme.TEXT,
) -> None:
    """A d6 with pips, or a d10 with its number."""
    canvas.image(_die_image(face, sides, round(size * canvas.scale), colour), centre)


def dice(canvas: Canvas, box: Box, roll: Roll, size: float = 18) -> float:
    """A roll in a row from the box's left: dull if a die did nothing, gold if a 6 earned it.

    Those that the game rolled in place of a script's are violet. Dice that do not fit are
    counted instead. Returns the width used.
    """
    pitch, count = size + _DIE_GAP, len(roll.faces)
    shown = count if dice_width(roll, size) <= box.w else max(0, int((box.w - 28) // pitch))
    y = box.centre[1]
    for index, face in enumerate(roll.faces[:shown]):
        colour = theme.ACCENT if index >= count - roll.extras else theme.TEXT
        if index < len(roll.scores) and not roll.scores[index]:
            colour = DULL_DIE
        if roll.is_invented(index):
            colour = theme.mix(theme.SPECIAL, theme.INK, 0.4 * (colour == DULL_DIE))
        die(canvas, (box.x + index * pitch + size / 2, y), face, roll.sides, size, colour)
    if shown == count:
        return dice_width(roll, size)
    rest = canvas.text(f"+{count - shown}", (box.x + shown * pitch, y), theme.TINY, theme.MUTED)
    return rest.right - box.x


def dice_width(roll: Roll, size: float = 18) -> float:
    return max(0, len(roll.faces) * (size + _DIE_GAP) - _DIE_GAP)


def progress_bar(canvas: Canvas, box: Box, share: float, colour: Colour = theme.ACCENT) -> None:
    canvas.panel(box, theme.BORDER, radius=box.h / 2)
    if share > 0:
        filled = box._replace(w=max(box.h, box.w * min(share, 1)))
        canvas.panel(filled, colour, radius=box.h / 2)


def chance_bar(
    canvas: Canvas, box: Box, label: str, chance: float, colour: Colour | None = None
) -> None:
    """A label and a percentage over a bar; or all on one line, in a box under 24 high."""
    if box.h < 24:
        words, rest = box.cut_left(142)
        bar, number = rest.cut_left(rest.w - 44)
        canvas.label(label, words, theme.SMALL)
        canvas.label(percent(chance), number, theme.BOLD, align="right")
        progress_bar(canvas, bar.centred(bar.w, 6), chance, colour or theme.chance_colour(chance))
        return
    bar, words = box.cut_bottom(6, gap=3)
    figure = canvas.label(percent(chance), words, theme.BOLD, align="right")
    canvas.label(label, words._replace(w=words.w - figure.w - 8))
    progress_bar(canvas, bar, chance, colour or theme.chance_colour(chance))


def card(canvas: Canvas, box: Box, border: Colour = theme.BORDER, radius: float = 9) -> None:
    """A panel that floats above the rest, with a shadow."""
    canvas.panel(box.inset(-3).moved(0, 3), (0, 0, 0, 80), radius=radius + 3)
    canvas.panel(box, theme.PANEL, border, radius)


def callout(
    canvas: Canvas,
    anchor: Point,
    lines: Sequence[CalloutLine],
    offset: Point = (24, 24),
    border: Colour = theme.BORDER,
    leader: bool = True,
) -> Box:
    """Wrapped lines on a card, whose nearest corner is offset from an anchor. It stays in view."""
    width = min(max(canvas.measure(text, style) for text, style, _ in lines) + 1, 320)
    height = sum(len(canvas.wrap(text, width, style, 8)) * style.line for text, style, _ in lines)
    w, h = width + 24, height + 16
    x = anchor[0] + offset[0] - (w if offset[0] < 0 else 0)
    y = anchor[1] + offset[1] - (h if offset[1] < 0 else 0)
    box = Box(x, y, w, h).kept_in(canvas.clip.inset(6))
    if leader:
        canvas.line(anchor, Box(*anchor, 0, 0).kept_in(box.inset(6)).centre, theme.FAINT)
    card(canvas, box, border)
    column = Column(box.inset(12, 8))
    for text, style, colour in lines:
        canvas.paragraph(text, column, style, colour, max_lines=8)
    return box


def badge(canvas: Canvas, centre: Point, text: str, colour: Colour = theme.TEXT) -> Box:
    """A few words on a dark pill, legible over anything."""
    pill = _pill(text, colour, canvas.scale)
    box = Box.around(centre, pill.box.w, pill.box.h)
    if canvas.surface.blit(pill.surface, canvas.rect(box)):
        canvas.texts += [(words, place.moved(box.x, box.y)) for words, place in pill.texts]
    return box


def heading(canvas: Canvas, box: Box, text: str) -> None:
    """A small title for a part of a panel, with a rule after it."""
    words = canvas.label(text.upper(), box, theme.CAPTION, theme.FAINT)
    canvas.fill(Box(words.right + 8, box.centre[1], max(box.w - words.w - 8, 0), 1), theme.RAISED)


def key_title(key: str) -> str:
    """How a key such as `ctrl+z` is written for the player."""
    return "+".join(_KEY_NAMES.get(part, title_of(part)) for part in key.split("+"))


def key_cap_width(canvas: Canvas, key: str) -> float:
    return max(18, canvas.measure(key_title(key), theme.CAPTION) + 10)


def key_cap(
    canvas: Canvas, at: Point, key: str, colour: Colour = theme.MUTED, on: Colour = theme.PANEL
) -> Box:
    """A key, drawn rightwards from a point, on a background of some colour."""
    box = Box(at[0], at[1] - 9, key_cap_width(canvas, key), 18)
    canvas.panel(box, theme.mix(on, colour, 0.1), theme.mix(on, colour, 0.35), 4)
    canvas.label(key_title(key), box, theme.CAPTION, colour, "centre")
    return box


def star(canvas: Canvas, centre: Point, radius: float, colour: Colour) -> None:
    points = [polar(centre, radius * (0.45 if i % 2 else 1), i * 36) for i in range(10)]
    canvas.polygon(points, colour)


@lru_cache(maxsize=256)
def _pill(text: str, colour: Colour, scale: float) -> Canvas:
    width = min(Canvas(pygame.Surface((1, 1)), scale).measure(text, theme.CAPTION), 520) + 16
    canvas = Canvas(sprites.clear_surface((round(width * scale), round(19 * scale))), scale)
    fill, border = theme.mix(theme.SPACE, colour, 0.12), theme.mix(theme.SPACE, colour, 0.5)
    canvas.panel(canvas.box, fill, border, 10)
    canvas.label(text, canvas.box.inset(6, 0), theme.CAPTION, colour, "centre")
    return canvas


@lru_cache(maxsize=256)
def _die_image(face: int, sides: int, size: int, colour: Colour) -> pygame.Surface:
    big = size * 3
    canvas = Canvas(sprites.clear_surface((big, big), colour), big / 100)
    shade = theme.mix(colour, theme.INK, 0.3)
    if sides == 6 and face in _PIPS:
        canvas.panel(canvas.box, shade, radius=22)
        canvas.panel(canvas.box._replace(h=93), colour, radius=22)
        for x, y in _PIPS[face]:
            canvas.disc((50 + 23 * x, 47 + 24 * y), 10.5 if face > 1 else 14, theme.INK)
    else:
        canvas.polygon([(x * 100, y * 100) for x, y in _D10], shade)
        canvas.polygon(((50, 0), (92, 64), (50, 92), (8, 64)), colour)
        canvas.text(str(face), (50, 53), Style(54, bold=True), theme.INK, "centre")
    return pygame.transform.smoothscale(canvas.surface, (size, size))
