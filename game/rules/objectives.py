"""Objectives (V2): a class for each aim, and what a side's goals ask of a ship."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator

from game.model.scenario import Edge, Goal
from game.model.table import Side, Table
from game.model.units import Ship, Status
from game.rules.crew import is_manned
from game.rules.phrases import listed


class GoalRule(ABC):
    key: str
    """A goal of this kind sets the field of this name."""
    tag = ""
    """The ship that a goal names is marked with this word."""
    names_own_ship = False

    @abstractmethod
    def is_met(self, table: Table, side: str, goal: Goal) -> bool: ...

    def describe(self, table: Table, goal: Goal) -> str:
        """The goal as an order, such as "capture Patient Mule"."""
        return f"{self.key} {table.units[goal.ship].name}"


class Capture(GoalRule):
    key, tag = "capture", "wanted"

    def is_met(self, table: Table, side: str, goal: Goal) -> bool:
        ship = table.ship(goal.ship)
        away = ship.status is Status.LEFT or (ship.active and _is_last_turn(table))
        return away and _is_held(table, side, ship)


class Destroy(GoalRule):
    key, tag = "destroy", "hunted"

    def is_met(self, table: Table, side: str, goal: Goal) -> bool:
        return table.ship(goal.ship).status is Status.DESTROYED


class Escape(GoalRule):
    key, tag = "escape", "escaping"
    names_own_ship = True

    def is_met(self, table: Table, side: str, goal: Goal) -> bool:
        ship = table.ship(goal.ship)
        away = ship.status is Status.LEFT and goal.edge in (None, *table.edges_past(ship.at))
        return away and _is_held(table, side, ship)

    def describe(self, table: Table, goal: Goal) -> str:
        edge = f" by the {goal.edge} edge" if goal.edge else ""
        return f"escape with {table.units[goal.ship].name}{edge}"


class Protect(GoalRule):
    key, tag = "protect", "guarded"
    names_own_ship = True

    def is_met(self, table: Table, side: str, goal: Goal) -> bool:
        ship = table.ship(goal.ship)
        return _is_last_turn(table) and ship.active and _is_held(table, side, ship)

    def describe(self, table: Table, goal: Goal) -> str:
        return f"{super().describe(table, goal)} to the end of turn {table.last_turn}"


class Hold(GoalRule):
    key = "hold"

    def is_met(self, table: Table, side: str, goal: Goal) -> bool:
        return _is_last_turn(table) and sides_in_area(table, goal) == {side}

    def describe(self, table: Table, goal: Goal) -> str:
        assert goal.hold
        return f"hold {goal.hold.name or 'the marked area'} at the end of turn {table.last_turn}"


GOAL_RULES: dict[str, GoalRule] = {
    rule.key: rule for rule in (Capture(), Destroy(), Escape(), Protect(), Hold())
}


def goal_rule(goal: Goal) -> GoalRule:
    return next(rule for key, rule in GOAL_RULES.items() if getattr(goal, key))


def has_met_objective(table: Table, side: Side) -> bool:
    return bool(side.goals) and _needs(side)(_goals_met(table, side))


def describe_objective(table: Table, side: Side) -> str | None:
    """A side's objective as an order, such as "capture Patient Mule, or destroy Thorn"."""
    goals = [goal_rule(goal).describe(table, goal) for goal in side.goals]
    return (listed(goals) if _needs(side) is all else ", or ".join(goals)) if goals else None


def way_to_win(table: Table, side: Side) -> str:
    """Like `describe_objective`, but a side that has none is told how else it wins (V1)."""
    return describe_objective(table, side) or "defeat the enemy, or lead on points"


def sides_in_area(table: Table, goal: Goal) -> set[str]:
    """The sides that have a manned ship in the area that a goal asks to be held."""
    assert goal.hold
    ships = table.near(Ship, None, goal.hold.at, goal.hold.radius)
    return {ship.side for ship in ships if is_manned(table, ship)}


def is_named(table: Table, ship: Ship) -> bool:
    """Whether either side's objective names a ship."""
    first, second = table.sides
    return ship.id in first.named_ships or ship.id in second.named_ships


def wants_captured(table: Table, side: str, ship: Ship) -> bool:
    return any(goal.capture == ship.id for goal in table.side(side).goals)


def must_capture(table: Table, side: str, ship: Ship) -> bool:
    """Whether the side has no way to meet its objective but by capturing this ship (V1)."""
    hunter = table.side(side)
    only_way = _needs(hunter) is all or len(hunter.goals) == 1
    return only_way and wants_captured(table, side, ship)


def escape_edges(table: Table, ship: Ship) -> tuple[Edge, ...]:
    """The edges by which its holder's objective asks a ship to leave."""
    edges: list[Edge] = []
    for goal in table.side(ship.side).goals:
        if ship.id in (goal.escape, goal.capture):
            edges += [goal.edge] if goal.edge else Edge
    return tuple(edges)


def _needs(side: Side) -> Callable[[Iterable[bool]], bool]:
    return any if side.objective and side.objective.any else all


def _goals_met(table: Table, side: Side) -> Iterator[bool]:
    return (goal_rule(goal).is_met(table, side.id, goal) for goal in side.goals)


def _is_last_turn(table: Table) -> bool:
    return table.turn >= table.last_turn


def _is_held(table: Table, side: str, ship: Ship) -> bool:
    return ship.side == side and is_manned(table, ship)
