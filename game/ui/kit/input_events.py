"""Which of the system's events deserve a frame."""

from collections.abc import Iterable

import pygame

_ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
_REPEATING = (*_ARROWS, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE)
_BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT)
COMMANDS = (*_BUTTONS, *TYPING)
_GESTURES = (pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.KEYUP, pygame.WINDOWLEAVE)


class InputFilter:
    def __init__(self) -> None:
        self._held_keys: set[int] = set()

    def passes(self, event: pygame.Event) -> bool:
        """A held key would answer one question after another, and run through a hand-over."""
        if event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key not in _REPEATING:
            if event.key in self._held_keys:
                return False
            self._held_keys.add(event.key)
        return event.type in COMMANDS + _GESTURES


def merged_events(events: Iterable[pygame.Event]) -> list[pygame.Event]:
    """The events, with each run of pointer moves or wheel turns made into one."""
    merged: list[pygame.Event] = []
    for event in events:
        if event.type in _BUTTONS and event.button > pygame.BUTTON_RIGHT:
            continue  # The wheel also arrives as buttons 4 and 5
        repeats = merged and merged[-1].type == event.type
        if repeats and event.type == pygame.MOUSEMOTION:
            merged[-1] = event
        elif repeats and event.type == pygame.MOUSEWHEEL:
            merged[-1].precise_y += event.precise_y
        else:
            merged.append(event)
    return merged
