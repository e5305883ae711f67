"""What terrain may do to a ship that moves across it (N2 to N5)."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.model.orders import Order
from game.model.table import Table
from game.model.units import Ship
from game.odds.impacts import hazard_die
from game.odds.spreads import scores
from game.rules.damage.attack import struck_ship
from game.rules.damage.blow import Blow
from game.rules.orders import after_order
from game.rules.terrain.hazards import encounters

Fates = list[tuple[Ship, float]]
"""Each state that a ship can be left in, with its chance. What is left over is its destruction."""


class TerrainRisk(NamedTuple):
    destroyed: float = 0.0
    """This is the chance that it crashes, or loses its last hull box."""
    damage: float = 0.0
    """This is the mean of the armour and hull boxes lost to dust and debris. A crash adds none."""


def terrain_risk(table: Table, ship: Ship, order: Order) -> TerrainRisk:
    """What a ship risks by an order, if no system fails on the way (D2)."""
    return crossed(table, after_order(table, ship, order))[1] if table.terrain else TerrainRisk()


def crossed(table: Table, moved: Ship) -> tuple[Fates, TerrainRisk]:
    """How a ship that has moved comes out of the terrain on its path, and what that risks."""
    fates, damage = [(moved, 1.0)], 0.0
    for *_, hazard in encounters(table, moved):
        if not hazard.blow:
            escapes = scores(hazard.die, hazard.dice, 1)[1]
            fates = [(ship, chance * escapes) for ship, chance in fates if escapes]
            continue
        for _ in range(hazard.dice):
            after = struck(table, fates, hazard_die(hazard.die, hazard.blow).chances.items())
            damage += _mean_boxes(fates) - _mean_boxes(after)
            fates = [(ship, chance) for ship, chance in after if ship.hull_lost < ship.hull]
    return fates, TerrainRisk(round(1 - math.fsum(chance for _, chance in fates), 9) + 0.0, damage)


def struck(table: Table, fates: Fates, blows: Iterable[tuple[Blow, float]]) -> Fates:
    """Each state that the ship can be in after one of these blows, even with no hull left."""
    merged: dict[tuple[tuple[int, ...], int], tuple[Ship, float]] = {}
    for blow, share in blows:
        for ship, chance in fates:
            left, _ = struck_ship(table, ship, blow)
            key = left.layers, left.hull_lost
            merged[key] = left, merged.get(key, (left, 0.0))[1] + chance * share
    return list(merged.values())


def _mean_boxes(fates: Fates) -> float:
    return math.fsum((ship.armour + ship.hull - ship.hull_lost) * chance for ship, chance in fates)
