"""Suggested moves and jobs for fighter groups, and the attack that they make with the launches."""

from game.geometry.plane import Point, distance, towards
from game.model.answers import Attack, GroupMove, Job, Task
from game.model.events import Step
from game.model.questions import AskAttack, AskGroupMove
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.players.suggestions.boarding import suggested_flights
from game.players.suggestions.fire import is_spared
from game.rules.craft.berths import free_berth
from game.rules.craft.fighter_moves import group_reach, landing_places
from game.rules.craft.fighter_types import FIGHTER_TYPES
from game.rules.engagement.jobs import GROUP_RANGE, Attacker, Paths, possible_jobs, wave_paths
from game.rules.movement.rule import coasting_to

_STAND_OFF = 2.5
"""Inches from its quarry at which a group stops: close enough for any job."""


def suggest_group_move(table: Table, question: AskGroupMove) -> GroupMove:
    return suggested_group_move(table, question.step, table.get(Group, question.groups[0]))


def suggested_group_move(table: Table, step: Step, group: Group) -> GroupMove:
    """After the nearest enemy that it can fight, or home once it is spent."""
    second = step is Step.SECOND_MOVE
    if second and not group.endurance and (decks := landing_places(table, group)):
        return GroupMove(group.id, land=decks[0].id)
    goal = min(
        _goals(table, group, second), key=lambda at: distance(group.at, at), default=group.at
    )
    gap, reach = distance(group.at, goal), group_reach(group, step)
    worth_endurance = GROUP_RANGE < gap <= GROUP_RANGE + reach and group.endurance > 1
    if gap <= _STAND_OFF or (second and not worth_endurance):
        return GroupMove(group.id)
    return GroupMove(group.id, table.clamp(towards(group.at, goal, min(reach, gap - _STAND_OFF))))


def _goals(table: Table, group: Group, ships_have_moved: bool) -> list[Point]:
    enemy = table.enemy_of(group.side)
    if not group.endurance:
        ships = [ship for ship in table.active(Ship, group.side) if free_berth(table, ship, group)]
    elif FIGHTER_TYPES[group.kind].strikes_ships:
        ships = table.active(Ship, enemy)
    else:
        return [craft.at for kind in (Group, Launch) for craft in table.active(kind, enemy)]
    return [ship.at if ships_have_moved else coasting_to(ship) for ship in ships]


def suggest_attack(table: Table, question: AskAttack) -> Attack:
    flights = suggested_flights(table, question.side) if question.step is Step.APPROACH else {}
    return with_suggested_jobs(table, question, Attack(flights))


def with_suggested_jobs(table: Table, question: AskAttack, attack: Attack) -> Attack:
    """The same flights, with jobs that suit them."""
    side, step = question.side, question.step
    paths = wave_paths(table, side, attack.flights) if step is Step.APPROACH else {}
    boarded = {flight.board for flight in attack.flights.values() if flight.board}
    units: list[Attacker] = [*table.active(Group, side), *table.active(Launch, side)]
    jobs = {unit.id: _best_job(table, step, unit, paths, boarded) for unit in units}
    return Attack(attack.flights, {key: job for key, job in jobs.items() if job})


def _best_job(
    table: Table, step: Step, unit: Attacker, paths: Paths, boarded: set[str]
) -> Job | None:
    def worth(job: Job) -> float:
        target = table.units[job.target]
        if isinstance(target, Group):
            escorting = step is Step.STRIKE or bool(boarded)
            return escorting * target.fighters * (1 if target.attacked else 10)
        if step is Step.APPROACH:
            return 30 * (job.task is Task.SUPPRESS and job.target in boarded)
        assert isinstance(target, (Ship, Launch))
        if is_spared(table, unit.side, target):
            return float(job.task is Task.SHOOT_TO_KILL)
        return (job.task is Task.STRIKE) * (50 + target.points)

    best = max(possible_jobs(table, step, unit, paths), key=worth, default=None)
    return best if best and worth(best) else None
