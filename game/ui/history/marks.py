"""The signs for a battle's great moments, the same on the timeline and on the table."""

from game.geometry.plane import Point
from game.model.events import Kind
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas, polar

MARK_NAMES = {
    Kind.CONTACT: "contact",
    Kind.MISS: "failed grapple",
    Kind.CAPTURE: "capture",
    Kind.DESTROYED: "kill",
}


def draw_mark(canvas: Canvas, centre: Point, kind: Kind, radius: float = 6) -> None:
    if kind is Kind.CAPTURE:
        figures.star(canvas, centre, radius * 1.35, theme.ACCENT)
    elif kind is Kind.DESTROYED:
        for degrees in (45, 135):
            ends = polar(centre, radius, degrees), polar(centre, -radius, degrees)
            canvas.line(*ends, theme.BAD, 2)
    else:
        corners = [polar(centre, radius, degrees) for degrees in range(0, 450, 90)]
        if kind is Kind.CONTACT:
            canvas.polygon(corners, theme.GOOD)
        else:
            canvas.lines(corners, theme.MUTED, 1.5)
