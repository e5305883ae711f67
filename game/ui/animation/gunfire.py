"""Fire of every kind, and what it is seen to do where it lands."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.geometry.plane import Point, advance, between, distance, towards
from game.model.events import Cause, Kind
from game.model.units import Group, Mine, Salvo, Ship
from game.rules.damage.hull import boxes_left
from game.rules.phrases import counted
from game.ui.animation import sparks
from game.ui.animation.beat import Cue, Deed
from game.ui.animation.stage import Stage, eased, ramp
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.theme import Colour
from game.ui.sound.sounds import Sound
from game.ui.table.art import Model, draw_model
from game.ui.table.pieces import Pose, course_along

_ON_TOP = 1
"""Units within so many inches of each other are as good as at one spot."""
_AGAINST_PDS: dict[Cause | None, str] = {
    Cause.SUPPRESSION: "to cancel",
    Cause.SHOOTING_TO_KILL: "PDS out",
}


def degrees_to(start: Point, end: Point) -> float:
    """Gives the bearing between points on screen, as `polar` takes it."""
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


class ShotBeat(Deed):
    seconds = 0.95
    lands = 0.5
    afterglow = 0.6
    verb = "fires at"
    sound: Sound
    screened = False
    """Whether screens are seen to flare, whatever the event's cause."""
    fires = 0.05
    """The share of its time after which the weapon is heard."""

    def prelude(self) -> str:
        return f"{self.name_of(self.source)} {self.verb} {self.name_of(self.unit)}"

    def cues(self) -> Iterator[Cue]:
        yield from super().cues()
        yield Cue(self.sound, self.fires, self.source)
        if self._struck:
            yield Cue(Sound.HIT, self.lands, self.unit)
        elif self._shielded:
            yield Cue(Sound.SHIELD, self.lands, self.unit)

    def draw(self, stage: Stage) -> None:
        if self.age < self.seconds:
            self.draw_fire(stage, stage.centre(self.source), stage.centre(self.unit))
        self._draw_impact(stage)

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        """What passes between the two."""

    def aims(self, stage: Stage, most: int) -> list[Point]:
        """Where each of the first few dice sends its shot: into the target, or wide of it."""
        muzzle, target = stage.centre(self.source), stage.centre(self.unit)
        radius, ahead = stage.radius(self.unit), degrees_to(muzzle, target)
        hits = sorted(map(bool, self.event.roll.scores), reverse=True)[:most] or [True]
        aims = []
        for hit, (x, y) in zip(hits, sparks.scatter(self.event.text, len(hits)), strict=True):
            if hit and self.event.amount:
                aims.append(polar(target, radius * 0.4 * y, x * 360))
            else:
                wide = polar(target, radius * (1 + y * 0.6), ahead + (90 if x < 0.5 else -90))
                aims.append(polar(wide, radius * (1.5 + y * 2), ahead))
        return aims

    @property
    def _lost(self) -> int:
        return boxes_left(self.before.units[self.unit]) - boxes_left(self.after.units[self.unit])

    @property
    def _shielded(self) -> bool:
        before, after = self.before.units[self.unit], self.after.units[self.unit]
        return (
            isinstance(before, Ship)
            and isinstance(after, Ship)
            and after.distortions > before.distortions
        )

    @property
    def _struck(self) -> bool:
        return bool(self._lost or (self.event.amount and not self._shielded))

    def _draw_impact(self, stage: Stage) -> None:
        canvas, amount, target = stage.canvas, self.event.amount, self.before.units[self.unit]
        centre, radius = stage.centre(self.unit), stage.radius(self.unit)
        flash = ramp(self.since_landing, 0, 0.5)
        screened = isinstance(target, Ship) and (target.design.screens or target.shrouded)
        weakened = self.screened or self.event.cause is Cause.SCREENED_FIRE
        if self._shielded or (screened and weakened):
            side = degrees_to(centre, stage.centre(self.source))
            sparks.shimmer(canvas, centre, radius + 7, side, flash)
        if self._struck:
            size = radius * 0.8 + 4 * min(amount, 8)
            sparks.burst(canvas, centre, size, sparks.FIRE, flash, self.event.text)
        share = self.fading
        above = centre[0], centre[1] - radius - 4
        sparks.rising(canvas, above, *self._verdict(), share)

    def _verdict(self) -> tuple[str, Colour]:
        amount = self.event.amount
        if lost := self._lost:
            return f"−{lost}", theme.BAD
        if self._shielded:
            return "shielded", sparks.SHIELD
        if amount and self.event.cause in _AGAINST_PDS:
            return f"{amount} {_AGAINST_PDS[self.event.cause]}", theme.WARN
        if self.event.kind is Kind.DEFENCE and self.event.roll.total and not amount:
            return "cancelled", theme.WARN
        return (counted(amount, "hit"), theme.WARN) if amount else ("miss", theme.MUTED)


class BeamsBeat(ShotBeat):
    most, width = 5, 2.6
    sound, fires = Sound.BEAM, 0.38

    @property
    def light(self) -> Colour:
        return self.colour

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        muzzle = towards(muzzle, target, stage.radius(self.source) * 0.6)
        charge = ramp(self.progress, 0.1, 0.4) - ramp(self.progress, 0.6, 0.9)
        stage.canvas.glow(muzzle, 18, theme.mix(self.light, theme.WHITE, 0.4), charge)
        for index, aim in enumerate(self.aims(stage, self.most)):
            share = ramp(self.progress - index * 0.045, 0.4, 0.8)
            if 0 < share < 1:
                tail = between(muzzle, aim, ramp(share, 0.7, 1))
                head = between(muzzle, aim, ramp(share, 0, 0.22))
                sparks.ray(stage.canvas, tail, head, self.light, self.width * (1.2 - share))


class NeedleBeat(BeamsBeat):
    most, width = 4, 1.7
    sound = Sound.NEEDLE

    @property
    def light(self) -> Colour:
        return theme.SPECIAL


class TorpedoBeat(ShotBeat):
    seconds = 1.15
    lands = 0.62
    sound = Sound.TORPEDO
    light, size = theme.GOOD, 18
    tail = 7
    """The gap on screen between the glows that trail it."""

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        aim = self.aims(stage, 1)[0]
        share = ramp(self.progress, 0.1, self.lands) ** 1.6
        if 0 < share < 1:
            head = between(muzzle, aim, share)
            for step in range(7, -1, -1):
                at = towards(head, muzzle, step * self.tail)
                stage.canvas.glow(at, self.size * (1 - step / 9), self.light, 1 - step / 8)
            stage.canvas.disc(head, 3, theme.WHITE)


class Tracers(ShotBeat):
    seconds = 0.9
    lands = 0.55
    sound = Sound.POINT_DEFENCE
    _ROUNDS = 5

    def poses(self) -> dict[str, Pose]:
        """A salvo or a group that is on top of the ship swings wide, so that the fire shows."""
        gun, target = self.before.units[self.source], self.before.units[self.unit]
        if not isinstance(target, Salvo | Group) or distance(gun.at, target.at) > _ON_TOP:
            return {}
        course = int(sparks.scatter(self.unit, 1)[0][0] * 12)
        out = eased(ramp(self.progress, 0, 0.15) - ramp(self.progress, 0.8, 1))
        return {self.unit: Pose(advance(target.at, course, 2.5 * out), course + 6)}

    def muzzles(self, stage: Stage, centre: Point) -> list[Point]:
        return [centre]

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        light = theme.mix(self.colour, theme.WARN, 0.45)
        muzzles = self.muzzles(stage, muzzle)
        for stream, aim in enumerate(self.aims(stage, 6)):
            start = towards(muzzles[stream % len(muzzles)], aim, 6)
            for index, (x, y) in enumerate(sparks.scatter(str(stream), self._ROUNDS)):
                fired = 0.05 + index * 0.085 + stream * 0.02
                share = ramp(self.progress, fired, fired + 0.25)
                if 0 < share < 1:
                    head = between(start, polar(aim, 6 * y, 360 * x), share)
                    tail = towards(head, start, min(13, distance(start, aim) / 4))
                    stage.canvas.line(tail, head, light, 1.6)
                    stage.canvas.glow(head, 6, light, 0.7)
                    if share < 0.3:
                        stage.canvas.glow(start, 10, theme.WHITE, 0.7)


class Strafing(Tracers):
    """Fighters dart at their target, firing, and fall back."""

    verb = "attacks"
    sound = Sound.VOLLEY

    def poses(self) -> dict[str, Pose]:
        attacker, target = self.before.units[self.source], self.before.units[self.unit]
        if not isinstance(attacker, Group) or attacker.at == target.at:
            return {}
        at = between(attacker.at, target.at, 0.4 * math.sin(math.pi * self.progress))
        return {self.source: Pose(at, course_along(attacker.at, target.at))}

    def muzzles(self, stage: Stage, centre: Point) -> list[Point]:
        spread = stage.radius(self.source) * 0.5
        return [polar(centre, spread, degrees) for degrees in (0, 120, 240)]


class Blast(ShotBeat):
    """A mine goes off, or the missiles of a salvo curve in."""

    seconds = 1.15
    lands = 0.6
    verb = "attacks"
    sound = Sound.MISSILES
    length = 18
    """Each missile is this long on screen."""

    @property
    def missiles(self) -> int:
        return max(len(self.event.roll.faces) - 1, 0)

    def cues(self) -> Iterator[Cue]:
        if isinstance(self.before.units[self.source], Mine):
            yield Cue(Sound.DICE)
            yield Cue(Sound.HIT, self.lands - 0.15, self.source)
        else:
            yield from super().cues()

    def draw_fire(self, stage: Stage, muzzle: Point, target: Point) -> None:
        if isinstance(self.before.units[self.source], Mine):
            share = ramp(self.progress, self.lands - 0.15, 1)
            sparks.burst(stage.canvas, muzzle, 34, sparks.FIRE, share, self.source)
            sparks.pulse(stage.canvas, muzzle, distance(muzzle, target) + 30, sparks.FIRE, share)
            return
        count, ahead = self.missiles, degrees_to(muzzle, target)
        for index in range(count):
            share = eased(ramp(self.progress, 0.05 + index * 0.03, self.lands))
            fan = ahead + 180 + (index - count / 2 + 0.5) * 360 / (count + 1)
            reach = 50 + stage.radius(self.unit) * 2
            bends = polar(muzzle, reach, fan - 35), polar(target, reach, fan + 35)
            guide = [muzzle, *bends, target]
            trail = [_curve(guide, max(share - n * 0.04, 0)) for n in range(8)]
            if 0 < share < 1:
                stage.canvas.lines(trail, theme.faded(sparks.FIRE, 0.6))
                course = degrees_to(trail[1], trail[0]) / 30
                draw_model(
                    stage.canvas, Model("missile", 0, self.colour), trail[0], self.length, course
                )


def _curve(guide: list[Point], share: float) -> Point:
    """A point on a Bézier curve."""
    while len(guide) > 1:
        guide = [between(start, end, share) for start, end in pairwise(guide)]
    return guide[0]
