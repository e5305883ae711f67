"""The parts that sounds are made of. Times are in seconds, and pitches in hertz."""

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.sounds import RATE

Wave = NDArray[np.float64]
"""Samples from about -1 to 1, at `RATE` a second. Shape (samples,)."""

_ATTACK = 0.004
"""Even the sharpest sound takes this long to start, so that it does not crackle."""


def tone(seconds: float, pitch: float, end: float = 0, wobble: float = 0) -> Wave:
    """A sine that slides to another pitch if given one, and is roughened by any wobble."""
    phase = np.cumsum(np.geomspace(pitch, end or pitch, _samples(seconds))) * 2 * np.pi / RATE
    return np.sin(phase + wobble * np.sin(phase * 0.5))


def noise(seconds: float, low: float, high: float) -> Wave:
    """Noise that falls away gently outside a band. It is the same every time."""
    count = _samples(seconds)
    white = np.random.default_rng(round(low + high)).standard_normal(count)
    pitches = np.fft.rfftfreq(count, 1 / RATE)
    band = pitches**2 / (pitches**2 + low**2) / (1 + (pitches / high) ** 4)
    return scaled(np.fft.irfft(np.fft.rfft(white) * band, count), 1)


def struck(wave: Wave, attack: float = _ATTACK) -> Wave:
    """Starts quickly and dies away to nothing."""
    share = np.linspace(0, 1, len(wave))
    rise = np.minimum(share * len(wave) / RATE / attack, 1)
    fall: Wave = np.exp(-4 * share) * (1 - share)
    return wave * rise * fall


def swelling(wave: Wave) -> Wave:
    """Rises from nothing and falls back."""
    arch: Wave = np.sin(np.linspace(0, np.pi, len(wave))) ** 2
    return wave * arch


def bell(seconds: float, pitch: float, overtones: tuple[float, ...] = (2, 3)) -> Wave:
    """A struck note, whose overtones die first. Overtones that are not whole sound like metal."""
    partials = enumerate((1, *overtones), 1)
    return mixed(*((0, struck(tone(seconds / n, pitch * ratio)) / n**1.5) for n, ratio in partials))


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Waves added together, each from its own starting time."""
    whole = np.zeros(max(_samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[_samples(start) :][: len(wave)] += wave
    return whole


def scaled(wave: Wave, peak: float) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def _samples(seconds: float) -> int:
    return round(seconds * RATE)
