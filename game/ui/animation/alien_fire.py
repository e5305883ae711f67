"""How the alien weapons, and the vapour shroud, look and sound (A2 to A7)."""

from collections.abc import Iterator

from game.geometry.plane import Point, between, distance, towards
from game.rules.weapons.plasma import BURST_RANGE
from game.ui.animation import sparks
from game.ui.animation.beat import Cue, Deed
from game.ui.animation.gunfire import ShotBeat, Tracers, degrees_to
from game.ui.animation.stage import Stage, ramp, slowing
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.theme import Colour
from game.ui.sound.sounds import Sound
from game.ui.table.plasma import PLASMA, VAPOUR, draw_shroud

_HOT_IRON: Colour = (255, 224, 170)
_PULSE: Colour = (255, 130, 220)
_DARTS, _PELLETS, _PULSES = 5, 30, 4


class KGunBeat(ShotBeat):
    """The rails charge, and a slug crosses at once. It leaves a trail, and comes out behind."""

    sound, fires = Sound.K_GUN, 0.2

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        canvas, aim = stage.canvas, self.aims(stage, 1)[0]
        muzzle = towards(muzzle, target, stage.radius(self.source) * 0.8)
        canvas.glow(muzzle, 14, _HOT_IRON, ramp(self.progress, 0.15, 0.42) * (self.progress < 0.5))
        sparks.burst(canvas, muzzle, 20, _HOT_IRON, ramp(self.progress, 0.42, 0.7), self.source)
        flown, faded = ramp(self.progress, 0.42, self.lands), ramp(self.progress, self.lands, 1)
        if not flown or faded == 1:
            return
        head, ahead = between(muzzle, aim, flown), degrees_to(muzzle, aim)
        sparks.ray(canvas, muzzle, head, theme.faded(_HOT_IRON, 1 - faded), 2.4 * (1 - faded))
        for share in (0.2, 0.4, 0.6, 0.8):
            ring = ramp(faded, share * 0.2, 0.6 + share * 0.4)
            sparks.pulse(canvas, between(muzzle, aim, share), 10, _HOT_IRON, ring)
        for x, y in sparks.scatter(self.unit, 8 * bool(self.event.amount and faded)):
            far, bearing = stage.radius(self.unit) * (1.5 + 2 * y) * slowing(faded), ahead + 36 * x
            spall = polar(aim, far * 0.7, bearing - 18), polar(aim, far, bearing - 18)
            canvas.line(*spall, theme.faded(sparks.FIRE, 1 - faded), 1.5)


class MkpBeat(ShotBeat):
    """A cluster of darts opens out, and closes again on the target."""

    seconds = 1.1
    lands = 0.6
    sound = Sound.MKP

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        aim, across = self.aims(stage, 1)[0], degrees_to(muzzle, target) + 90

        def place(dart: int, share: float) -> Point:
            spread = (dart - _DARTS // 2) * 40 * share * (1 - share)
            return polar(between(muzzle, aim, share), spread, across)

        for dart in range(_DARTS):
            share = ramp(self.progress, 0.1 + dart % 2 * 0.05, self.lands) ** 1.5
            if 0 < share < 1:
                head = place(dart, share)
                sparks.ray(stage.canvas, place(dart, max(share - 0.12, 0)), head, _HOT_IRON, 1.5)
                stage.canvas.glow(head, 7, sparks.EMBER, 0.9)


class ScatterBeat(Tracers):
    """One blast throws a cone of shot."""

    sound, fires = Sound.SCATTERGUN, 0.25

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        share = ramp(self.progress, self.fires, 0.9)
        if not 0 < share < 1:
            return
        ahead, gap = degrees_to(muzzle, target), max(distance(muzzle, target), 40)
        stage.canvas.glow(polar(muzzle, 12, ahead), 26, _HOT_IRON, 1 - ramp(share, 0, 0.4))
        for x, y in sparks.scatter(self.source, _PELLETS):
            far, bearing = gap * (0.7 + 0.7 * y) * slowing(share), ahead + (x - 0.5) * 36
            streak = (
                polar(muzzle, far * (0.85 + 0.12 * share), bearing),
                polar(muzzle, far, bearing),
            )
            stage.canvas.line(*streak, theme.faded(_HOT_IRON, 1.4 - 1.3 * share), 1.5)


class PulserBeat(ShotBeat):
    """Each die sends a string of soft beads of light."""

    seconds = 1.05
    lands = 0.6
    sound, fires = Sound.PULSER, 0.15
    screened = True

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        muzzle = towards(muzzle, target, stage.radius(self.source) * 0.6)
        for stream, aim in enumerate(self.aims(stage, 6)):
            for bead in range(_PULSES):
                fired = self.fires + bead * 0.09 + stream * 0.015
                if 0 < (share := ramp(self.progress, fired, fired + 0.36)) < 1:
                    at = between(muzzle, aim, share)
                    stage.canvas.glow(at, 11, _PULSE, 0.9)
                    stage.canvas.disc(at, 2, theme.WHITE)


class BurstBeat(Deed):
    """A bolt swells into a ball of fire, as wide as its reach."""

    seconds = 0.9
    lands = 0.3
    afterglow = 0.9

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.PLASMA, 0, self.unit)

    def subjects(self) -> list[Point]:
        x, y = self.after.units[self.unit].at
        return [(x - BURST_RANGE, y - BURST_RANGE), (x + BURST_RANGE, y + BURST_RANGE)]

    def draw(self, stage: Stage) -> None:
        at, centre = self.after.units[self.unit].at, stage.centre(self.unit)
        spread = slowing(ramp(self.progress, self.lands, 1))
        heat = 1 - ramp(self.age, self.seconds * 0.6, self.seconds + self.afterglow)
        glare = ramp(self.progress, 0, self.lands) * heat
        reach = BURST_RANGE * stage.camera.zoom
        stage.canvas.glow(centre, min(20 + reach * spread, 200), PLASMA, glare)
        stage.canvas.glow(centre, 26, theme.WHITE, glare * (1 - spread))
        if spread and heat:
            rim = theme.mix(theme.SPACE, PLASMA, heat)
            stage.sight_ring(at, BURST_RANGE * spread, rim, fill=0.22 * heat)
        sparks.burst(stage.canvas, centre, min(reach * 0.6, 120), PLASMA, 1 - heat, self.unit)


class ScorchBeat(ShotBeat):
    """The fire of a bolt that has burst clings to one of its victims."""

    seconds = 0.8
    verb = "engulfs"
    sound = Sound.HAIL
    screened = True

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        radius = stage.radius(self.unit)
        heat = ramp(self.progress, 0, 0.3) - ramp(self.progress, 0.6, 1)
        for x, y in sparks.scatter(self.unit, 6):
            at = polar(target, radius * y, 360 * x + 120 * self.progress)
            stage.canvas.glow(at, min(radius, 60), PLASMA, 0.6 * heat)


class ShroudBeat(Deed):
    seconds = 0.6
    lands = 1

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.SHROUD, 0, self.unit)

    def draw(self, stage: Stage) -> None:
        centre, radius = stage.centre(self.unit), stage.radius(self.unit)
        draw_shroud(stage.canvas, centre, radius * slowing(self.progress), self.progress)
        sparks.pulse(stage.canvas, centre, radius * 2, VAPOUR, self.progress)
