"""Each press is given as SDL reports it: the key's code, its place, the modifiers and its text."""

# ruff: noqa: RUF001 (Cyrillic letters are meant)

import pygame
import pytest

from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box
from tests.support.scenery import Drawn
from tests.support.window import Window

CTRL, SHIFT, ALT_GR = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_RALT
PRESSES = {
    "Russian P": (("з", 19, 0, "з"), "p", "p"),
    "Russian Shift+P": (("з", 19, SHIFT, "З"), "shift+p", "p"),
    "Russian Ctrl+Z": (("я", 29, CTRL, "я"), "ctrl+z", ""),
    "Russian [": (("х", 47, 0, "х"), "[", "["),
    "Russian full stop": ((".", 56, 0, "."), ".", "."),
    "German Ctrl+Z": (("z", 28, CTRL), "ctrl+z", ""),
    "German [": (("8", 37, ALT_GR, "["), "[", "["),
    "German ] on Windows": (("9", 38, CTRL | ALT_GR, "]"), "]", "]"),
    "German [ on a Mac": (("5", 34, pygame.KMOD_LALT, "["), "[", "["),
    "French A": (("a", 20, 0, "a"), "a", "a"),
    "French full stop": ((";", 54, SHIFT, "."), ".", "."),
    "French comma": ((",", 16, 0, ","), ",", ","),
    "French 2": (("2", 31, SHIFT, "2"), "2", "2"),
    "French 4 without Shift": (("4", 33, 0, "'"), "4", "4"),
    "French minus, under the 6": (("6", 35, 0, "-"), "6", "-"),
    "Czech 2": (("ě", 31, 0, "ě"), "2", "2"),
    "US plus": (("=", 46, SHIFT, "+"), "+", "+"),
    "keypad 1": ((pygame.K_KP_1, 89, pygame.KMOD_NUM, "1"), "1", "1"),
    "keypad Enter": ((pygame.K_KP_ENTER, 88), "enter", ""),
    "Cmd+Shift+Z": (("z", 29, pygame.KMOD_LGUI | SHIFT), "ctrl+y", ""),
    "AltGr alone": ((pygame.K_MODE, 257, pygame.KMOD_MODE), "", ""),
}


@pytest.mark.parametrize(("press", "key", "typed"), PRESSES.values(), ids=PRESSES)
def test_a_key_means_the_same_on_every_layout(press, key, typed):
    seen = []
    with Window(Drawn(lambda ui: seen.append((ui.pressed_key, ui.typed)))) as window:
        window.strike(*press)
    assert ["".join(each) for each in zip(*seen, strict=True)] == [key, typed]


def test_a_field_takes_the_letters_of_the_layout_but_not_those_of_a_shortcut():
    texts = ["Old"]

    def form(ui):
        texts.append(text_field(ui, Box(0, 0, 200, 30), "Name", texts[-1], focus=True))

    with Window(Drawn(form)) as window:
        window.press("end")
        window.strike("ф", 4, CTRL, "ф")  # Ctrl+A
        window.strike("з", 19, SHIFT, "З")
        window.strike("a", 4, CTRL | ALT_GR, "ą")
        window.strike("2", 31, 0, "é")
    assert texts[-1] == "Зąé"
