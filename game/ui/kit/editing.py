"""The caret and the selection in a text, and what each key does to them."""

import re
import sys
from collections.abc import Hashable
from dataclasses import dataclass

import pygame

from game.ui.kit.lettering import printable

_WORD = re.compile(r"\w+")
_RUN = re.compile(r"\w+|\W+")
_OLDER_KEYS = {"ctrl+insert": "ctrl+c", "shift+insert": "ctrl+v", "shift+delete": "ctrl+x"}
_ERASERS = {"backspace": "left", "delete": "right"}


@dataclass
class Editing:
    """The text field that has the keyboard. Places are counted in characters."""

    key: Hashable
    caret: int
    anchor: int = 0
    """The other end of the selection. Nothing is selected when it is at the caret."""
    grip: int | None = None
    """Where a drag would begin its selection."""
    scrolled: float = 0
    """The width of text that is out of sight at the left."""
    digits: str | None = None
    """What has been typed for a number, which may not yet be one."""
    multiline: bool = False

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def move(self, place: int, selecting: bool = False) -> None:
        self.anchor, self.caret = self.anchor if selecting else place, place

    def select_all(self, text: str) -> None:
        self.anchor, self.caret = 0, len(text)

    def select_word(self, text: str, place: int) -> None:
        for run in _RUN.finditer(text):
            if run.start() <= place:
                self.anchor, self.caret = run.span()

    def edited(self, text: str, key: str, typed: str, limit: int) -> str:
        """The text after a key or some typing."""
        self.anchor, self.caret = min(self.anchor, len(text)), min(self.caret, len(text))
        key = _OLDER_KEYS.get(key, key)
        selected, motion = text[self.selection], key.replace("shift+", "")
        held, plus, last = motion.rpartition("+")
        if key in ("ctrl+c", "ctrl+x") and selected:
            pygame.scrap.put_text(selected)
        elif key == "ctrl+v":
            typed = pygame.scrap.get_text().strip("\r\n")
        if typed or (selected and (key == "ctrl+x" or last in _ERASERS)):
            return self._replaced(text, self._cleaned(typed), limit)
        if last in _ERASERS:
            self.caret = self._places(text).get(held + plus + _ERASERS[last], self.caret)
            return self._replaced(text, "", limit)
        if key == "ctrl+a":
            self.select_all(text)
        elif selected and key in ("left", "right"):
            self.move(self.selection.start if key == "left" else self.selection.stop)
        elif key and motion in (places := self._places(text)):
            self.move(places[motion], selecting=motion != key)
        return text

    def _cleaned(self, typed: str) -> str:
        if not self.multiline:
            return printable(typed)
        breaks = typed.replace("\r\n", "\n").replace("\r", "\n")
        return "".join(char if char.isprintable() or char == "\n" else " " for char in breaks)

    def _replaced(self, text: str, new: str, limit: int) -> str:
        before, after = text[: self.selection.start], text[self.selection.stop :]
        before += new[: max(limit - len(before) - len(after), 0)]
        self.move(len(before))
        return before + after

    def _places(self, text: str) -> dict[str, int]:
        """Where each key takes the caret. On a Mac, Option goes by words and Cmd to the ends."""
        caret, end, words = self.caret, len(text), list(_WORD.finditer(text))
        back = max((word.start() for word in words if word.start() < caret), default=0)
        on = min((word.end() for word in words if word.end() > caret), default=end)
        on_mac = sys.platform == "darwin"
        return {
            "left": max(caret - 1, 0),
            "right": min(caret + 1, end),
            "home": 0,
            "end": end,
            "ctrl+home": 0,
            "ctrl+end": end,
            "alt+left": back,
            "alt+right": on,
            "ctrl+left": 0 if on_mac else back,
            "ctrl+right": end if on_mac else on,
        }
