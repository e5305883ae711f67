"""Steps 7 and 8: each side in turn declares, meets the defence, and resolves (E1 to E3)."""

from msgspec.structs import replace

from game.model.answers import Allocation, Attack, Defence, Job, Task
from game.model.events import Kind, Step
from game.model.orders import Order
from game.model.questions import AskAttack, AskDefence, Engagement
from game.model.units import Group, Launch, Salvo
from game.rules.boarding.approach import launch_approach
from game.rules.boarding.contact import launch_boards, ships_board
from game.rules.capability import after_firing, ready_pds, ready_weapons
from game.rules.craft.berths import free_berth, land, release
from game.rules.engagement.allocation import (
    Opening,
    by_defender,
    openings,
    pds_used,
    stand_in_beams,
)
from game.rules.engagement.defensive_fire import defend
from game.rules.engagement.dogfights import fight_dogfights
from game.rules.engagement.jobs import declared, possible_jobs, strafing_dice
from game.rules.engagement.strafing import shoot_to_kill, suppress
from game.rules.engagement.strikes import strike, waste_salvos
from game.rules.initiative import acting_order
from game.rules.phrases import counted, listed
from game.rules.play import Play

INTENTS = {
    Task.SUPPRESS: "to suppress the PDS of",
    Task.SHOOT_TO_KILL: "to shoot out the PDS of",
    Task.DOGFIGHT: "to dogfight",
    Task.STRIKE: "to strike",
}


def make_approaches(play: Play, orders: dict[str, Order]) -> None:
    release(play, Launch, orders)
    sides = acting_order(play.table, play.step)
    for side in sides:
        play.then(_open, side)
    for side in sides:
        play.then(ships_board, side)


def make_strikes(play: Play) -> None:
    for side in acting_order(play.table, play.step):
        play.then(_open, side)
        play.then(waste_salvos, side)


def _open(play: Play, side: str) -> None:
    table, step = play.table, play.step
    if step is Step.APPROACH:
        has_choice = bool(table.active(Launch, side))
    else:
        has_choice = any(possible_jobs(table, step, unit, {}) for unit in table.active(Group, side))
    if has_choice:
        play.ask(AskAttack(side, step), declare, side)
    elif step is Step.STRIKE and table.active(Salvo, side):
        declare(play, Attack(), side)


def declare(play: Play, attack: Attack, side: str) -> None:
    table = play.table
    engagement = declared(table, play.step, side, attack)
    launch_dice = {
        unit.id: strafing_dice(table, unit, table.ship(job.target), engagement.paths)
        for unit_id, job in engagement.jobs.items()
        if isinstance(unit := table.units[unit_id], Launch) and job.task is not Task.DOGFIGHT
    }
    for unit_id, job in engagement.jobs.items():
        _take_job(play, unit_id, job)
    if possible := tuple(openings(play.table, engagement)):
        question = AskDefence(table.enemy_of(side), play.step, engagement)
        play.ask(question, _resolve, engagement, possible, launch_dice)
    else:
        _resolve(play, Defence(), engagement, possible, launch_dice)


def _take_job(play: Play, unit_id: str, job: Job) -> None:
    table = play.table
    unit = table.units[unit_id]
    if isinstance(unit, Group):
        unit = _committed(unit)
    elif isinstance(unit, Launch):
        guns = ready_weapons(table, unit, Step.FIRE)
        # A dogfight spends no pack, yet any job keeps the guns silent in step 9.
        spent = [] if job.task is Task.DOGFIGHT else guns
        unit = replace(after_firing(unit, spent), fired=(*guns, *ready_pds(table, unit)))
    text = f"{unit.name} closes {INTENTS[job.task]} {table.units[job.target].name}"
    play.emit(Kind.NOTE, "E1", text, unit, source=job.target)


def _committed(group: Group) -> Group:
    """T4 and F2."""
    return replace(group, attacked=True, endurance=group.endurance - 1)


def spend(play: Play, unit_id: str, allocations: list[Allocation]) -> None:
    """E2: allocated fire is spent, even if its target is gone by then."""
    table = play.table
    unit = table.units[unit_id]
    targets = listed(table.units[allocation.target].name for allocation in allocations)
    if isinstance(unit, Group):
        play.emit(Kind.NOTE, "E2", f"{unit.name} turns to meet {targets}", _committed(unit))
        return
    unit = table.gunship(unit_id)
    pds = ready_pds(table, unit)[: pds_used(table, allocations)]
    beams = stand_in_beams(table, unit)[: sum(allocation.beams for allocation in allocations)]
    guns = [f"{len(pds)} PDS"] * bool(pds) + [counted(len(beams), "class-1 beam")] * bool(beams)
    text = f"{unit.name} trains {listed(guns)} on {targets}"
    play.emit(Kind.NOTE, "E2", text, after_firing(unit, pds + beams))


def _resolve(
    play: Play,
    defence: Defence,
    engagement: Engagement,
    possible: tuple[Opening, ...],
    launch_dice: dict[str, int],
) -> None:
    """E3."""
    for unit_id, allocations in by_defender(play.table, defence).items():
        spend(play, unit_id, allocations)
    fight_dogfights(play, engagement, defence)
    cancelled = suppress(play, engagement, launch_dice)
    defend(play, engagement, defence, possible, cancelled)
    shoot_to_kill(play, engagement, launch_dice)
    for launch_id in engagement.flights:
        _arrive(play, play.table.get(Launch, launch_id), engagement)
    for unit_id, job in engagement.jobs.items():
        if job.task is Task.STRIKE:
            play.then(strike, unit_id, job.target)


def _arrive(play: Play, launch: Launch, engagement: Engagement) -> None:
    flight = engagement.flights[launch.id]
    if not launch.active:
        return
    if flight.board:
        target = play.table.ship(flight.board)
        launch_boards(
            play, launch, target, launch_approach(play.table, engagement.paths[launch.id], target)
        )
    elif flight.land and free_berth(play.table, ship := play.table.ship(flight.land), launch):
        land(play, launch, ship)
