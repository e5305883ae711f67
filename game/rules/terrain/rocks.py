"""Solid terrain: asteroids (N2) and planets (N3)."""

from game.rules.dice import D6, at_least
from game.rules.terrain.rule import Crossing, Hazard, TerrainRule

_NO_ESCAPE = Hazard(0, D6)


class Asteroid(TerrainRule):
    kind = noun = "asteroid"
    rule = "N2"
    summary = (
        "Blocks fire, and craft go round it. A ship that crosses it must roll its speed less its"
        " thrust, or is destroyed. One that ends inside it gets no roll."
    )
    solid = True

    def hazard(self, crossing: Crossing) -> Hazard | None:
        needed = crossing.speed - crossing.thrust
        if crossing.ends_inside or needed > max(D6.scores):
            return _NO_ESCAPE
        return Hazard(1, at_least(needed)) if needed > 1 else None


class Planet(TerrainRule):
    kind = noun = "planet"
    rule = "N3"
    summary = "Blocks fire, and craft go round it. A ship that crosses it is destroyed."
    solid = True

    def hazard(self, crossing: Crossing) -> Hazard:
        return _NO_ESCAPE
