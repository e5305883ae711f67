"""Every kind of terrain."""

from game.geometry.paths import Ring
from game.model.scenario import Terrain
from game.rules.terrain.debris import Debris
from game.rules.terrain.dust import Dust
from game.rules.terrain.rocks import Asteroid, Planet
from game.rules.terrain.rule import TerrainRule

TERRAIN: dict[str, TerrainRule] = {
    rule.kind: rule for rule in (Asteroid(), Planet(), Dust(), Debris())
}


def terrain_rule(piece: Terrain) -> TerrainRule:
    return TERRAIN[piece.kind]


def terrain_name(piece: Terrain) -> str:
    """What to call it in the middle of a sentence."""
    return piece.name or f"the {terrain_rule(piece).noun}"


def disc_of(piece: Terrain) -> Ring:
    return Ring(piece.at, piece.radius)
