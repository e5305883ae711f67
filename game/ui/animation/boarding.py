"""Grapples, the fight for a ship, and a prize changing hands."""

from collections.abc import Sequence

from game.geometry.plane import between, towards
from game.model.events import Event, Kind
from game.model.table import Table
from game.ui.animation import sparks
from game.ui.animation.beat import Deed
from game.ui.animation.captions import Fight, draw_fight
from game.ui.animation.gunfire import degrees_to
from game.ui.animation.stage import Stage, ramp, slowing
from game.ui.kit import figures, theme
from game.ui.kit.canvas import polar
from game.ui.kit.theme import Colour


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

    def draw(self, stage: Stage) -> None:
        canvas, holds = stage.canvas, self.event.kind is Kind.CONTACT
        boarder, ship = stage.centre(self.unit), stage.centre(self.source)
        radius, side = stage.radius(self.source), degrees_to(ship, boarder)
        after = ramp(self.since_landing, 0, self.seconds * (1 - self.lands) + self.afterglow)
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


class Round(Deed):
    """B9: the opening of a boarding combat, or both sides' dice in one round of it."""

    seconds = 1.15
    lands = 0.42

    def __init__(self, before: Table, events: Sequence[Event], earlier: Sequence[Event]) -> None:
        super().__init__(before, events)
        self.fight = [*earlier, *events]
        """From its opening. Then the boarders and the defenders roll by turns."""

    @classmethod
    def at(cls, table: Table, events: Sequence[Event], start: int) -> "Round":
        opening = start
        while opening and events[opening].roll.faces and events[opening - 1].kind is Kind.MELEE:
            opening -= 1
        end = start + 1 + (start - opening) % 2
        return cls(table, events[start:end], events[opening:start])

    def draw(self, stage: Stage) -> None:
        centre, radius = stage.centre(self.unit), stage.radius(self.unit)
        flashes = sparks.scatter(str(len(self.fight)), 6)
        for index, (x, y) in enumerate(flashes):
            share = ramp(self.progress - index * 0.13, 0, 0.3)
            at = polar(centre, radius * 0.55 * y, x * 360)
            sparks.burst(stage.canvas, at, 9, theme.SIDES[index % 2], share, str(index))

    def draw_card(self, stage: Stage) -> None:
        ship, number = self.before.units[self.unit], len(self.fight) // 2
        sides = self.before.enemy_of(ship.side), ship.side
        fight = Fight(
            ship=ship.name,
            round=number,
            colours=[theme.side_colour(self.before, side) for side in sides],
            opening=self.fight[0].strengths,
            before=self.fight[max(2 * number - 2, 0)].strengths,
            after=self.fight[-1].strengths,
            rolls=[event.roll for event in self.fight[2 * number - 1 :]] if number else [],
        )
        shift = slowing(ramp(self.progress, self.lands, 0.85))
        draw_fight(stage, self.subjects(), fight, self.rolling, shift)


class Capture(Deed):
    """The captor's colour closes in on the ship, takes it, and spreads out in triumph."""

    seconds = 1.5
    lands = 0.3
    afterglow = 0.4

    def draw(self, stage: Stage) -> None:
        canvas, centre, radius = stage.canvas, stage.centre(self.unit), stage.radius(self.unit)
        sparks.pulse(
            canvas, centre, radius * 3, self.colour, 1 - ramp(self.progress, 0, self.lands)
        )
        share = ramp(self.since_landing, 0, self.seconds * (1 - self.lands) + self.afterglow)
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

    def draw(self, stage: Stage) -> None:
        centre, radius = stage.centre(self.unit), stage.radius(self.unit)
        sparks.pulse(stage.canvas, centre, radius * 2.6, self.colour, self.progress)
        above = centre[0], centre[1] - radius - 10
        sparks.rising(stage.canvas, above, "HELD", self.colour, self.progress)
