"""The table: all that both players can see. It holds no orders and no dice."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from game.geometry.plane import EPSILON, Point, distance
from game.model.data import Data
from game.model.house_rules import BY_THE_BOOK, HouseRules
from game.model.scenario import (
    DamageModel,
    Edge,
    Goal,
    MovementModel,
    Objective,
    TableSize,
    Terrain,
    Zone,
)
from game.model.units import Craft, Group, Gunship, Launch, Ship, Status, Unit


class Side(Data, frozen=True, dict=True, gc=True):
    id: str
    name: str
    objective: Objective | None = None
    deploy: Zone | None = None

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        return self.objective.goals if self.objective else ()

    @cached_property
    def named_ships(self) -> frozenset[str]:
        """The ids of the ships that its goals name."""
        return frozenset(goal.ship for goal in self.goals if goal.ship)


class Outcome(Data, frozen=True):
    winner: str | None
    reason: str
    scores: dict[str, int]


class Table(Data, frozen=True, kw_only=True, dict=True, gc=True):
    size: TableSize
    terrain: tuple[Terrain, ...] = ()
    damage: DamageModel
    movement: MovementModel = MovementModel.CINEMATIC
    house_rules: HouseRules = BY_THE_BOOK
    last_turn: int
    sides: tuple[Side, Side]
    units: dict[str, Unit]
    """Units are keyed by id, in the scenario's order.

    One that is out of play stays, with its status.
    """
    turn: int = 0
    initiative: str | None = None
    """The side that won it this turn, once it is rolled."""
    outcome: Outcome | None = None

    def get[U: Unit](self, kind: type[U], unit_id: str) -> U:
        """The unit with this id, which the caller knows to be of this kind."""
        unit = self.units[unit_id]
        assert isinstance(unit, kind)
        return unit

    def ship(self, unit_id: str) -> Ship:
        unit = self.units[unit_id]
        assert isinstance(unit, Ship)
        return unit

    def gunship(self, unit_id: str) -> Gunship:
        unit = self.units[unit_id]
        assert isinstance(unit, (Ship, Launch))
        return unit

    def every[U: Unit](self, kind: type[U]) -> list[U]:
        return [unit for unit in self.units.values() if isinstance(unit, kind)]

    def active[U: Unit](self, kind: type[U], side: str | None = None) -> list[U]:
        """The units of a kind that are on the table: all of them, or one side's."""
        found = self._active.get(kind)
        if not found:
            return []
        return found.copy() if side is None else [unit for unit in found if unit.side == side]

    def near[U: Unit](
        self, kind: type[U], side: str | None, point: Point, inches: float
    ) -> list[U]:
        """Those of the active units that are within a distance of a point."""
        limit = inches + EPSILON
        return [
            unit
            for unit in self._active.get(kind, ())
            if (side is None or unit.side == side) and distance(point, unit.at) < limit
        ]

    @cached_property
    def _active(self) -> dict[type, list[Any]]:
        """A table never changes, so its active units are sorted by kind only once."""
        by_kind, active = defaultdict(list), Status.ACTIVE
        for unit in self.units.values():
            if unit.status is active:
                by_kind[type(unit)].append(unit)
        return by_kind

    def carried_by(self, ship: Ship, status: Status = Status.ABOARD) -> list[Craft]:
        return [
            unit
            for unit in self.units.values()
            if unit.status is status
            and isinstance(unit, (Ship, Launch, Group))
            and unit.carrier == ship.id
        ]

    def side(self, side_id: str) -> Side:
        for side in self.sides:
            if side.id == side_id:
                return side
        raise KeyError(f"there is no side called {side_id}")

    def enemy_of(self, side_id: str) -> str:
        first, second = self.sides
        return second.id if self.side(side_id) is first else first.id

    def edges_past(self, point: Point) -> list[Edge]:
        """The edges that a point lies beyond: none if it is on the table."""
        x, y = point
        beyond = (
            (Edge.LEFT, -x),
            (Edge.RIGHT, x - self.size.width),
            (Edge.BOTTOM, -y),
            (Edge.TOP, y - self.size.height),
        )
        return [edge for edge, gap in beyond if gap >= EPSILON]

    def holds(self, point: Point) -> bool:
        return (
            -EPSILON < point[0] < self.size.width + EPSILON
            and -EPSILON < point[1] < self.size.height + EPSILON
        )

    def clamp(self, point: Point) -> Point:
        """The nearest point that is on the table."""
        return min(max(point[0], 0), self.size.width), min(max(point[1], 0), self.size.height)
