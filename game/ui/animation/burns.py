"""Ships under vector movement: each slides along its path as it turns, burns and pushes (M11)."""

import math
from collections.abc import Iterator
from functools import cached_property

from game.geometry.plane import between, course_between, distance, points_between
from game.model.events import Event
from game.rules.movement.rule import Motion, MoveLeg
from game.rules.ruleset import ruleset
from game.ui.animation import sparks
from game.ui.animation.beat import Cue
from game.ui.animation.motion import Slide
from game.ui.animation.stage import Stage, eased, ramp
from game.ui.kit.canvas import polar
from game.ui.kit.theme import Colour
from game.ui.sound.sounds import Sound
from game.ui.table.pieces import Pose

_BUSY = 0.85
"""An order is carried out in this share of the beat, and the ship slides on for the rest."""
_SHARES = {Motion.ROTATE: 2, Motion.BURN: 3, Motion.PUSH: 2}


class Burns(Slide):
    seconds = 1.6

    def cues(self) -> Iterator[Cue]:
        if any(self._legs.values()):
            yield Cue(Sound.ENGINES)

    @cached_property
    def _legs(self) -> dict[str, list[MoveLeg]]:
        """The parts of each ship's order."""
        legs, before, after = ruleset(self.after).movement.legs, self.before, self.after
        return {
            key: [leg for leg in legs(before.ship(key), after.ship(key)) if leg.motion in _SHARES]
            for key in (event.unit or "" for event in self.events)
        }

    def _under_way(self, ship_id: str) -> Iterator[tuple[MoveLeg, float]]:
        """Each part of a ship's order, and how much of it is done."""
        legs, begins = self._legs[ship_id], 0
        now = self.progress / _BUSY * sum(_SHARES[leg.motion] for leg in legs)
        for leg in legs:
            yield leg, ramp(now, begins, begins := begins + _SHARES[leg.motion])

    def _pose(self, event: Event) -> Pose:
        facing: float = self.before.ship(ship_id := event.unit or "").facing
        for leg, done in self._under_way(ship_id):
            if leg.motion is Motion.ROTATE:
                facing += points_between(facing, leg.facing) * eased(done)
        return Pose(between(event.path[0], event.path[-1], eased(self.progress)), facing)

    def _draw_drive(self, stage: Stage, unit_id: str, colour: Colour) -> None:
        """A jet opposite each burn or push while it lasts, the longer the harder it is."""
        centre, radius = stage.centre(unit_id), stage.radius(unit_id)
        for leg, done in self._under_way(unit_id):
            if 0 < done < 1 and leg.motion is not Motion.ROTATE:
                away, flare = course_between(leg.end, leg.start) * 30, math.sin(math.pi * done)
                root = polar(centre, radius * (0.85 if leg.motion is Motion.BURN else 0.5), away)
                reach = radius * flare * min(0.5 + distance(leg.start, leg.end) * 0.3, 2.5)
                sparks.ray(stage.canvas, polar(root, reach, away), root, colour, 1 + 3 * flare)
                stage.canvas.glow(root, radius * 0.4 + reach * 0.4, colour, flare)
