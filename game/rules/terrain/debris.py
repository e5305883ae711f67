"""Debris fields (N5)."""

from game.model.events import Roll
from game.rules.damage.blow import Blow
from game.rules.dice import D6
from game.rules.terrain.rule import Crossing, Hazard, TerrainRule

_SPEED_A_DIE = 6


class Debris(TerrainRule):
    kind = "debris"
    noun = "debris field"
    rule = "N5"
    summary = (
        f"A ship that crosses it takes d6 hull for each full {_SPEED_A_DIE} of speed. A launch"
        " takes one defence die."
    )
    dice_at_launches = 1

    def hazard(self, crossing: Crossing) -> Hazard | None:
        dice = crossing.speed // _SPEED_A_DIE
        return Hazard(dice, D6, _holed) if dice else None


def _holed(roll: Roll) -> Blow:
    return Blow(direct=roll.total)
