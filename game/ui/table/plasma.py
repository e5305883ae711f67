"""How a plasma bolt and a vapour shroud look on the table (A6, A7)."""

from game.geometry.plane import Point
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.theme import Colour

PLASMA: Colour = (130, 255, 170)
VAPOUR: Colour = (190, 220, 225)
_PUFFS = 7


def draw_bolt(canvas: Canvas, centre: Point, length: float, strength: int, colour: Colour) -> None:
    """A ball of fire, with a spark in its side's colour for each point of strength."""
    radius = length * (0.22 + 0.03 * strength)
    canvas.glow(centre, min(radius * 4, 120), PLASMA, 0.7)
    canvas.disc(centre, radius * 0.6, theme.mix(PLASMA, theme.WHITE, 0.75))
    for spark in range(strength):
        canvas.disc(polar(centre, radius * 1.5, spark * 360 / strength), radius * 0.22, colour)


def draw_shroud(canvas: Canvas, centre: Point, radius: float, density: float = 1) -> None:
    for puff in range(_PUFFS):
        at = polar(centre, radius * 0.7, puff * 360 / _PUFFS)
        canvas.glow(at, min(radius * (0.8 + 0.2 * (puff % 2)), 120), VAPOUR, 0.3 * density)
    canvas.ring(centre, radius * 1.25, theme.faded(VAPOUR, 0.5 * density), dash=2)
