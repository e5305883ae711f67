"""Ships, craft and salvos on the move."""

import math
from collections.abc import Iterator

from game.geometry.paths import length, split
from game.geometry.plane import Path, Point, between, points_between
from game.model.events import Event
from game.ui.animation import sparks
from game.ui.animation.beat import Beat, Cue, Deed
from game.ui.animation.stage import Stage, eased, ramp
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.theme import Colour
from game.ui.sound.sounds import Sound
from game.ui.table.pieces import Pose, course_along, pose_of


def _first(path: Path, inches: float) -> Path:
    return split(path, max(inches, 0))[0]


class Slide(Beat):
    """Units go along their paths at once, each leaving a wake."""

    def subjects(self) -> list[Point]:
        return [point for event in self.events for point in event.path]

    def poses(self) -> dict[str, Pose]:
        return {event.unit: self._pose(event) for event in self.events if event.unit and event.path}

    def draw(self, stage: Stage) -> None:
        for event in self.events:
            if event.unit and length(event.path):
                colour = theme.side_colour(self.after, self.after.units[event.unit].side)
                stage.path(self._behind(stage, event), theme.faded(colour, 0.6), 1)
                self._draw_drive(stage, event.unit, theme.mix(colour, theme.WHITE, 0.5))

    def _draw_drive(self, stage: Stage, unit_id: str, colour: Colour) -> None:
        astern = stage.view.pose(stage.table, unit_id).course * 30 + 180
        radius = stage.radius(unit_id)
        drive = polar(stage.centre(unit_id), radius * 0.9, astern)
        stage.canvas.glow(drive, radius * 0.8, colour, math.sin(math.pi * self.progress))

    def _flown(self, event: Event) -> Path:
        return _first(event.path, length(event.path) * eased(self.progress))

    def _behind(self, stage: Stage, event: Event) -> Path:
        """The wake, which stops short of the piece."""
        flown = self._flown(event)
        return _first(flown, length(flown) - stage.radius(event.unit or "") / stage.camera.zoom)

    def _pose(self, event: Event) -> Pose:
        """Faces a little way along the path, so that corners are rounded."""
        flown = self._flown(event)
        behind = _first(event.path, length(flown) - 0.4)[-1]
        ahead = _first(event.path, length(flown) + 0.4)[-1]
        if behind == ahead:
            return pose_of(self.after, self.after.units[event.unit or ""])
        return Pose(flown[-1], course_along(behind, ahead))


class Manoeuvres(Slide):
    """M3: each ship pivots, goes half its move, pivots again and goes the rest."""

    seconds = 1.25

    def cues(self) -> Iterator[Cue]:
        if any(length(event.path) for event in self.events):
            yield Cue(Sound.ENGINES)

    def _pose(self, event: Event) -> Pose:
        ship_id = event.unit or ""
        start, end = self.before.ship(ship_id).course, self.after.ship(ship_id).course
        share = eased(self.progress)
        if not length(event.path):
            return Pose(event.path[0], start + points_between(start, end) * share)
        middle = course_along(*event.path[:2])
        first = points_between(start, middle) * eased(ramp(self.progress, 0, 0.25))
        second = points_between(middle, end) * eased(ramp(share, 0.36, 0.64))
        return Pose(self._flown(event)[-1], start + first + second)


class Flights(Slide):
    seconds = 0.7


class Placing(Slide):
    """A salvo flies out to its mark; a mine just appears."""

    seconds = 0.6

    def subjects(self) -> list[Point]:
        return [*self.event.path, self.after.units[self.event.unit or ""].at]

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.LAUNCH, 0, self.event.source or 0.5)

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        if self.event.unit and not self.event.path:
            sparks.pulse(stage.canvas, stage.centre(self.event.unit), 26, theme.WARN, self.progress)


class Release(Deed):
    seconds = 0.25
    lands = 0
    afterglow = 0.3

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.LAUNCH, 0, self.source)

    def draw(self, stage: Stage) -> None:
        share = ramp(self.age, 0, self.seconds + self.afterglow)
        reach = stage.radius(self.source) * 2
        sparks.pulse(stage.canvas, stage.centre(self.source), reach, self.colour, share)


class LandingBeat(Deed):
    seconds = 0.4
    lands = 1

    def poses(self) -> dict[str, Pose]:
        craft, ship = self.before.units[self.unit], self.before.units[self.source]
        at = between(craft.at, ship.at, eased(self.progress))
        return {self.unit: pose_of(self.before, craft)._replace(at=at)}


class Deploying(Beat):
    """T5: both sides' ships are revealed at once, each in a ring of its colour."""

    seconds = 0.5
    afterglow = 0.5

    def subjects(self) -> list[Point]:
        return [event.units[0].at for event in self.events]

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.ARRIVAL)

    def draw(self, stage: Stage) -> None:
        share = ramp(self.age, 0, self.seconds + self.afterglow)
        for ship in (event.units[0] for event in self.events):
            centre, colour = stage.centre(ship.id), theme.side_colour(self.after, ship.side)
            sparks.pulse(stage.canvas, centre, stage.radius(ship.id) * 2.4, colour, share)
            stage.canvas.glow(centre, stage.radius(ship.id) * 1.6, colour, 1 - share)


class Arrival(Deed):
    """T6: a unit comes in on a streak, and fills the outline that has waited for it."""

    seconds = 0.7
    lands = 0.4
    afterglow = 0.4

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.ARRIVAL, 0, self.unit)

    def draw(self, stage: Stage) -> None:
        centre, astern = stage.centre(self.unit), stage.view.pose(stage.table, self.unit).course + 6
        if 0 < (left := 1 - ramp(self.progress, 0, self.lands)) < 1:
            tail, head = (polar(centre, 220 * share, astern * 30) for share in (left**0.5, left**2))
            sparks.ray(stage.canvas, tail, head, self.colour, 3)
        share = self.fading
        reach = stage.radius(self.unit) * 2.4
        sparks.burst(stage.canvas, centre, reach * 0.7, self.colour, share, self.unit)
        sparks.pulse(stage.canvas, centre, reach, self.colour, share)


class Departure(Deed):
    """A ship that is past the edge goes out in a streak."""

    seconds = 0.7
    lands = 0.3

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.LAUNCH, self.lands, self.unit)

    def draw(self, stage: Stage) -> None:
        share = ramp(self.progress, self.lands, 1)
        if share:
            centre, course = stage.centre(self.unit), self.before.ship(self.unit).course * 30
            head, tail = polar(centre, 220 * share**0.5, course), polar(centre, 220 * share, course)
            sparks.ray(stage.canvas, tail, head, self.colour, 3 * (1 - share))
            stage.canvas.glow(centre, 40, self.colour, 1 - share)
