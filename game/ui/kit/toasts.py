"""Brief messages that float over any scene, and need no answer."""

from dataclasses import dataclass

from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui

_MOST = 3
_MAX_LINES = 5


@dataclass
class _Toast:
    text: str
    error: bool
    until: float | None = None


class Toasts:
    def __init__(self) -> None:
        self._shown: list[_Toast] = []

    def add(self, text: str, error: bool) -> None:
        others = [toast for toast in self._shown if toast.text != text]
        self._shown = [*others, _Toast(text, error)][-_MOST:]

    def frame(self, ui: Ui) -> None:
        self._shown = [t for t in self._shown if t.until is None or t.until > ui.now]
        y = 64.0
        for toast in self._shown:
            ui.spoil_live_area()
            if toast.until is None:
                toast.until = ui.now + min(12, (5 if toast.error else 2.5) + len(toast.text) / 40)
            ui.wake_in(toast.until - ui.now)
            width = min(ui.measure(toast.text) + 1, 560)
            height = len(ui.wrap(toast.text, width, max_lines=_MAX_LINES)) * theme.BODY.line
            box = Box(ui.box.centre[0] - width / 2 - 24, y, width + 48, height + 20)
            colour = theme.BAD if toast.error else theme.GOOD
            figures.card(ui, box, theme.mix(theme.PANEL, colour, 0.6))
            ui.disc((box.x + 17, box.y + 20), 4, colour)
            words = Column(Box(box.x + 32, box.y + 10, width, height))
            ui.paragraph(toast.text, words, max_lines=_MAX_LINES)
            y = box.bottom + 8
