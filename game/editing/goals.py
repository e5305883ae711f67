"""A side's objective as a plain list of goals (V2)."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from game.model.scenario import Edge, Goal, Objective, Scenario, SideSetup


def goals_of(side: SideSetup) -> list[Goal]:
    fields = Goal.__struct_fields__
    return [Goal(**{key: getattr(goal, key) for key in fields}) for goal in side.goals]


def needs_any(side: SideSetup) -> bool:
    """Whether any one of its goals is enough."""
    return bool(side.objective and side.objective.any)


def with_goals(side: SideSetup, goals: Sequence[Goal], any_one: bool | None = None) -> SideSetup:
    """It needs all or any of them as it did before, unless `any_one` says which."""
    any_one = needs_any(side) if any_one is None else any_one
    if (list(goals), any_one) == (goals_of(side), needs_any(side)):
        return side
    if len(goals) < 2:
        return replace(side, objective=Objective(**asdict(goals[0])) if goals else None)
    listed = Objective(any=tuple(goals)) if any_one else Objective(all=tuple(goals))
    return replace(side, objective=listed)


def possible_goals(scenario: Scenario, index: int) -> list[Goal]:
    """Lists the goals that a side lacks. The only areas are the enemy's, to contest."""
    side, enemy = scenario.sides[index], scenario.sides[1 - index]
    far_edge = Edge.LEFT if index else Edge.RIGHT
    goals = (
        *(Goal(hold=goal.hold) for goal in enemy.goals if goal.hold),
        *(Goal(capture=ship.id) for ship in enemy.ships),
        *(Goal(destroy=ship.id) for ship in enemy.ships),
        *(Goal(protect=ship.id) for ship in side.ships),
        *(Goal(escape=ship.id, edge=far_edge) for ship in side.ships),
    )
    own = goals_of(side)
    return [goal for goal in goals if goal not in own]
