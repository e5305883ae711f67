"""Deployment (T5): as the scenario has it, unless a ship would start in danger."""

from game.geometry.plane import turned
from game.model.answers import Deployment, Position
from game.model.questions import AskDeployment
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.hazards import safety
from game.players.appraisal.options import Options
from game.players.appraisal.worth import stake
from game.rules.deployment import placed_at

_AS_WRITTEN = 0.02
"""Each point of the clock that it turns must gain this share of a ship's stake."""


def deploy(table: Table, question: AskDeployment) -> Deployment:
    ships = map(table.ship, question.ships)
    return Deployment({ship.id: Position(ship.at, _course(table, ship)) for ship in ships})


def _course(table: Table, ship: Ship) -> int:
    """The course that best clears the edges and the rocks, or starts it on its way out."""

    def worth(points: int) -> float:
        placed = placed_at(ship, Position(ship.at, turned(ship.facing, points)))
        best = safety(Options(table, [placed])).max()
        return float(best / stake(table, ship) - _AS_WRITTEN * abs(points))

    return turned(ship.facing, max(range(-5, 7), key=worth))
