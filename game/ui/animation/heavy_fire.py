"""The looks of grasers, of long and short torpedoes, and of the single missile."""

import math

from game.geometry.plane import Point, between, distance, towards
from game.ui.animation import sparks
from game.ui.animation.gunfire import Blast, ShotBeat, TorpedoBeat, degrees_to
from game.ui.animation.stage import Stage, ramp
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.theme import Colour
from game.ui.sound.sounds import Sound

_GAMMA: Colour = (186, 255, 96)
_COIL = 34
"""The length on screen of one turn of the coil round a graser's ray."""


class GraserBeat(ShotBeat):
    """Rings close in on the muzzle, and then one ray holds on the target inside a coil."""

    seconds = 1.15
    sound, fires = Sound.GRASER, 0.1
    screened = True
    width = 2.4

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        canvas, aim = stage.canvas, self.aims(stage, 1)[0]
        muzzle = towards(muzzle, target, stage.radius(self.source) * 0.6)
        for start in (0.05, 0.15, 0.25):
            sparks.pulse(canvas, muzzle, 26, _GAMMA, 1 - ramp(self.progress, start, start + 0.2))
        power = ramp(self.progress, 0.42, 0.5) - ramp(self.progress, 0.75, 1)
        canvas.glow(muzzle, 8 * self.width, _GAMMA, max(power, ramp(self.progress, 0.1, 0.9) / 2))
        if power <= 0:
            return
        steps = min(int(distance(muzzle, aim) * 8 / _COIL), 160) + 2
        across = degrees_to(muzzle, aim) + 90
        for phase in (self.progress * 30, self.progress * 30 + math.pi):
            coil = [
                polar(between(muzzle, aim, n / steps), swing * self.width * power * 2, across)
                for n in range(steps + 1)
                for swing in [math.sin(n * math.tau / 8 - phase)]
            ]
            canvas.lines(coil, theme.faded(_GAMMA, 0.6 * power))
        sparks.ray(canvas, muzzle, aim, _GAMMA, self.width * power)


class HeavyGraserBeat(GraserBeat):
    sound = Sound.HEAVY_GRASER
    width = 5


class LongTorpedoBeat(TorpedoBeat):
    sound = Sound.LONG_TORPEDO
    light, size, tail = sparks.SHIELD, 14, 14


class ShortTorpedoBeat(TorpedoBeat):
    sound = Sound.SHORT_TORPEDO
    light, size, tail = theme.WARN, 25, 3


class MissileBeat(Blast):
    sound = Sound.MISSILE
    length = 32

    @property
    def missiles(self) -> int:
        return 1

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        super().draw_fire(stage, muzzle, target)
        shock = ramp(self.progress, self.lands, 1)
        sparks.pulse(stage.canvas, target, stage.radius(self.unit) + 50, sparks.FIRE, shock)
