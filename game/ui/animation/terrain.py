"""Ships and launches meeting terrain, and guns searching through dust (N2 to N5)."""

from collections.abc import Iterator
from functools import cached_property

from game.geometry.plane import Point, between
from game.match.crashes import is_crash
from game.model.scenario import Terrain
from game.rules.terrain.hazards import piece_met
from game.rules.terrain.kinds import terrain_name, terrain_rule
from game.ui.animation import sparks
from game.ui.animation.beat import Cue, Deed
from game.ui.animation.gunfire import degrees_to
from game.ui.animation.stage import Stage, ramp, slowing
from game.ui.kit import theme
from game.ui.kit.canvas import arc_points, polar
from game.ui.kit.theme import Colour
from game.ui.sound.sounds import Sound
from game.ui.table.terrain.pictures import INKS


class HazardBeat(Deed):
    """Chips fly where the terrain was met, and the unit shows what that cost it."""

    seconds = 0.95
    lands = 0.5
    afterglow = 0.6

    @cached_property
    def piece(self) -> Terrain | None:
        return piece_met(self.before, self.event)

    @property
    def _grazes_rock(self) -> bool:
        return bool(self.piece and terrain_rule(self.piece).solid) and not is_crash(self.event)

    def subjects(self) -> list[Point]:
        return [*super().subjects(), *self.event.path[:1]]

    def prelude(self) -> str:
        what = terrain_name(self.piece) if self.piece else "terrain"
        return f"{self.name_of(self.unit)} runs into {what}"

    def cues(self) -> Iterator[Cue]:
        yield from super().cues()
        if is_crash(self.event):
            yield Cue(Sound.CRASH, self.lands, self.unit)
            return
        yield Cue(Sound.SCRAPE if self._grazes_rock else Sound.HAIL, 0.3, self.unit)
        if self.event.amount:
            yield Cue(Sound.HIT, self.lands, self.unit)

    def draw(self, stage: Stage) -> None:
        canvas, centre, radius = stage.canvas, stage.centre(self.unit), stage.radius(self.unit)
        met = stage.camera.to_screen(self.event.path[0]) if self.event.path else centre
        ink = INKS[self.piece.kind] if self.piece else theme.MUTED
        share = self.fading
        for index, (x, y) in enumerate(sparks.scatter(self.event.text, 6)):
            flash = ramp(self.progress - index * 0.06, 0.25, 0.7)
            at = polar(between(met, centre, index / 5), radius * 0.6 * y, x * 360)
            sparks.burst(
                canvas, at, 12, sparks.FIRE if self._grazes_rock else ink, flash, str(index)
            )
        if self.event.amount:
            size = radius * 0.8 + 4 * min(self.event.amount, 8)
            sparks.burst(canvas, centre, size, sparks.FIRE, ramp(share, 0, 0.5), self.unit)
        if is_crash(self.event) and self.piece and 0 < share < 1:
            away = degrees_to(stage.camera.to_screen(self.piece.at), met)
            for x, y in sparks.scatter(self.unit, 14):
                at = polar(met, (20 + 70 * y) * slowing(share), away + (x - 0.5) * 170)
                chip = [
                    polar(at, 5 * (1 - share), share * 500 * y + turn) for turn in (0, 130, 230)
                ]
                canvas.polygon(chip, ink)
        sparks.rising(canvas, (centre[0], centre[1] - radius - 4), *self._verdict(), share)

    def _verdict(self) -> tuple[str, Colour]:
        if is_crash(self.event):
            return "crashes", theme.BAD
        if self.event.amount:
            return f"−{self.event.amount}", theme.BAD
        return "scrapes past" if self._grazes_rock else "unharmed", theme.GOOD


class SightingBeat(Deed):
    """Sensor waves run out to the target, and either lock on or die in the dust."""

    seconds = 0.8
    lands = 0.6
    afterglow = 0.5

    def prelude(self) -> str:
        return f"{self.name_of(self.source)} searches the dust for {self.name_of(self.unit)}"

    def cues(self) -> Iterator[Cue]:
        yield from super().cues()
        yield Cue(Sound.PING, 0.05, self.source)
        if self.event.amount:
            yield Cue(Sound.PING, self.lands, self.unit)

    def draw(self, stage: Stage) -> None:
        eye, target = stage.centre(self.source), stage.centre(self.unit)
        ahead, radius = degrees_to(eye, target), stage.radius(self.unit)
        for wave in range(3):
            if 0 < (gone := ramp(self.progress - wave * 0.08, 0, self.lands)) < 1:
                hub = polar(between(eye, target, gone), -30, ahead)
                arc = arc_points(hub, 30, ahead - 20 - 20 * gone, ahead + 20 + 20 * gone)
                stage.canvas.lines(arc, theme.faded(self.colour, 1 - wave * 0.3), 1.5)
        share = self.fading
        if self.event.amount and 0 < share < 1:
            stage.reticle(target, radius + 4 + 22 * (1 - slowing(share)), self.colour)
        words = ("found", self.colour) if self.event.amount else ("lost in the dust", theme.MUTED)
        sparks.rising(stage.canvas, (target[0], target[1] - radius - 4), *words, share)
