"""What the defender may allocate (E2, W8, S12)."""

import math
from collections.abc import Iterable, Sequence

from game.geometry.paths import Ring, length
from game.geometry.plane import Path, Point
from game.model.answers import Allocation, Defence, Task
from game.model.data import Data
from game.model.events import Step
from game.model.questions import Engagement
from game.model.table import Table
from game.model.units import Group, Gunship, Launch, Ship
from game.rules.capability import ready_pds, ready_weapons, supported
from game.rules.engagement.jobs import GROUP_RANGE, can_attack, defence_range
from game.rules.equipment import ADFC
from game.rules.lookup import name_of
from game.rules.phrases import counted
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset
from game.rules.terrain.sight import first_in_range, in_sight
from game.rules.weapons.armoury import weapon_rule


class Opening(Data, frozen=True):
    """A target that one defender may take."""

    unit: str
    target: str
    pds: int = 0
    """The most that it can use, and likewise for class-1 beams. Both are 0 for a group."""
    beams: int = 0
    along: float = 0
    """How far a boarder comes along its path before it is in range."""
    covering: str | None = None
    """The friend that an ADFC must cover for this."""


def stand_in_beams(table: Table, unit: Gunship) -> list[str]:
    if isinstance(unit, Launch):
        return []
    guns = ((key, unit.design.mounts[key]) for key in ready_weapons(table, unit, Step.FIRE))
    return [key for key, gun in guns if weapon_rule(gun).stands_in_for_pds(gun)]


def path_defenders(
    table: Table, side: str, start: Point = (0, 0), flight: float = math.inf
) -> list[Ship | Group]:
    """A side's ships and groups that could fire on a launch, if it flew so far from a start."""
    ships = table.near(Ship, side, start, flight + table.house_rules.pds_range)
    groups = table.near(Group, side, start, flight + GROUP_RANGE)
    return [*(ship for ship in ships if ready_pds(table, ship)), *filter(can_attack, groups)]


def defence_rings(table: Table, defenders: Iterable[Ship | Group]) -> dict[str, Ring]:
    """The ring within which each of these defenders can fire on a launch (E2)."""
    return {unit.id: Ring(unit.at, defence_range(table, unit)) for unit in defenders}


def path_openings(table: Table, side: str, boarder: str, path: Path) -> list[Opening]:
    """The defenders of a side that a boarder's path meets, in the order in which it meets them."""
    defenders = path_defenders(table, side, path[0], length(path))
    met = first_in_range(table, path, defence_rings(table, defenders))
    found = []
    for unit_id, along in met.items():
        unit = table.units[unit_id]
        pds = len(ready_pds(table, unit)) if isinstance(unit, Ship) else 0
        found.append(Opening(unit_id, boarder, pds, along=along))
    return sorted(found, key=lambda opening: round(opening.along, 6))


def openings(table: Table, engagement: Engagement) -> list[Opening]:
    """Every pairing of a defender and a target that E2 allows."""
    side = table.enemy_of(engagement.attacker)
    found = [
        opening
        for boarder, path in engagement.paths.items()
        for opening in path_openings(table, side, boarder, path)
    ]
    for unit_id, job in engagement.jobs.items():
        if isinstance(attacker := table.units[unit_id], Launch):
            continue
        if job.task is not Task.DOGFIGHT:
            found += _point_defence(table, engagement.step, unit_id, table.gunship(job.target))
        near = filter(can_attack, table.near(Group, side, attacker.at, GROUP_RANGE))
        found += [Opening(group.id, unit_id) for group in near]
    return [each for each in found if each.target in engagement.paths or _sees(table, each)]


def _sees(table: Table, opening: Opening) -> bool:
    """Whether no rock lies between a defender and the group or salvo that it would take (N2)."""
    return in_sight(table, table.units[opening.unit].at, table.units[opening.target].at)


def _point_defence(table: Table, step: Step, attacker: str, victim: Gunship) -> list[Opening]:
    """The victim's own, and that of each friend whose ADFC could cover it."""
    pds = len(ready_pds(table, victim))
    beams = len(stand_in_beams(table, victim)) if step is Step.STRIKE else 0
    found = [Opening(victim.id, attacker, pds, beams)] if pds or beams else []
    for ship in table.near(Ship, victim.side, victim.at, table.house_rules.pds_range):
        if ship.id != victim.id and _adfc(ship):
            pds = len(ready_pds(table, ship))
            found += [Opening(ship.id, attacker, pds, covering=victim.id)] if pds else []
    return found


def _adfc(ship: Ship) -> int:
    return len(supported(ship, ADFC, ship.design.adfc))


def pds_used(table: Table, allocations: list[Allocation]) -> int:
    """How many of one unit's PDS its allocations take. Under S12 each can fire at every target."""
    counts = [allocation.pds for allocation in allocations]
    return max(counts) if ruleset(table).damage.pds_fires_at_each_target else sum(counts)


def by_defender(table: Table, defence: Defence) -> dict[str, list[Allocation]]:
    """Groups the allocations by defender, leaving out any of no guns at all."""
    shares: dict[str, list[Allocation]] = {}
    for allocation in defence.allocations:
        if allocation.pds or allocation.beams or isinstance(table.units[allocation.unit], Group):
            shares.setdefault(allocation.unit, []).append(allocation)
    return shares


def check_defence(table: Table, possible: Sequence[Opening], defence: Defence) -> None:
    """`possible` is the engagement's openings."""
    allowed = {(opening.unit, opening.target): opening for opening in possible}
    for allocation in defence.allocations:
        opening = allowed.get((allocation.unit, allocation.target))
        unit, target = (name_of(table, key) for key in (allocation.unit, allocation.target))
        if not opening:
            raise Refusal("E2", f"{unit} has nothing ready that can engage {target}")
        if not (0 <= allocation.pds <= opening.pds and 0 <= allocation.beams <= opening.beams):
            has = f"{opening.pds} PDS and {counted(opening.beams, 'class-1 beam')}"
            raise Refusal("E2", f"{unit} has {has} ready for {target}")
    for unit_id, allocations in by_defender(table, defence).items():
        taken = [allowed[unit_id, allocation.target] for allocation in allocations]
        _check_share(table, allocations, taken)


def _check_share(table: Table, allocations: list[Allocation], taken: list[Opening]) -> None:
    """Checks one defender's allocations, taken together."""
    unit = table.units[allocations[0].unit]
    if isinstance(unit, Group) and len(taken) > 1:
        raise Refusal("E2", f"{unit.name} may take only one target")
    if len(set(taken)) < len(taken):
        raise Refusal("E2", f"{unit.name} is set on one target twice")
    if pds_used(table, allocations) > (ready := max(opening.pds for opening in taken)):
        raise Refusal("E2", f"{unit.name} has only {ready} PDS ready")
    if sum(each.beams for each in allocations) > (ready := max(each.beams for each in taken)):
        raise Refusal("W8", f"{unit.name} has only {counted(ready, 'class-1 beam')} ready")
    covered = {opening.covering for opening in taken if opening.covering}
    if isinstance(unit, Ship) and len(covered) > _adfc(unit):
        raise Refusal("W8", f"{unit.name}'s ADFC can cover {counted(_adfc(unit), 'friend')}")
