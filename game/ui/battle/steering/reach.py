"""The places where a ship can end under vector movement, found by asking the rule."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache, partial

from game.geometry.paths import convex_hull
from game.geometry.plane import Point, distance
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Ship
from game.rules.movement.rule import coasting_to
from game.rules.orders import drive_of, legal_orders, nearest_order
from game.rules.ruleset import ruleset
from game.ui.battle.steering.vector_keys import ALONG, ROTATION, nudged

_MOST_DOTS = 10
"""On each spoke."""


class Reach:
    def __init__(self, table: Table, ship: Ship) -> None:
        self.table, self.ship = table, ship
        self.drift = coasting_to(ship)
        self.nearest = lru_cache(maxsize=64)(partial(nearest_order, table, ship))
        self.outline = cache(self._outline)

    @cached_property
    def radius(self) -> float:
        return max(distance(self.drift, corner) for corner in self.outline())

    @cached_property
    def can_rotate(self) -> bool:
        return len(self._furthest) > 1

    def plain_orders(self) -> Iterator[Order]:
        """A coast, and then each burn after each rotation."""
        yield COAST
        most = max(order.burn for order in legal_orders(self.table, self.ship))
        for facing in self._furthest:
            rotated = nudged(COAST, ROTATION, facing - self.ship.facing)
            for burn in range(most, 0, -1 - most // (_MOST_DOTS + 1)):
                yield nudged(rotated, ALONG, burn)

    @cached_property
    def _furthest(self) -> dict[int, list[Point]]:
        """The outermost ends, for each facing that the ship can take."""
        movement, drive = ruleset(self.table).movement, drive_of(self.table, self.ship)
        ends = {hour: movement.furthest(self.ship, drive, hour) for hour in range(1, 13)}
        return {hour: points for hour, points in ends.items() if points}

    def _outline(self, facing: int | None = None) -> list[Point]:
        """The corners of the region: of all of it, or of the part with one facing."""
        facings = [facing] if facing else self._furthest
        return convex_hull([end for hour in facings for end in self._furthest[hour]])
