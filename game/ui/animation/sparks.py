"""Light and debris, in screen units. Each is drawn for a share of its life, from 0 to 1."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from game.geometry.plane import Point
from game.ui.animation.stage import ramp, slowing
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, arc_points, polar
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour, Style

FIRE: Colour = (255, 170, 70)
EMBER: Colour = (255, 92, 48)
SHIELD: Colour = (120, 226, 255)
_NUMBER = Style(20, bold=True)


@lru_cache(maxsize=256)
def scatter(seed: str, count: int) -> tuple[Point, ...]:
    """Pairs of numbers from 0 to 1: the same in every frame, and every time it is watched."""
    source = Random(seed)
    return tuple((source.random(), source.random()) for _ in range(count))


def ray(canvas: Canvas, start: Point, end: Point, colour: Colour, width: float) -> None:
    """A line with a white-hot core."""
    if width > 1.2:
        canvas.line(start, end, theme.faded(colour, 0.45), width + 1.5)
    canvas.line(start, end, colour, max(width, 1))
    if width > 1.2:
        canvas.line(start, end, theme.mix(colour, theme.WHITE, 0.85))


def pulse(canvas: Canvas, centre: Point, radius: float, colour: Colour, share: float) -> None:
    """A ring that spreads and fades."""
    if 0 < share < 1:
        reach = radius * (0.35 + 0.65 * slowing(share))
        canvas.ring(centre, reach, theme.faded(colour, 1.1 - share), 2 if share < 0.5 else 1)


def burst(
    canvas: Canvas, centre: Point, radius: float, colour: Colour, share: float, seed: str
) -> None:
    """A flash, and sparks that fly out of it."""
    if not 0 < share < 1:
        return
    canvas.glow(centre, radius * 1.1, colour, 1 - share)
    canvas.glow(centre, radius * 0.5, theme.WHITE, 1 - ramp(share, 0, 0.5))
    for degrees, reach in _rays(seed, min(6 + int(radius / 3), 28)):
        far = radius * reach * slowing(share)
        near = max(far - radius * 0.3 * (1 - share), 0)
        tint = theme.mix(theme.WHITE, colour, min(share * 2.5, 1))
        ends = polar(centre, near, degrees), polar(centre, far, degrees)
        canvas.line(*ends, theme.faded(tint, 1.5 - 1.3 * share))


def shimmer(canvas: Canvas, centre: Point, radius: float, degrees: float, share: float) -> None:
    """A shield lit from one side, with the light running round it."""
    if 0 < share < 1:
        canvas.glow(polar(centre, radius * 0.7, degrees), radius, SHIELD, 0.8 * (1 - share))
        for depth in range(3):
            spread = (35 + 110 * slowing(share)) * (1 - depth * 0.28)
            arc = arc_points(centre, radius - depth * 3, degrees - spread, degrees + spread)
            canvas.lines(arc, theme.faded(SHIELD, (1.1 - share) / (1 + depth * 0.6)), 2 - depth)


def rising(canvas: Canvas, start: Point, text: str, colour: Colour, share: float) -> None:
    """A number or a word that floats up and fades."""
    if 0 < share < 1:
        # In steps, so that the images of the text are used again.
        opacity = round((1 - ramp(share, 0.6, 1)) * 6) / 6
        style = _NUMBER if text.startswith("−") else theme.BOLD
        at = start[0], start[1] - 8 - 26 * slowing(share)
        pill = Box.around(at, canvas.measure(text, style) + 16, style.line)
        canvas.panel(pill, theme.faded(theme.SPACE, opacity * 0.85), radius=pill.h / 2)
        canvas.text(text, at, style, theme.faded(colour, opacity), "centre")


def _rays(seed: str, count: int) -> Iterator[tuple[float, float]]:
    for index, (turn, reach) in enumerate(scatter(seed, count)):
        yield (index + turn) * 360 / count, 0.55 + reach * 0.9
