"""Grapples, and a prize changing hands or being held, as they are seen on the table."""

from collections.abc import Iterator

from game.geometry.plane import between, towards
from game.model.events import Kind
from game.ui.animation import sparks
from game.ui.animation.beat import Cue, Deed
from game.ui.animation.gunfire import degrees_to
from game.ui.animation.stage import Stage, ramp, slowing
from game.ui.kit import figures, theme
from game.ui.kit.canvas import polar
from game.ui.kit.theme import Colour
from game.ui.sound.sounds import Sound


class Grapple(Deed):
    """Lines fly from the boarder (`unit`) to the ship (`source`), and hold or fall short."""

    seconds = 1.3
    lands = 0.5
    afterglow = 0.4

    @property
    def colour(self) -> Colour:
        return theme.side_colour(self.before, self.before.units[self.unit].side)

    def prelude(self) -> str:
        return f"{self.name_of(self.unit)} tries to grapple {self.name_of(self.source)}"

    def cues(self) -> Iterator[Cue]:
        yield from super().cues()
        yield Cue(Sound.GRAPPLE, 0.05, self.unit)
        if self.event.kind is Kind.CONTACT:
            yield Cue(Sound.CLAMP, self.lands, self.source)

    def draw(self, stage: Stage) -> None:
        canvas, holds = stage.canvas, self.event.kind is Kind.CONTACT
        boarder, ship = stage.centre(self.unit), stage.centre(self.source)
        radius, side = stage.radius(self.source), degrees_to(ship, boarder)
        after = self.fading
        reach = slowing(ramp(self.progress, 0.05, self.lands)) * (1 if holds else 0.8 - after * 1.6)
        if reach > 0 and self.age < self.seconds:
            for spread in (-65, 0, 65):
                hook = between(boarder, polar(ship, radius * 0.4, side + spread), reach)
                canvas.line(towards(boarder, hook, 4), hook, theme.TEXT)
                canvas.disc(hook, 2, self.colour)
        if holds:
            sparks.pulse(canvas, ship, radius * 2.4, self.colour, after)
        word, colour = ("contact", theme.GOOD) if holds else ("no hold", theme.MUTED)
        sparks.rising(canvas, (ship[0], ship[1] - radius - 6), word, colour, after)


class Takeover(Deed):
    """The captor's colour closes in on the ship, takes it, and spreads out in triumph."""

    seconds = 1.5
    lands = 0.3
    afterglow = 0.4

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.CAPTURE, self.lands, self.unit)

    def draw(self, stage: Stage) -> None:
        canvas, centre, radius = stage.canvas, stage.centre(self.unit), stage.radius(self.unit)
        sparks.pulse(
            canvas, centre, radius * 3, self.colour, 1 - ramp(self.progress, 0, self.lands)
        )
        share = self.fading
        if not 0 < share < 1:
            return
        canvas.glow(centre, min(radius * 3, 140), self.colour, 1 - share)
        canvas.glow(centre, min(radius * 1.5, 70), theme.WHITE, 1 - ramp(share, 0, 0.3))
        for delay in (0, 0.15, 0.3):
            wave = ramp(share, delay, delay + 0.6)
            sparks.pulse(canvas, centre, radius * 4.5, self.colour, wave)
        for degrees in range(0, 360, 45):
            at = polar(centre, radius * (1 + 2 * slowing(share)), degrees + share * 40)
            figures.star(canvas, at, 7 * (1 - share) + 1, theme.ACCENT)
        sparks.rising(canvas, (centre[0], centre[1] - radius - 10), "CAPTURED", theme.ACCENT, share)


class Repulse(Deed):
    seconds = 1.0
    lands = 0.1

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.REPULSE, self.lands, self.unit)

    def draw(self, stage: Stage) -> None:
        centre, radius = stage.centre(self.unit), stage.radius(self.unit)
        sparks.pulse(stage.canvas, centre, radius * 2.6, self.colour, self.progress)
        above = centre[0], centre[1] - radius - 10
        sparks.rising(stage.canvas, above, "HELD", self.colour, self.progress)
