"""The cards that float over the table: a sentence and its dice, or the damage table."""

import math
from collections.abc import Sequence
from itertools import groupby

import pygame

from game.geometry.plane import Point
from game.model.designs import title_of
from game.model.events import Event, Roll
from game.rules.damage.systems_table import TABLE
from game.ui.animation.sparks import scatter
from game.ui.animation.stage import Stage, ramp, slowing
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour

_DIE = 24
_WIDEST = 760
_MOST_TEXT_LINES = 3


def draw_caption(
    stage: Stage, avoid: Sequence[Point], event: Event, text: str, colour: Colour, rolling: float
) -> None:
    """It is sized for the event's whole sentence, so that it keeps still as the text grows."""
    canvas = stage.canvas
    room = min(stage.box.w - 32, _WIDEST)
    dice = min(figures.dice_width(event.roll, _DIE), room * 0.42)
    fixed = 34 + (dice + 14 if dice else 0) + canvas.measure(event.rule, theme.CAPTION) + 12
    words = min(max(canvas.measure(line) for line in (event.text, text)) + 2, room - fixed)
    lines = len(canvas.wrap(event.text, words, max_lines=_MOST_TEXT_LINES))
    card = _card(stage, avoid, fixed + words, 26 + lines * theme.BODY.line, colour)
    canvas.panel(Box(card.x + 8, card.y + 10, 3, card.h - 20), colour, radius=1)
    canvas.label(event.rule, card.inset(14, 0), theme.CAPTION, theme.FAINT, "right")
    tray, rest = card.inset(20, 13).cut_left(dice, gap=14 if dice else 0)
    draw_tumbling(canvas, tray, event.roll, _DIE, rolling)
    canvas.paragraph(text, Column(rest._replace(w=words)), max_lines=lines)


def draw_systems_table(
    stage: Stage, avoid: Sequence[Point], event: Event, text: str, rolling: float
) -> None:
    canvas, face = stage.canvas, event.roll.total
    card = _card(stage, avoid, min(stage.box.w - 32, 720), 106, theme.SPECIAL)
    column = Column(card.inset(14, 10), gap=4)
    title = column.take(22)
    canvas.label(text, title._replace(w=title.w - 30), theme.BOLD)
    canvas.label(event.rule, title, theme.CAPTION, theme.FAINT, "right")
    cells, names = column.take(38).columns(len(TABLE), gap=3), column.take(18)
    # The die makes one lap of the table, slowing, before it stops.
    here = (face - 1 - round(len(TABLE) * (1 - slowing(rolling)))) % len(TABLE)
    for name, run in groupby(range(len(TABLE)), key=TABLE.__getitem__):
        rows = list(run)
        lit = rolling == 1 and here in rows
        for row in rows:
            fill = theme.mix(theme.PANEL, theme.SPECIAL, 0.3) if lit else theme.RAISED
            canvas.panel(cells[row], fill, theme.SPECIAL if row == here else None, 5)
            ink = theme.TEXT if lit else theme.FAINT
            canvas.label(str(row + 1), cells[row], theme.BOLD, ink, "centre")
        left, right = cells[rows[0]].x, cells[rows[-1]].right
        words = title_of(name.removeprefix("a ").removeprefix("the "))
        ink = theme.WHITE if lit else theme.MUTED
        canvas.text(words, ((left + right) / 2, names.centre[1]), theme.TINY, ink, "centre")
    x, y = cells[here].centre
    figures.die(canvas, (x, y - _bounce(rolling, 9)), here + 1, event.roll.sides, 32)


def _card(stage: Stage, avoid: Sequence[Point], w: float, h: float, colour: Colour) -> Box:
    """The card is at the bottom of the table, or at the top if that is free or hides less."""
    x, room = stage.box.centre[0] - w / 2, stage.box.inset(0, 26)
    points = [stage.camera.to_screen(point) for point in avoid]
    places = Box(x, room.bottom - h, w, h), Box(x, room.y, w, h)
    free = [place for place in places if pygame.FRect(place).collidelist(stage.reserved) < 0]
    card = min(free or places, key=lambda place: sum(map(place.inset(-30).holds, points)))
    figures.card(stage.canvas, card, theme.mix(theme.BORDER, colour, 0.35))
    return card


def draw_tumbling(canvas: Canvas, box: Box, roll: Roll, size: float, rolling: float) -> None:
    """Dice that hop and change their faces, and come to rest from left to right."""
    if rolling >= 1 or not roll.faces:
        figures.dice(canvas, box, roll, size)
        return
    pitch = figures.dice_width(Roll((1, 1)), size) - size
    faces = roll.faces[: int((box.w + pitch - size) // pitch)]
    blurs = scatter(str(int(rolling * 7)), len(faces))
    for index, (face, (blur, _)) in enumerate(zip(faces, blurs, strict=True)):
        share = ramp(rolling, 0, 0.6 + 0.4 * (index + 1) / len(faces))
        shown = face if share == 1 else 1 + int(blur * roll.sides)
        centre = box.x + index * pitch + size / 2, box.centre[1] - _bounce(share, 10)
        figures.die(canvas, centre, shown, roll.sides, size)


def _bounce(share: float, height: float) -> float:
    return abs(math.cos(share * math.pi * 2.5)) * height * (1 - share)
