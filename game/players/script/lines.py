"""A turn of a script as single lines, and the piece of an answer that each one stands for."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from game.geometry.plane import distance
from game.model.answers import (
    Aim,
    Allocation,
    Attempt,
    GroupMove,
    Job,
    Placement,
    Repair,
    Salvos,
    Task,
    Volley,
)
from game.model.events import Step
from game.model.orders import COAST, Order
from game.model.script import BoardingParty, Guns, Landing, NeedleAim, ScriptTurn
from game.model.table import Table
from game.model.units import Group, Gunship, Party
from game.players.suggestions.fire import best_needle_target
from game.rules.capability import ready_pds
from game.rules.crew import company
from game.rules.refusal import Refusal
from game.rules.targeting import arc_to, bears, shots_at, why_not_fire
from game.rules.weapons.armoury import gun_rule, is_gun, weapon_name

LAST_STEPS = {
    "orders": Step.ORDERS,
    "release": Step.ORDERS,
    "mines": Step.ORDERS,
    "shroud": Step.ORDERS,
    "moves": Step.FIGHTERS,
    "salvos": Step.SALVOS,
    "second_moves": Step.SECOND_MOVE,
    "flights": Step.APPROACH,
    "jobs": Step.APPROACH,
    "defence": Step.APPROACH,
    "board": Step.APPROACH,
    "strikes": Step.STRIKE,
    "strike_defence": Step.STRIKE,
    "fire": Step.FIRE,
    "banks": Step.FIRE,
    "stations": Step.STATIONS,
    "repairs": Step.REPAIR,
    "jury_rig": Step.REPAIR,
}
"""For each key whose lines are keyed by unit, the last step that can use them."""


class ScriptLine(NamedTuple):
    key: str
    unit: str
    value: Any
    """As `ScriptTurn` has it under that key; but one bank, or one allocation of a list."""


def lines_of(turn: ScriptTurn) -> list[ScriptLine]:
    lines = []
    for key in LAST_STEPS:
        section = getattr(turn, key)
        if isinstance(section, tuple):
            lines += [ScriptLine(key, allocation.unit, allocation) for allocation in section]
        elif key == "banks":
            lines += [
                ScriptLine(key, ship, bank) for ship, banks in section.items() for bank in banks
            ]
        else:
            lines += [ScriptLine(key, unit, value) for unit, value in section.items()]
    return lines


def orders_of(lines: Sequence[ScriptLine]) -> dict[str, Order]:
    """A ship's order is up to four lines: its manoeuvre, `release`, `mines` and `shroud`."""
    orders: dict[str, Order] = {}
    for key, ship, value in lines:
        order = orders.get(ship, COAST)
        orders[ship] = value if key == "orders" else replace(order, **{key: value})
    return orders


def move_of(line: ScriptLine) -> GroupMove:
    if isinstance(line.value, Landing):
        return GroupMove(line.unit, land=line.value.land)
    return GroupMove(line.unit, to=line.value)


def salvos_of(line: ScriptLine) -> Salvos:
    return Salvos(line.unit, tuple(Placement(*placement) for placement in line.value.items()))


def job_of(line: ScriptLine) -> Job:
    if isinstance(line.value, str):
        return Job(Task.STRIKE, line.value)
    return Job(*next(iter(line.value.items())))


def jobs_of(lines: Iterable[ScriptLine]) -> dict[str, Job]:
    return {line.unit: job_of(line) for line in lines if line.key != "flights" and line.value}


def takes_escorts(line: ScriptLine) -> bool:
    """Whether this is a ship's try for contact that looks to the turn's `jobs` for its cover."""
    return line.key == "board" and getattr(line.value, "jobs", None) is None


def parted(line: ScriptLine, later: Collection[str]) -> tuple[list[ScriptLine], list[ScriptLine]]:
    """Splits a line of a defence into what is due now, and what waits for these targets."""
    value = line.value
    if not isinstance(value, dict):
        waits = (value if isinstance(value, str) else value.target) in later
        return ([], [line]) if waits else ([line], [])
    now = {target: guns for target, guns in value.items() if target not in later}
    rest = {target: guns for target, guns in value.items() if target in later}
    return [line._replace(value=now)], [line._replace(value=rest)] * bool(rest)


def allocations_of(table: Table, line: ScriptLine) -> list[Allocation]:
    _, unit, value = line
    if isinstance(value, Allocation):
        return [value]
    if isinstance(value, str):
        is_group = isinstance(table.units[unit], Group)
        return [
            Allocation(unit, value, 0 if is_group else len(ready_pds(table, table.gunship(unit))))
        ]
    shares = {key: guns if isinstance(guns, Guns) else Guns(guns) for key, guns in value.items()}
    return [Allocation(unit, target, *astuple(guns)) for target, guns in shares.items()]


def attempt_of(table: Table, line: ScriptLine) -> Attempt:
    if isinstance(boarding := line.value, BoardingParty):
        escorts = (ScriptLine("jobs", *each) for each in (boarding.jobs or {}).items())
        return Attempt(boarding.target, Party(boarding.marines, boarding.crew), jobs_of(escorts))
    return Attempt(line.value, Party(marines=company(table, table.ship(line.unit)).marines))


def volley_of(table: Table, line: ScriptLine) -> Volley:
    """Raises a Refusal if every weapon that bears is wanted, and none can fire."""
    unit = table.gunship(line.unit)
    targets = line.value
    if isinstance(targets, str):
        target = table.gunship(targets)
        targets = {shot.weapon: target.id for shot in shots_at(table, unit, target)}
        if not targets:
            raise _why_none_fires(table, unit, target)
    aims = []
    for weapon, aim in targets.items():
        if isinstance(aim, NeedleAim):
            aims.append(Aim(weapon, aim.target, aim.system))
        elif gun_rule(unit.design.mounts[weapon]).names_a_system:
            aims.append(Aim(weapon, aim, best_needle_target(table, table.gunship(aim))))
        else:
            aims.append(Aim(weapon, aim))
    return Volley(unit.id, tuple(aims))


def _why_none_fires(table: Table, unit: Gunship, target: Gunship) -> Refusal:
    """A gun that bears may yet be knocked out or spent, or lack a fire control or a sight."""
    inches, arc = distance(unit.at, target.at), arc_to(unit, target)
    for key, weapon in unit.design.mounts.items():
        in_reach = is_gun(weapon) and bears(unit, key, inches, arc)
        if in_reach and (refusal := why_not_fire(table, unit, key, target)):
            return Refusal(refusal.rule, f"{unit.name}'s {weapon_name(weapon)} {refusal.reason}")
    return Refusal("W1", f"{unit.name} has no weapon that bears on {target.name}")


def repairs_of(line: ScriptLine) -> list[Repair]:
    parties = line.value if isinstance(line.value, dict) else dict.fromkeys(line.value, 1)
    return [Repair(line.unit, system, count) for system, count in parties.items()]
