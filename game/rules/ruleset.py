"""What a scenario's choices add up to. Nothing else asks which movement or damage rule it is."""

from typing import NamedTuple

from game.model.scenario import DamageModel, MovementModel, Scenario
from game.model.table import Table
from game.rules.damage.rule import DamageRule
from game.rules.damage.ships_systems import ShipsSystems
from game.rules.damage.thresholds import Thresholds
from game.rules.movement.cinematic import Cinematic
from game.rules.movement.rule import MovementRule
from game.rules.movement.vector import Vector

MOVEMENT_RULES: dict[MovementModel, MovementRule] = {
    MovementModel.CINEMATIC: Cinematic(),
    MovementModel.VECTOR: Vector(),
}
DAMAGE_RULES: dict[DamageModel, DamageRule] = {
    DamageModel.THRESHOLDS: Thresholds(),
    DamageModel.SYSTEMS: ShipsSystems(),
}


class Ruleset(NamedTuple):
    """The rules that are swapped whole. House rules only change numbers, and are on the table."""

    movement: MovementRule
    damage: DamageRule


_RULESETS = {
    model: {name: Ruleset(movement, damage) for name, damage in DAMAGE_RULES.items()}
    for model, movement in MOVEMENT_RULES.items()
}
USUAL_RULESET = _RULESETS[MovementModel.CINEMATIC][DamageModel.THRESHOLDS]


def ruleset(choices: Scenario | Table) -> Ruleset:
    return _RULESETS[choices.movement][choices.damage]
