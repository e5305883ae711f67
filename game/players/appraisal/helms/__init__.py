"""How the computer handles a ship under each movement rule. Nothing else in it asks which."""

from game.model.scenario import MovementModel
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.helms.cinematic import CinematicHelm
from game.players.appraisal.helms.helm import Helm
from game.players.appraisal.helms.vector import VectorHelm
from game.players.appraisal.move_arrays import Moves

_HELMS: dict[MovementModel, Helm] = {
    MovementModel.CINEMATIC: CinematicHelm(),
    MovementModel.VECTOR: VectorHelm(),
}


def helm(table: Table) -> Helm:
    return _HELMS[table.movement]


def moves_of(table: Table, ship: Ship) -> Moves:
    return helm(table).moves(table, ship)
