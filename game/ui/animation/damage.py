"""Systems failing and being mended, and ships blowing up."""

from collections.abc import Iterator

from game.model.events import Cause
from game.model.units import Ship
from game.ui.animation import sparks
from game.ui.animation.beat import Cue, Deed
from game.ui.animation.captions import draw_systems_table
from game.ui.animation.stage import Stage, ramp, slowing
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.sound.sounds import Sound


class SystemsHit(Deed):
    seconds = 0.85
    afterglow = 0.3

    def prelude(self) -> str:
        if self.event.cause is Cause.STRAIN:
            return f"Overthrust strains {self.name_of(self.unit)}"
        return f"{self.name_of(self.unit)} checks its systems"

    def cues(self) -> Iterator[Cue]:
        yield from super().cues()
        if any(event.amount for event in self.events):
            yield Cue(Sound.SHORT_CIRCUIT, self.lands, self.unit)

    def draw(self, stage: Stage) -> None:
        if any(event.amount for event in self.events):
            centre, radius = stage.centre(self.unit), stage.radius(self.unit)
            for index, (x, y) in enumerate(sparks.scatter(self.event.text, 3)):
                share = ramp(self.since_landing - index * 0.1, 0, 0.4)
                at = polar(centre, radius * 0.6 * y, x * 360)
                sparks.burst(stage.canvas, at, 14, theme.SPECIAL, share, str(index))


class TableRoll(SystemsHit):
    """S7: a d10 runs along the damage table and lands on a row."""

    seconds = 1.35
    lands = 0.55

    def draw_card(self, stage: Stage) -> None:
        name = self.name_of(self.unit)
        text = self.events[-1].text if self.rolling == 1 else f"Where is {name} hit?"
        draw_systems_table(stage, self.subjects(), self.event, text, self.rolling)


class Mending(Deed):
    seconds = 0.75
    afterglow = 0.5

    def prelude(self) -> str:
        return f"{self.name_of(self.unit)} tries a repair"

    def cues(self) -> Iterator[Cue]:
        yield from super().cues()
        if self.event.amount:
            yield Cue(Sound.REPAIR, self.lands, self.unit)

    def draw(self, stage: Stage) -> None:
        if self.event.amount:
            (x, y), radius = stage.centre(self.unit), stage.radius(self.unit)
            share = self.fading
            sparks.pulse(stage.canvas, (x, y), radius * 1.6, theme.GOOD, share)
            sparks.rising(stage.canvas, (x, y - radius), "repaired", theme.GOOD, share)


class Explosion(Deed):
    """Small blasts run over a ship, and one great flash leaves its wreck. Craft just pop."""

    seconds = 1.0
    lands = 0.4
    afterglow = 0.7

    def cues(self) -> Iterator[Cue]:
        ship = isinstance(self.before.units[self.unit], Ship)
        yield Cue(Sound.EXPLOSION if ship else Sound.HIT, self.lands, self.unit)

    def draw(self, stage: Stage) -> None:
        canvas, centre, radius = stage.canvas, stage.centre(self.unit), stage.radius(self.unit)
        share = self.fading
        for index, (x, y) in enumerate(sparks.scatter(self.unit, 4)):
            early = ramp(self.progress - index * 0.08, 0, 0.3)
            at = polar(centre, radius * 0.7 * y, x * 360)
            sparks.burst(canvas, at, radius * 0.7, sparks.FIRE, early, str(index))
        if not 0 < share < 1:
            return
        reach = min(radius * (3.4 if isinstance(self.before.units[self.unit], Ship) else 2.2), 150)
        canvas.glow(centre, reach * 1.2, sparks.EMBER, 1 - share)
        sparks.burst(canvas, centre, reach, sparks.FIRE, share, self.unit)
        sparks.pulse(canvas, centre, reach * 1.6, theme.WARN, ramp(share, 0, 0.7))
        for x, y in sparks.scatter(self.event.text, 9):
            at = polar(centre, reach * (0.3 + y) * slowing(share), x * 360)
            shard = [polar(at, 4.5 * (1 - share), share * 700 * y + turn) for turn in (0, 100, 220)]
            canvas.polygon(shard, theme.mix(sparks.FIRE, self.colour, share))
