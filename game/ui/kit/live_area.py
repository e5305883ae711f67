"""The part of a screen that follows the pointer at full speed, while the panels round it wait."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.kit.layout import Box

PANEL_SECONDS = 1 / 15
"""The panels round a live area are never older than this."""
_GESTURES = (pygame.MOUSEMOTION, pygame.MOUSEWHEEL)


@dataclass
class LiveArea:
    """What the last whole frame drew in a box, and how to draw it again over the same pixels."""

    box: Box
    draw: Callable[[], object]
    surface: pygame.Surface
    until: float
    """The next whole frame is due at this time."""
    regions: slice
    """These of the frame's regions are the area's own."""
    texts: slice
    """These of the frame's texts are the area's own."""

    def is_enough(self, event: pygame.Event, surface: pygame.Surface, now: float) -> bool:
        """Presses and keys can change anything, so only a gesture is left to the area alone."""
        return event.type in _GESTURES and surface is self.surface and now < self.until
