"""Dust clouds (N4)."""

from functools import partial

from game.rules.damage.blow import beam_blow
from game.rules.dice import at_least, beam_die
from game.rules.terrain.rule import Crossing, Hazard, TerrainRule

SIGHTING = at_least(4)
"""A ship or launch fires into dust, or out of it, only if this die scores."""
_SAFE_SPEED = 12
_SCOURING = Hazard(1, beam_die(), partial(beam_blow, screened=False))


class Dust(TerrainRule):
    kind = "dust"
    noun = "dust cloud"
    rule = "N4"
    summary = (
        "Fire into it or out of it needs 4+, and meets one more level of screens. A ship that"
        f" crosses it above speed {_SAFE_SPEED} takes a beam die."
    )
    obscures = True

    def hazard(self, crossing: Crossing) -> Hazard | None:
        return _SCOURING if crossing.speed > _SAFE_SPEED else None
