"""The card beside a path: its length, the sum, the roll and the chance, clear of what matters."""

from collections.abc import Sequence
from itertools import product

from game.geometry.plane import Point, distance
from game.rules.terrain.sight import rocks
from game.ui.approach.marks import hidden_by
from game.ui.kit import figures, theme
from game.ui.kit.canvas import polar
from game.ui.kit.figures import CalloutLine
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour
from game.ui.table.overlay import Overlay

_WIDEST = 290
_PLACES = tuple(product((44, 100, 170), (180, 0, 135, 225, 45, 315, 90, 270)))
"""How far from its anchor a card may stand, and on what bearing."""
_RESTLESSNESS = 1500
"""The area that it would rather cover than jump to another place."""


class Callout:
    """`place` it among the marks under the pieces, so that labels avoid it; `draw` it above."""

    def __init__(self) -> None:
        self._place = _PLACES[0]
        self._card: tuple[Point, Box, Sequence[CalloutLine], Colour] | None = None

    def place(
        self, under: Overlay, anchor: Point, lines: Sequence[CalloutLine], flown: Sequence[Point]
    ) -> None:
        """Clear of the `flown` points, on screen. Its edge takes the colour of the last line."""
        canvas, camera = under.canvas, under.camera
        point = camera.to_screen(anchor)
        if not camera.box.holds(point):
            return
        w = min(max(canvas.measure(text, style) for text, style, _ in lines) + 1, _WIDEST)
        h = sum(len(canvas.wrap(text, w, style)) * style.line for text, style, _ in lines)
        units = (unit for unit in under.table.units.values() if unit.active)
        taken = [*under.reserved, *(Box.around(camera.to_screen(u.at), 76, 84) for u in units)]
        for centre, radius in rocks(under.table):
            side = 1.7 * radius * camera.zoom
            taken.append(Box.around(camera.to_screen(centre), side, side))
        bounds = camera.box.inset(8)
        near = [box for box in taken if distance(box.centre, point) < 600]

        def box_at(place: tuple[int, int]) -> Box:
            return _beside(point, *place, w + 28, h + 18).kept_in(bounds)

        def least_cost(place: tuple[int, int]) -> float:
            return 8 * place[0] + _RESTLESSNESS * (place != self._place)

        def cost(place: tuple[int, int]) -> float:
            leader = Box.around(polar(point, 36, place[1]), 8, 8)
            hidden = hidden_by(box_at(place).inset(-6), near, flown)
            return least_cost(place) + hidden + 2 * hidden_by(leader, (), flown)

        best, lowest = self._place, cost(self._place)
        for place in _PLACES:
            if least_cost(place) < lowest and (price := cost(place)) < lowest:
                best, lowest = place, price
        self._place, box = best, box_at(best)
        self._card = point, box, lines, lines[-1][2]
        under.reserved.append(box)

    def draw(self, over: Overlay) -> None:
        if not self._card:
            return
        (point, box, lines, edge), self._card, canvas = self._card, None, over.canvas
        canvas.line(point, Box(*point, 0, 0).kept_in(box.inset(6)).centre, theme.MUTED)
        figures.card(canvas, box, theme.mix(theme.PANEL, edge, 0.55))
        column = Column(box.inset(14, 9))
        for text, style, colour in lines:
            canvas.paragraph(text, column, style, colour)


def _beside(point: Point, gap: float, bearing: float, w: float, h: float) -> Box:
    x, y = polar(point, gap, bearing)
    across, down = polar((0, 0), 1, bearing)
    return Box.around((x + round(across) * w / 2, y + round(down) * h / 2), w, h)
