"""Steps 7 and 8: each side in turn declares, meets the defence, and resolves (E1 to E3, B3)."""

from msgspec.structs import replace

from game.model.answers import Allocation, Attack, Attempt, Defence, Job, Task
from game.model.events import Kind, Step
from game.model.orders import Order
from game.model.questions import AskAttack, AskAttempt, AskDefence, Engagement
from game.model.units import Bolt, Group, Launch, Salvo, Ship
from game.rules.boarding.approach import launch_approach
from game.rules.boarding.contact import in_reach, launch_boards, ship_boards
from game.rules.capability import after_firing, ready_pds, ready_weapons
from game.rules.craft.berths import free_berth, land, release
from game.rules.crew import company
from game.rules.damage.attack import finish_attack
from game.rules.engagement.allocation import (
    Opening,
    by_defender,
    guns_taken,
    openings,
    stand_ins,
)
from game.rules.engagement.bolts import burst
from game.rules.engagement.defensive_fire import defend
from game.rules.engagement.dogfights import fight_dogfights
from game.rules.engagement.jobs import (
    attempted,
    declared,
    in_range,
    possible_jobs,
    range_to,
    strafing_dice,
)
from game.rules.engagement.strafing import shoot_to_kill, suppress
from game.rules.engagement.strikes import strike, waste_salvos
from game.rules.equipment import guns_named
from game.rules.initiative import acting_order
from game.rules.phrases import listed, people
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


def ships_board(play: Play, side: str) -> None:
    for ship in play.table.active(Ship, side):
        if in_reach(play.table, ship):
            play.then(_offer_attempt, ship.id)


def burst_bolts(play: Play) -> None:
    """Each side's bolts are engaged, and then all that are left burst (A6)."""
    sides = acting_order(play.table, play.step)
    for side in sides:
        if bolts := tuple(bolt.id for bolt in play.table.active(Bolt, side)):
            play.then(engage, Engagement(side, play.step, bolts=bolts))
    for bolt in [*play.table.active(Bolt, side) for side in sides]:
        play.then(burst, bolt.id)


def make_strikes(play: Play) -> None:
    burst_bolts(play)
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
    engage(play, declared(play.table, play.step, side, attack))


def _offer_attempt(play: Play, ship_id: str) -> None:
    ship = play.table.ship(ship_id)
    if (targets := in_reach(play.table, ship)) and company(play.table, ship):
        play.ask(AskAttempt(ship.side, play.step, ship.id, tuple(targets)), _attempt, ship.id)


def _attempt(play: Play, attempt: Attempt, ship_id: str) -> None:
    if attempt.target:
        ship, target = play.table.ship(ship_id), play.table.ship(attempt.target)
        text = f"{ship.name} closes on {target.name} with a party of {people(attempt.party)}"
        play.emit(Kind.NOTE, "B3", text, unit=ship.id)
        engage(play, attempted(play.table, ship, attempt))


def engage(play: Play, engagement: Engagement) -> None:
    """Commits the attackers to their jobs, and asks for the defence if anything bears (E2)."""
    table = play.table
    launch_dice = {
        unit.id: strafing_dice(table, unit, table.ship(job.target), engagement.paths)
        for unit_id, job in engagement.jobs.items()
        if isinstance(unit := table.units[unit_id], Launch) and job.task is not Task.DOGFIGHT
    }
    for unit_id, job in engagement.jobs.items():
        _take_job(play, unit_id, job, engagement)
    if possible := tuple(openings(play.table, engagement)):
        question = AskDefence(table.enemy_of(engagement.attacker), play.step, engagement)
        play.ask(question, _resolve, engagement, possible, launch_dice)
    else:
        _resolve(play, Defence(), engagement, possible, launch_dice)


def _take_job(play: Play, unit_id: str, job: Job, engagement: Engagement) -> None:
    table = play.table
    unit, target = table.units[unit_id], table.units[job.target]
    if isinstance(unit, Group):
        unit = _committed(unit)
    elif isinstance(unit, Launch):
        guns, inches = (
            ready_weapons(table, unit, Step.FIRE),
            range_to(unit, target, engagement.paths),
        )
        # Only a pack that rolls is spent, yet any job keeps all the guns silent in step 9.
        spent = [] if job.task is Task.DOGFIGHT else in_range(table, unit, guns, inches)
        pds = in_range(table, unit, ready_pds(table, unit), inches)
        unit = replace(after_firing(unit, spent), fired=(*guns, *pds))
    text = f"{unit.name} closes {INTENTS[job.task]} {target.name}"
    play.emit(Kind.NOTE, "E1", text, unit, source=job.target)


def _committed(group: Group) -> Group:
    """A group attacks once a turn, and that costs it one endurance (T4, F2)."""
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
    guns = guns_taken(table, allocations)
    text = f"{unit.name} trains {guns_named(unit.design, guns)} on {targets}"
    play.emit(Kind.NOTE, "E2", text, after_firing(unit, guns))


def _resolve(
    play: Play,
    defence: Defence,
    engagement: Engagement,
    possible: tuple[Opening, ...],
    launch_dice: dict[str, int],
) -> None:
    """Rolls for everything, in the order of E3."""
    boarders = [play.table.gunship(key) for key in engagement.flights]
    standing_in: dict[Allocation, list[str]] = {}
    for unit_id, allocations in by_defender(play.table, defence).items():
        standing_in |= stand_ins(play.table, allocations)
        spend(play, unit_id, allocations)
    fight_dogfights(play, engagement, defence)
    cancelled = suppress(play, engagement, launch_dice)
    defend(play, engagement, defence, possible, cancelled, standing_in)
    for boarder in boarders:
        finish_attack(play, boarder)  # All the fire at a ship is one attack (B3).
    play.then(shoot_to_kill, engagement, launch_dice)
    for boarder in boarders:
        play.then(_arrive, boarder.id, engagement)
    for unit_id, job in engagement.jobs.items():
        if job.task is Task.STRIKE:
            play.then(strike, unit_id, job.target)


def _arrive(play: Play, boarder_id: str, engagement: Engagement) -> None:
    table, flight = play.table, engagement.flights[boarder_id]
    boarder = table.gunship(boarder_id)
    if not boarder.active:
        return
    if flight.board:
        target = table.ship(flight.board)
        if isinstance(boarder, Ship):
            ship_boards(play, boarder, target, engagement.party)
        else:
            approach = launch_approach(table, engagement.paths[boarder_id], target)
            launch_boards(play, boarder, target, approach)
    elif flight.land:
        launch, ship = table.get(Launch, boarder_id), table.ship(flight.land)
        if free_berth(table, ship, launch):
            land(play, launch, ship)
