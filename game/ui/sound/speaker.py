"""Plays sounds on the sound device, if there is one."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

import pygame

from game.ui.sound.sounds import RATE, Sound
lazy from game.ui.sound.recipes import synthesised
lazy from game.ui.sound.waves import Wave

_CHANNELS = 16
_FULL_SCALE = 32_767
_CEILING = 0.9
"""The peaks of all that is playing never add up to more than this, so nothing can clip."""
_SOONEST_REPEAT = 0.07
"""A sound that comes again within so many seconds on the same side would only be louder."""
_WIDTH = 0.8
"""How far towards one ear a sound at the edge of the view is."""


class Speaker:
    """It touches no device until it is first asked for a sound, so starting up costs nothing."""

    def __init__(self) -> None:
        self.making: Thread | None = None
        """Synthesises the sounds once the device is open. Any asked for meanwhile are dropped."""
        self._tried = False
        self._made: dict[Sound, tuple[Wave, float]] = {}
        self._peaks: dict[int, float] = {}
        """The peak of the sound that each channel was last given."""
        self._last_played: dict[tuple[Sound, bool], float] = {}

    def play(self, sound: Sound, across: float, volume: float, now: float) -> None:
        """Plays a sound that comes from somewhere between the left at 0 and the right at 1."""
        if not self._tried:
            self._open()
        likeness = sound, across < 0.5
        too_soon = now - self._last_played.get(likeness, -math.inf) < _SOONEST_REPEAT
        if too_soon or sound not in self._made:
            return
        wave, level = self._made[sound]
        self._peaks = {n: p for n, p in self._peaks.items() if pygame.mixer.Channel(n).get_busy()}
        peak = min(level * volume, _CEILING - sum(self._peaks.values()))
        free = next((n for n in range(_CHANNELS) if n not in self._peaks), None)
        if free is None or peak < level * volume / 4:
            return
        self._peaks[free], self._last_played[likeness] = peak, now
        # The ears share the sound's power, so that it is as loud in the middle as at a side.
        angle = (1 + _WIDTH * (2 * min(max(across, 0), 1) - 1)) * math.pi / 4
        # The volume goes into the samples, since a channel's own can only be set once it plays.
        ears = wave[:, None] * (peak * math.cos(angle), peak * math.sin(angle)) * _FULL_SCALE
        pygame.mixer.Channel(free).play(pygame.mixer.Sound(buffer=ears.astype("int16").tobytes()))

    def close(self) -> None:
        if self.making:
            self.making.join()
            self._made.clear()
            pygame.mixer.quit()

    def _open(self) -> None:
        self._tried = True
        try:
            with _without_complaints():
                pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        self.making = Thread(target=self._make, name="sounds")
        self.making.start()

    def _make(self) -> None:
        for sound in Sound:
            self._made[sound] = synthesised(sound)


@contextmanager
def _without_complaints() -> Iterator[None]:
    """Linux's sound library writes straight to the terminal when it finds no device."""
    if sys.platform != "linux":
        yield
        return
    with open(os.devnull, "wb") as nowhere, open(os.dup(2), "wb") as terminal:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(terminal.fileno(), 2)
