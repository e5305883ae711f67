"""The window divided into a top bar, the table, a side panel and a bottom bar."""

from typing import NamedTuple

from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.scene import Keys

TOP_BAR = 50
HINT_BAR = 34


class Frame(NamedTuple):
    top: Box
    table: Box
    side: Box
    bottom: Box


def draw_frame(canvas: Canvas, bottom: float = HINT_BAR, side: float | None = None) -> Frame:
    """Paints the empty bars and panel, and returns where everything goes."""
    top, rest = canvas.box.cut_top(TOP_BAR)
    panel, rest = rest.cut_right(min(max(rest.w * 0.255, 344), 420) if side is None else side)
    bar, table = rest.cut_bottom(bottom)
    for part, edge in ((top, top.cut_bottom(1)), (bar, bar.cut_top(1))):
        canvas.fill(part, theme.PANEL)
        canvas.fill(edge[0], theme.BORDER)
    clear_side(canvas, panel)
    return Frame(top, table, panel, bar)


def clear_side(canvas: Canvas, panel: Box) -> None:
    canvas.fill(panel, theme.PANEL)
    canvas.fill(panel.cut_left(1)[0], theme.BORDER)


def divider(canvas: Canvas, panel: Box, y: float) -> None:
    """A line across a panel."""
    canvas.fill(Box(panel.x, y, panel.w, 1), theme.BORDER)


def hint_bar(canvas: Canvas, box: Box, hints: Keys) -> None:
    """As many hints as fit: each a key or gesture on a cap (or none, if empty) and its effect."""
    x, y = box.x + theme.PAD, box.centre[1]
    for index, (key, effect) in enumerate(hints):
        cap = figures.key_cap_width(canvas, key) + 6 if key else 0
        room = box.right - theme.PAD - x - cap
        if index and canvas.measure(effect, theme.SMALL) > room:
            return
        if key:
            figures.key_cap(canvas, (x, y), key)
        x = canvas.text(effect, (x + cap, y), theme.SMALL, theme.MUTED, width=room).right + 18
