"""Names for keys, which are the same on every layout and on every system."""

import string

import pygame

_CTRL = pygame.KMOD_CTRL | pygame.KMOD_GUI
"""A Mac's Cmd counts as Ctrl."""
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
_MODIFIERS = (("ctrl", _CTRL), ("alt", _ALT), ("shift", pygame.KMOD_SHIFT))
_MODIFIER_KEYS = ("shift", "ctrl", "alt", "meta", "super", "alt gr")
_SIGNS = frozenset(string.punctuation + string.digits)
_DIGIT_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
_US_PLACES = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A)) | {
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
_BEYOND_ASCII = range(0x80, 0x110000)
_TWINS = {
    pygame.K_RETURN: "enter",
    **{getattr(pygame, f"K_KP_{digit}"): digit for digit in string.digits},
}
_SYNONYMS = {"ctrl+shift+z": "ctrl+y"}


class Keyboard:
    """Reads presses. The text of a press arrives after it, as an event of its own."""

    def __init__(self) -> None:
        self._key = ""
        self._is_command = False

    def name(self, press: pygame.Event) -> str:
        """A name is like `a`, `enter` or `ctrl+z`. A modifier by itself has none."""
        # Windows reports AltGr as Ctrl and Alt together.
        self._is_command = bool(press.mod & _CTRL) and not press.mod & _ALT
        key = self._key = _unmodified(press)
        if key.endswith(_MODIFIER_KEYS):
            return ""
        sign: str = getattr(press, "unicode", "")
        reached_for = press.mod & pygame.KMOD_SHIFT or (press.mod & _ALT and sign != key)
        if sign in _SIGNS and reached_for and not self._is_command:
            self._key = sign  # As for the French Shift+; and the German AltGr+8: `.` and `[`
            return sign
        name = "".join(f"{word}+" for word, mask in _MODIFIERS if press.mod & mask) + key
        return _SYNONYMS.get(name, name)

    def text(self, typed: str, in_field: bool) -> str:
        """What a press typed. Outside a field it is notation, so the Russian `з2+4` is `p2+4`."""
        if self._is_command:  # X11 sends text for Ctrl and a letter that is not Latin.
            return ""
        stands_for_key = len(self._key) == 1 and typed.lower() not in (self._key, "+", "-")
        return self._key if stands_for_key and not in_field else typed

    def release(self) -> None:
        """Text that comes with no key down, as from an input method, belongs to no press."""
        self._key, self._is_command = "", False


def _unmodified(press: pygame.Event) -> str:
    """A digit, or a letter that English lacks, goes by its place on a US keyboard."""
    place = getattr(press, "scancode", 0)
    if place in _DIGIT_ROW:
        return _DIGIT_ROW[place]
    if press.key in _BEYOND_ASCII:
        return _US_PLACES.get(place, chr(press.key))
    return _TWINS.get(press.key) or pygame.key.name(press.key)
