"""How each sound is made. They keep to low and middle pitches, and the notes to one key."""

from collections.abc import Callable

from game.ui.sound.sounds import Sound
from game.ui.sound.waves import Wave, bell, mixed, noise, scaled, struck, swelling, tone

_METAL = (2.32, 3.87, 5.1)
_D3, _A3, _D4, _F4, _F_SHARP4, _A4, _D5 = 146.8, 220, 293.7, 349.2, 370, 440, 587.3


def synthesised(sound: Sound) -> tuple[Wave, float]:
    """A sound with a peak of 1, and the share of that at which it is played at full volume."""
    level, recipe = _RECIPES[sound]
    return scaled(recipe(), 1), level


def _knock(pitch: float) -> Wave:
    return struck(tone(0.04, pitch, pitch * 0.8) + noise(0.04, pitch, pitch * 2) * 0.6, 0.001)


def _zap(seconds: float, pitch: float) -> Wave:
    return struck(tone(seconds, pitch, pitch / 3, 1.2) + noise(seconds, 400, 1800) * 0.5)


def _boom(seconds: float, pitch: float) -> Wave:
    """The crack on top lets small speakers, which have no bass, play it too."""
    body = struck(tone(seconds, pitch, pitch / 3) * 0.6 + noise(seconds, 60, pitch * 4))
    return mixed((0, body), (0, struck(noise(seconds / 3, 300, 1600)) * 0.7))


def _notes(gap: float, ring: float, *pitches: float) -> Wave:
    return mixed(*((index * gap, bell(ring, pitch)) for index, pitch in enumerate(pitches)))


def _dice() -> Wave:
    bounces = (0, 1100), (0.07, 1500), (0.125, 950), (0.19, 1350), (0.23, 1150), (0.26, 1450)
    return mixed(*((start, _knock(pitch) * (1 - 2.5 * start)) for start, pitch in bounces))


def _beam() -> Wave:
    return struck(tone(0.55, 760, 260, 1.5) + tone(0.55, 768, 264) * 0.6, 0.015)


def _graser(pitch: float) -> Wave:
    """A whine as it charges, and then a throbbing hum."""
    hum = struck(tone(0.6, pitch, pitch * 0.9, 3) + tone(0.6, pitch + 14, pitch * 0.9 + 14), 0.02)
    return mixed((0, swelling(tone(0.42, pitch, pitch * 4)) * 0.4), (0.38, hum))


def _torpedo(pitch: float = 160, seconds: float = 0.62) -> Wave:
    flight = swelling(tone(seconds, pitch, pitch * 3, 2))
    return mixed((0, _boom(0.2, pitch * 1.25) * 0.7), (0, flight * 0.5))


def _missiles() -> Wave:
    return swelling(noise(0.65, 500, 1700) + tone(0.65, 330, 700) * 0.12)


def _volley() -> Wave:
    shots = (0, 820), (0.09, 640), (0.15, 900), (0.27, 700), (0.34, 780)
    return mixed(*((start, _zap(0.13, pitch)) for start, pitch in shots))


def _k_gun() -> Wave:
    """The rails whine, and then the slug cracks away."""
    crack = mixed((0, _boom(0.3, 240)), (0, bell(0.35, 410, _METAL) * 0.5))
    return mixed((0, swelling(tone(0.24, 300, 1100)) * 0.25), (0.2, crack))


def _darts() -> Wave:
    shots = (0, 1000), (0.03, 1200), (0.06, 900), (0.1, 1100), (0.13, 800)
    return mixed((0, _boom(0.15, 220)), *((at, _zap(0.4, pitch) * 0.3) for at, pitch in shots))


def _scattergun() -> Wave:
    return mixed((0, _boom(0.22, 260)), (0.02, struck(noise(0.5, 600, 1800) * noise(0.5, 30, 90))))


def _pulses() -> Wave:
    return mixed(*((n * 0.095, swelling(tone(0.11, _D5 - 45 * n, _A4 - 45 * n))) for n in range(4)))


def _plasma() -> Wave:
    roar = struck(noise(1.2, 90, 700) + tone(1.2, 190, 70, 3) * 0.5, 0.05)
    return mixed((0, swelling(tone(0.32, 140, 520, 1)) * 0.35), (0.25, roar))


def _explosion() -> Wave:
    return mixed((0, _boom(1.7, 110)), (0.13, _boom(0.8, 170) * 0.5), (0.3, _boom(0.9, 90) * 0.4))


def _arrival() -> Wave:
    return mixed(
        (0, swelling(tone(0.5, 660, 140, 1) + noise(0.5, 300, 1400))), (0.3, _boom(0.5, 120))
    )


def _scrape() -> Wave:
    return swelling(noise(0.6, 200, 1300) * noise(0.6, 8, 45) + tone(0.6, 310, 240, 4) * 0.15)


def _hail() -> Wave:
    pings = (0.08, 700), (0.15, 1050), (0.27, 620), (0.31, 900), (0.42, 780)
    patter = ((start, bell(0.1, pitch, _METAL) * 0.6) for start, pitch in pings)
    return mixed((0, swelling(noise(0.6, 500, 1600)) * 0.6), *patter)


def _crash() -> Wave:
    return mixed((0, _boom(1, 95)), (0.02, bell(0.7, 131, _METAL) * 0.5), (0.08, _scrape() * 0.6))


def _clamp() -> Wave:
    return mixed((0, _boom(0.2, 180)), (0, bell(0.5, 196, _METAL)), (0.13, bell(0.7, _D3, _METAL)))


def _capture() -> Wave:
    chord = swelling(tone(1.5, _D3) + tone(1.5, _A3)) * 0.12
    return mixed((0, _notes(0.12, 1.4, _D4, _F_SHARP4, _A4, _D5)), (0, chord))


_RECIPES: dict[Sound, tuple[float, Callable[[], Wave]]] = {
    Sound.CLICK: (0.07, lambda: struck(tone(0.035, 900, 620), 0.001)),
    Sound.DICE: (0.09, _dice),
    Sound.TURN: (0.08, lambda: _notes(0.1, 0.6, _A3, _D4)),
    Sound.ENGINES: (0.11, lambda: swelling(noise(1.2, 70, 320) + tone(1.2, 82, 110, 2) * 0.2)),
    Sound.LAUNCH: (0.11, lambda: struck(noise(0.4, 300, 1200) + tone(0.4, 180, 420) * 0.3, 0.05)),
    Sound.ARRIVAL: (0.2, _arrival),
    Sound.SCRAPE: (0.2, _scrape),
    Sound.HAIL: (0.14, _hail),
    Sound.CRASH: (0.42, _crash),
    Sound.PING: (0.1, lambda: bell(0.5, _D5)),
    Sound.BEAM: (0.18, _beam),
    Sound.NEEDLE: (0.12, lambda: struck(tone(0.45, 1320, 880, 0.5), 0.015)),
    Sound.GRASER: (0.18, lambda: _graser(_A3)),
    Sound.HEAVY_GRASER: (0.24, lambda: _graser(_D3)),
    Sound.TORPEDO: (0.2, _torpedo),
    Sound.LONG_TORPEDO: (0.18, lambda: _torpedo(260, 0.7)),
    Sound.SHORT_TORPEDO: (0.22, lambda: _torpedo(110, 0.35)),
    Sound.MISSILE: (0.2, lambda: swelling(noise(0.7, 150, 800) + tone(0.7, 140, 330, 2) * 0.3)),
    Sound.MISSILES: (0.17, _missiles),
    Sound.POINT_DEFENCE: (0.14, lambda: mixed(*((n * 0.075, _zap(0.07, 520)) for n in range(5)))),
    Sound.K_GUN: (0.26, _k_gun),
    Sound.MKP: (0.2, _darts),
    Sound.SCATTERGUN: (0.24, _scattergun),
    Sound.PULSER: (0.12, _pulses),
    Sound.PLASMA: (0.34, _plasma),
    Sound.SHROUD: (0.09, lambda: swelling(noise(0.7, 700, 1500) + tone(0.7, _A3, _D3) * 0.2)),
    Sound.HIT: (0.3, lambda: _boom(0.5, 160)),
    Sound.SHIELD: (0.12, lambda: struck(tone(0.55, _A4, _D5) + tone(0.55, _A4 + 9, _D5 + 9), 0.03)),
    Sound.SHORT_CIRCUIT: (0.13, lambda: struck(tone(0.35, 240, 110, 5) * noise(0.35, 5, 60))),
    Sound.REPAIR: (0.12, lambda: _notes(0.09, 0.45, _A4, _D5)),
    Sound.EXPLOSION: (0.45, _explosion),
    Sound.GRAPPLE: (0.15, lambda: struck(tone(0.6, 260, 620, 1) + noise(0.6, 600, 1800), 0.02)),
    Sound.CLAMP: (0.3, _clamp),
    Sound.BREACH: (0.36, lambda: mixed((0, _boom(0.8, 130)), (0.03, bell(0.6, 233, _METAL) * 0.3))),
    Sound.VOLLEY: (0.13, _volley),
    Sound.FALL: (0.2, lambda: mixed((0, _boom(0.16, 220)), (0.12, _boom(0.2, 150) * 0.7))),
    Sound.CAPTURE: (0.28, _capture),
    Sound.REPULSE: (0.24, lambda: _notes(0.16, 1.1, _A4, _F4, _D4)),
    Sound.ENDING: (0.22, lambda: _notes(0.05, 2, _D3, _A3, _D4, _A4)),
}
"""Each sound's peak at full volume, where 1 is the most that can be played, and its making."""
