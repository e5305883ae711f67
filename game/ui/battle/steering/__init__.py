"""How a manoeuvre is pointed at, keyed and drawn: a module for each movement rule."""

from game.model.scenario import MovementModel
from game.model.table import Table
from game.model.units import Ship
from game.ui.battle.steering.darts import DartSteering
from game.ui.battle.steering.interface import Steering
from game.ui.battle.steering.vector import VectorSteering

_STEERING: dict[MovementModel, type[Steering]] = {
    MovementModel.CINEMATIC: DartSteering,
    MovementModel.VECTOR: VectorSteering,
}


def steering_for(table: Table, ship: Ship) -> Steering:
    return _STEERING[table.movement](table, ship)
