"""The parts of a screen that follow the pointer, while the rest waits until it stops."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.kit.layout import Box

PANEL_SECONDS = 1 / 15
"""A panel that follows the pointer is drawn this often, and the whole screen after such a rest."""


class LiveArea(NamedTuple):
    """What was drawn in a box, and how to draw it again over the same pixels."""

    box: Box
    draw: Callable[[], object]
    due: float
    """It is out of date from this time."""
    regions: slice
    """These of the frame's regions are the area's own."""
    texts: slice
    """These of the frame's texts are the area's own."""
