"""Something that the player has asked for, such as a large file, that outlasts its frame."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.kit import figures, theme
from game.ui.kit.ui import Ui

UNREMARKED = 0.3
"""A wait of fewer seconds than this shows no notice, which would only flash."""


@dataclass
class LongWait:
    sequel: Callable[[], Callable[[], object] | None]
    """Gives what to do next, or None until the work is over."""
    since: float
    failure: str
    """The title for any error."""

    def draw(self, ui: Ui) -> None:
        if ui.now > self.since + UNREMARKED:
            figures.badge(ui, ui.box.centre, "One moment… · Esc gives up", theme.ACCENT)
