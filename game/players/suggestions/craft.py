"""Fighter groups: where they fly in steps 3 and 6, and their jobs in steps 7 and 8."""

import math
from operator import itemgetter

from msgspec.structs import replace

from game.geometry.plane import Point, advance, distance, towards
from game.model.answers import Attack, GroupMove, Job, Task
from game.model.data import kept_for_last
from game.model.events import Step
from game.model.questions import AskAttack, AskGroupMove
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.odds.bolts import bolts_over
from game.odds.defensive_hits import scatter_hits
from game.odds.fire import mean_score
from game.odds.harm import harm
from game.odds.impacts import strike_die
from game.players.appraisal.boarding_targets import wave_of, wave_quarry
from game.players.appraisal.carriers import craft_to_release, home_of, should_land
from game.players.appraisal.objectives import is_wanted_whole
from game.players.suggestions.boarding import suggested_flights
from game.players.suggestions.fire import harm_worth, hits_worth
from game.rules.capability import ready_pds
from game.rules.craft.fighter_moves import group_reach, landing_places
from game.rules.craft.fighter_types import (
    FIGHTER_TYPES,
    FULL_GROUP,
    die_against_craft,
    pds_die,
)
from game.rules.engagement.jobs import GROUP_RANGE, Attacker, Paths, possible_jobs, wave_paths
from game.rules.movement.rule import coasting_to
from game.rules.ruleset import ruleset
from game.rules.terrain.flying import flown_towards
from game.rules.terrain.sight import in_sight

_Prey = Ship | Launch | Group

_CLOSE = 2.5
"""A group stops so many inches from its mark, which is near enough for any job."""
_GUN_WORTH = 3
"""A fighter is worth this many times its points while it has fight left in it."""


def suggest_group_move(table: Table, question: AskGroupMove) -> GroupMove:
    return suggested_group_move(table, question.step, table.get(Group, question.groups[0]))


def suggested_group_move(table: Table, step: Step, group: Group) -> GroupMove:
    """A group flies to its work, but its second move takes it out from under any bolt (A6)."""
    move = _working_move(table, step, group)
    if move.land or not (
        group.endurance and bolts_over(table, replace(group, at=move.to or group.at))
    ):
        return move
    inches, wish = group_reach(group, step), move.to or group.at
    ways = (advance(group.at, hour, inches * part) for hour in range(12) for part in (0, 0.6, 1))
    ends = (flown_towards(table, group.at, table.clamp(way), inches) for way in ways)
    safe = [at for at in ends if not bolts_over(table, replace(group, at=at))]
    best = min(safe, key=lambda at: distance(at, wish), default=wish)
    return GroupMove(group.id, None if best == group.at else best)


def _working_move(table: Table, step: Step, group: Group) -> GroupMove:
    """A group flies to wherever it has most to do, or home once it is spent."""
    second = step is Step.SECOND_MOVE
    if should_land(table, group) and (home := home_of(table, group)):
        if second and (decks := landing_places(table, group)):
            return GroupMove(group.id, land=decks[0].id)
        return GroupMove(group.id) if second else _fly(table, step, group, coasting_to(home), 0)
    goal = _goal(table, step, group) if group.endurance else None
    if not goal:
        return GroupMove(group.id)
    gap = distance(group.at, goal)
    # F2: a second move costs endurance, so it must bring a target in range, and leave some over.
    if second and not (
        GROUP_RANGE < gap <= GROUP_RANGE + group_reach(group, step) and group.endurance > 1
    ):
        return GroupMove(group.id)
    move = _fly(table, step, group, goal, _CLOSE if second else 0.5)
    return move if not second or _has_work_at(table, group, move.to) else GroupMove(group.id)


def _has_work_at(table: Table, group: Group, at: Point | None) -> bool:
    """Whether a group would have a launch to escort or to meet there, or a job worth taking."""
    if any(wave_is_near(table, side.id) for side in table.sides):
        return True
    return best_job(table, replace(group, at=at or group.at))[0] > 0


def _fly(table: Table, step: Step, group: Group, goal: Point, short_by: float) -> GroupMove:
    inches = min(group_reach(group, step), distance(group.at, goal) - short_by)
    if inches <= 0:
        return GroupMove(group.id)
    straight = table.clamp(towards(group.at, goal, inches))
    clear = in_sight(table, group.at, straight)
    return GroupMove(group.id, straight if clear else flown_towards(table, group.at, goal, inches))


def _goal(table: Table, step: Step, group: Group) -> Point | None:
    """Where to guard against a wave, or else escort one, find the best prey, or join a friend."""

    def place(unit: _Prey) -> Point:
        return coasting_to(unit) if isinstance(unit, Ship) and step is Step.FIGHTERS else unit.at

    enemy = table.enemy_of(group.side)
    fighter = FIGHTER_TYPES[group.kind]
    launches = table.active(Launch, enemy)
    guarding = (launches or not fighter.strikes_ships) and not (
        fighter.poor_dogfighter or fighter.torpedoes
    )
    ward = wave_quarry(table, enemy) if guarding else None
    if ward and ward.side == group.side:
        nearest = min(launches, key=lambda launch: distance(launch.at, ward.at), default=None)
        return towards(place(ward), nearest.at, _CLOSE) if nearest else place(ward)
    quarry = wave_quarry(table, group.side) if wave_is_near(table, group.side) else None
    if quarry and quarry.side == enemy:
        return place(quarry)
    prey: list[_Prey] = [*table.active(Ship, enemy), *table.active(Launch, enemy)]
    prey += table.active(Group, enemy)

    def appeal(unit: _Prey) -> float:
        turns = max(0, distance(group.at, place(unit)) - GROUP_RANGE) // (
            group_reach(group, step) or 1
        )
        return attack_worth(table, group, unit) / (1 + 2 * turns)

    best = max(prey, key=appeal, default=None)
    if best and appeal(best) > 0:
        return place(best)
    friend = max(table.active(Ship, group.side), key=lambda ship: ship.points, default=None)
    return place(friend) if friend and step is Step.FIGHTERS else None


@kept_for_last
def wave_is_near(table: Table, side: str) -> bool:
    return any(launch.active for launch in wave_of(table, side)) or any(
        isinstance(craft, Launch)
        for ship in table.active(Ship, side)
        if ship.design.bays
        for craft in craft_to_release(table, ship)
    )


def suggest_attack(table: Table, question: AskAttack) -> Attack:
    flights = suggested_flights(table, question.side) if question.step is Step.APPROACH else {}
    return with_suggested_jobs(table, question, Attack(flights))


def with_suggested_jobs(table: Table, question: AskAttack, attack: Attack) -> Attack:
    """The same flights, with jobs that suit them."""
    side = question.side
    if question.step is Step.APPROACH:
        paths = wave_paths(table, side, attack.flights)
        boarded = {flight.board for flight in attack.flights.values() if flight.board}
        units: list[Attacker] = [*table.active(Group, side), *table.active(Launch, side)]
        jobs = {unit.id: _escort_job(table, unit, paths, boarded) for unit in units}
    else:
        jobs = {group.id: best_job(table, group)[1] for group in table.active(Group, side)}
    return Attack(attack.flights, {key: job for key, job in jobs.items() if job})


def _escort_job(table: Table, unit: Attacker, paths: Paths, boarded: set[str]) -> Job | None:
    """An escort ties up the strongest group in the way, or else suppresses (E4, E5)."""

    def worth(job: Job) -> float:
        if isinstance(target := table.units[job.target], Group):
            return bool(boarded) * target.fighters * (1 if target.attacked else 10)
        return 30 * (job.task is Task.SUPPRESS and job.target in boarded)

    best = max(possible_jobs(table, Step.APPROACH, unit, paths), key=worth, default=None)
    return best if best and worth(best) else None


def best_job(table: Table, group: Group) -> tuple[float, Job | None]:
    """The points that its best job in step 8 would gain, and that job, if any pays."""
    jobs = possible_jobs(table, Step.STRIKE, group, {})
    worths = ((_job_worth(table, group, job), job) for job in jobs)
    return max([(0, None), *worths], key=itemgetter(0))


def _job_worth(table: Table, group: Group, job: Job) -> float:
    target = table.units[job.target]
    assert isinstance(target, (Ship, Launch, Group))
    if job.task is Task.SHOOT_TO_KILL:
        # E6: worth the losses only to clear the way for launches that are not yet on their way.
        wanted = isinstance(target, Ship) and is_wanted_whole(table, target) and not target.boarders
        return wanted * (group.fighters - 2 * len(ready_pds(table, table.ship(job.target))))
    return 0 if job.task is Task.SUPPRESS else attack_worth(table, group, target)


def attack_worth(table: Table, group: Group, target: _Prey) -> float:
    """The points that a strike or a dogfight would gain, less the fighters that it would cost.

    A ship that is wanted whole is never struck, since the risks of several groups add up (V1).
    """
    each = _GUN_WORTH * group.points / FULL_GROUP
    if isinstance(target, Ship):
        if not FIGHTER_TYPES[group.kind].strikes_ships or is_wanted_whole(table, target):
            return 0
        lost = mean_score(pds_die(group)) * len(ready_pds(table, target))
        if not ruleset(table).damage.pds_fires_at_each_target:
            lost /= min(3, len(table.active(Group, group.side)))
        lost += scatter_hits(table, target, group) / len(table.active(Group, group.side))
        lost = min(lost, 0.9 * group.fighters)
        dice = [strike_die(table, group, target)] * math.ceil(group.fighters - lost)
        gain = harm_worth(table, target, harm(table, target, dice))
        return gain * (group.fighters - lost) / len(dice) - 0.4 * lost * each
    hits = group.fighters * mean_score(die_against_craft(group, target))
    if isinstance(target, Launch):
        return hits_worth(table, target, hits)
    lost = min(group.fighters, target.fighters * mean_score(die_against_craft(target, group)))
    theirs = _GUN_WORTH * target.points / FULL_GROUP if target.endurance else 1
    return min(hits, target.fighters) * theirs - 0.4 * lost * each
