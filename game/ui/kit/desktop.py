"""The window that the desktop gives us, and the scale that suits its size."""

import os

import pygame

Size = tuple[int, int]

SMALLEST: Size = (1280, 720)
"""The room that every screen can count on. A smaller window shows the same, scaled down."""
_SMALLEST_WINDOW: Size = (896, 504)
_DESKTOP_BAR = 64
"""A task bar or a title bar may take this many pixels, at 125%."""
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Or Windows stretches the window as a bitmap.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):  # noqa: N818
    """There is no screen to open a window on."""


def open_window(size: Size | None) -> pygame.Window:
    """With no size, it takes one that suits the desktop. Raises `NoDisplay`."""
    for hint, value in _SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open a window on ({error})") from error
    if not can_be_seen() and os.environ.get("SDL_VIDEODRIVER") != pygame.display.get_driver():
        pygame.display.quit()
        raise NoDisplay("there is no display to open a window on")
    desktop = pygame.display.get_desktop_sizes()[0]
    opening, cramped = (size, False) if size else opening_size(desktop)
    window = pygame.Window(
        "Prize Crew", opening, resizable=True, maximized=cramped, allow_high_dpi=True
    )
    window.minimum_size = _SMALLEST_WINDOW
    pygame.key.set_repeat(350, 45)
    return window


def can_be_seen() -> bool:
    return pygame.display.get_driver() not in _UNSEEN_DRIVERS


def ui_scale(size: Size, preference: float = 1) -> float:
    """Gives the pixels to a logical unit. Larger windows get both larger type and more room."""
    largest = min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])
    return min(max(1, round(largest / 1.2 * 8) / 8) * preference, largest)


def opening_size(desktop: Size) -> tuple[Size, bool]:
    """A size that clears the desktop's bars when centred, and whether it had to be cut down.

    Such a window opens maximised, since only the system knows just how much room there is.
    """
    width, height = desktop
    wanted = max(SMALLEST[0], width * 5 // 6), max(SMALLEST[1], height * 5 // 6)
    size = min(wanted[0], width), min(wanted[1], height - 2 * _DESKTOP_BAR)
    return size, size != wanted
