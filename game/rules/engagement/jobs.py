"""What the attacker may declare: paths for launches, and jobs (E1)."""

from collections.abc import Iterable

from game.geometry.paths import Ring, length, nearest_distance
from game.geometry.plane import Path, distance, within
from game.model.answers import Attack, Attempt, Flight, Job, Task
from game.model.events import Step
from game.model.questions import Engagement
from game.model.table import Table
from game.model.units import Group, Launch, Salvo, Ship, Unit
from game.rules.boarding.approach import flight_path
from game.rules.capability import point_defence, ready_pds, ready_weapons
from game.rules.craft.berths import berth_for_landing
from game.rules.craft.fighter_types import FIGHTER_TYPES
from game.rules.lookup import named
from game.rules.refusal import Refusal
from game.rules.salvos import salvo_target
from game.rules.terrain.sight import first_in_range
from game.rules.weapons.armoury import gun_rule

GROUP_RANGE = 6
"""A fighter group attacks within this many inches (E1)."""
KILLING_RANGE = 3
"""A PDS can be shot to kill from within this many inches (E1)."""
_TARGET_KINDS: dict[Task, tuple[type[Unit], ...]] = {
    Task.SUPPRESS: (Ship,),
    Task.SHOOT_TO_KILL: (Ship,),
    Task.DOGFIGHT: (Group,),
    Task.STRIKE: (Ship, Launch),
}

Attacker = Group | Launch
Paths = dict[str, Path]


def can_attack(group: Group) -> bool:
    """Whether a group has endurance left, and has not attacked this turn (F2, T4)."""
    return bool(group.endurance and not group.attacked)


def defence_range(table: Table, unit: Unit) -> float:
    """How far a group, or the PDS of a ship or launch, can fire at craft (E2, W8)."""
    return GROUP_RANGE if isinstance(unit, Group) else table.house_rules.pds_range


def job_range(table: Table, unit: Attacker, task: Task) -> float:
    """How near a group or an armed launch must come to its target to take a job (E1)."""
    if isinstance(unit, Group) or task is Task.DOGFIGHT:
        reach = defence_range(table, unit)
    else:
        reach = max((_reach(table, unit, key) for key in _armament(table, unit)), default=0)
    return min(reach, KILLING_RANGE) if task is Task.SHOOT_TO_KILL else reach


def range_to(unit: Unit, target: Unit, paths: Paths) -> float:
    """A launch of the wave measures from the nearest point of its path."""
    if unit.id in paths:
        return nearest_distance(paths[unit.id], target.at)
    return distance(unit.at, target.at)


def in_range(table: Table, launch: Launch, systems: Iterable[str], inches: float) -> list[str]:
    """Keeps the weapons and PDS that reach so far, each at its own range (E1)."""
    return [key for key in systems if within(inches, _reach(table, launch, key))]


def strafing_dice(table: Table, unit: Attacker, target: Ship, paths: Paths) -> int:
    """A die for each fighter, or the dice of a launch's ready weapons at that range (E5, E6)."""
    if isinstance(unit, Group):
        return unit.fighters
    inches, mounts = range_to(unit, target, paths), unit.design.mounts
    return sum(
        gun_rule(mounts[key]).dice(mounts[key], inches) if key in mounts else 1
        for key in in_range(table, unit, _armament(table, unit), inches)
    )


def why_not_job(
    table: Table, step: Step, unit: Attacker, task: Task, target: Unit, paths: Paths
) -> Refusal | None:
    """The target must already be an enemy of the kind that the task calls for."""
    if refusal := _why_unfit(table, step, unit, task):
        return refusal
    if not within(range_to(unit, target, paths), limit := job_range(table, unit, task)):
        return Refusal("E1", f'{target.name} is not within {limit:g}" of {unit.name}')
    if table.terrain and not _has_a_line(table, unit, target, paths):
        return Refusal("N2", f"a rock lies between {unit.name} and {target.name}")
    if task is Task.DOGFIGHT:
        near = (within(nearest_distance(path, target.at), GROUP_RANGE) for path in paths.values())
        if step is Step.APPROACH and not any(near):
            return Refusal("E1", f"{target.name} is not within {GROUP_RANGE}\" of a boarder's path")
    elif isinstance(target, Ship):
        if task is not Task.STRIKE and not point_defence(table, target):
            return Refusal("E1", f"{target.name} has no working PDS")
        if task is Task.STRIKE and not _strikes_ships(unit):
            return Refusal("F3", "interceptors cannot strike ships")
    return None


def possible_jobs(table: Table, step: Step, unit: Attacker, paths: Paths) -> list[Job]:
    enemy, flight = table.enemy_of(unit.side), length(paths.get(unit.id, ()))
    return [
        Job(task, target.id)
        for task, kinds in _TARGET_KINDS.items()
        if not _why_unfit(table, step, unit, task)
        for kind in kinds
        for target in table.near(kind, enemy, unit.at, flight + job_range(table, unit, task))
        if not why_not_job(table, step, unit, task, target, paths)
    ]


def wave_paths(table: Table, side: str, flights: dict[str, Flight]) -> Paths:
    """For every launch that the side has in flight, or a Refusal."""
    promised: dict[str, list[str]] = {}
    paths: Paths = {launch.id: (launch.at,) for launch in table.active(Launch, side)}
    for launch_id, flight in flights.items():
        launch = named(table, launch_id, (Launch,), side, "E1")
        paths[launch.id] = flight_path(table, launch, flight)
        if flight.land:
            bays = promised.setdefault(flight.land, [])
            bays.append(berth_for_landing(table, table.ship(flight.land), launch, bays))
    return paths


def declared(table: Table, step: Step, side: str, attack: Attack) -> Engagement:
    """The engagement that an attack would begin, or a Refusal. Salvos join in step 8 (W6)."""
    if attack.flights and step is not Step.APPROACH:
        raise Refusal("B2", "a launch moves only in step 7")
    paths = wave_paths(table, side, attack.flights) if step is Step.APPROACH else {}
    _check_jobs(table, step, side, attack.jobs, paths, (Group, Launch))
    jobs = dict(attack.jobs)
    for salvo in table.active(Salvo, side) if step is Step.STRIKE else ():
        if ship := salvo_target(table, side, salvo.at):
            jobs[salvo.id] = Job(Task.STRIKE, ship.id)
    # In the table's order, so that the dice do not depend on the order in which things were named.
    flights = {key: attack.flights[key] for key in paths if key in attack.flights}
    return Engagement(side, step, flights, paths, {k: jobs[k] for k in table.units if k in jobs})


def attempted(table: Table, ship: Ship, attempt: Attempt) -> Engagement:
    """The engagement that a ship's try for contact would begin, or a Refusal (B3)."""
    paths, flights = ship_paths(ship), {ship.id: Flight(board=attempt.target)}
    _check_jobs(table, Step.APPROACH, ship.side, attempt.jobs, paths, (Group,))
    jobs = {key: attempt.jobs[key] for key in table.units if key in attempt.jobs}
    return Engagement(ship.side, Step.APPROACH, flights, paths, jobs, attempt.party)


def ship_paths(ship: Ship) -> Paths:
    """A ship that tries for contact is engaged along the whole of this turn's move (B3)."""
    return {ship.id: ship.track or (ship.at,)}


def _check_jobs(
    table: Table,
    step: Step,
    side: str,
    jobs: dict[str, Job],
    paths: Paths,
    kinds: tuple[type[Attacker], ...],
) -> None:
    for unit_id, job in jobs.items():
        unit = named(table, unit_id, kinds, side, "E1")
        target = named(table, job.target, _TARGET_KINDS[job.task], table.enemy_of(side), "E1")
        if refusal := why_not_job(table, step, unit, job.task, target, paths):
            raise refusal


def _has_a_line(table: Table, unit: Attacker, target: Unit, paths: Paths) -> bool:
    """Whether the target is in sight from the point that its range is measured from (N2)."""
    nearest = Ring(target.at, range_to(unit, target, paths))
    return bool(first_in_range(table, paths.get(unit.id, (unit.at,)), {target.id: nearest}))


def _armament(table: Table, launch: Launch) -> list[str]:
    return [*ready_weapons(table, launch, Step.FIRE), *ready_pds(table, launch)]


def _reach(table: Table, launch: Launch, system: str) -> float:
    gun = launch.design.mounts.get(system)
    return gun_rule(gun).reach(gun) if gun else defence_range(table, launch)


def _strikes_ships(unit: Attacker) -> bool:
    return isinstance(unit, Group) and FIGHTER_TYPES[unit.kind].strikes_ships


def _why_unfit(table: Table, step: Step, unit: Attacker, task: Task) -> Refusal | None:
    if task is Task.STRIKE and step is not Step.STRIKE:
        return Refusal("E1", "groups strike only in step 8")
    if not unit.endurance:
        return Refusal("F2" if isinstance(unit, Group) else "B2", f"{unit.name} has no endurance")
    if isinstance(unit, Group):
        return None if can_attack(unit) else Refusal("T4", f"{unit.name} has already attacked")
    if step is not Step.APPROACH:
        return Refusal("E1", "a launch takes a job only in step 7")
    if not _armament(table, unit):
        return Refusal("E1", f"{unit.name} has no weapon ready")
    if task is Task.DOGFIGHT and not unit.design.pds:
        return Refusal("E1", f"{unit.name} needs a PDS to dogfight")
    return None
