"""The game's name, over a picture of what it is about: launches closing on a merchant's stern."""

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box, Column
from game.ui.table.art import Model, draw_model

_NAME = theme.Style(46, bold=True)
_COURSE = 1.7
_LAUNCHES = ((0.8, 203, 1.15), (0.86, 262, 2.4), (1.02, 236, 1.8))
"""Each launch has a distance in merchant's lengths, a bearing from her, and a course."""


def draw_masthead(canvas: Canvas, box: Box) -> None:
    column = Column(box.inset(12, 0))
    first = canvas.label("Prize", column.take(58), _NAME)
    canvas.text("Crew", (first.right + 10, first.centre[1]), _NAME, theme.ACCENT)
    canvas.label("Starship battles and boarding actions", column.take(20), colour=theme.MUTED)
    draw_boarding(canvas, column.rest)


def draw_boarding(canvas: Canvas, box: Box) -> None:
    picture = box.inset(0, 12)
    length = min(picture.w * 0.62, picture.h * 0.6)
    raiders, merchants = theme.SIDES
    centre = polar(picture.centre, length * 0.28, _COURSE * 30)
    canvas.glow(centre, length * 1.1, merchants, 0.25)
    canvas.ring(centre, length * 0.6, theme.faded(theme.TEXT, 0.35), dash=6)
    draw_model(canvas, Model("merchant", 1, merchants), centre, length, _COURSE)
    for reach, bearing, course in _LAUNCHES:
        at = polar(centre, length * reach, bearing)
        draw_model(canvas, Model("launch", 0, raiders), at, length * 0.2, course)
