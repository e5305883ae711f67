"""What the defender may allocate (E2, W8, S12)."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.geometry.paths import Ring, length
from game.geometry.plane import Path, Point
from game.model.answers import Allocation, Defence, Task
from game.model.data import Data
from game.model.events import Step
from game.model.questions import Engagement
from game.model.table import Table
from game.model.units import Bolt, Group, Gunship, Launch, Mine, Ship
from game.rules.capability import ready_pds, ready_scatterguns, ready_weapons, supported
from game.rules.craft.fighter_types import SmallTarget, mark_of
from game.rules.dice import Die, mean_score
from game.rules.engagement.jobs import GROUP_RANGE, can_attack, defence_range
from game.rules.equipment import ADFC
from game.rules.lookup import name_of
from game.rules.phrases import counted
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset
from game.rules.targeting import enemies_of, shots_at
from game.rules.terrain.sight import first_in_range, in_sight
from game.rules.weapons.armoury import weapon_rule


class Opening(Data, frozen=True):
    """A target that one defender may take."""

    unit: str
    target: str
    pds: int = 0
    """The most that it can use, and likewise for the next two. All are 0 for a group."""
    beams: int = 0
    scatterguns: int = 0
    along: float = 0
    """How far a boarder comes along its path before it is in range."""
    covering: str | None = None
    """The friend that is attacked. A PDS needs an ADFC to cover it, and a scattergun may hit it."""

    @property
    def everything(self) -> Allocation:
        """All that the defender could put on this target."""
        return Allocation(self.unit, self.target, self.pds, self.beams, self.scatterguns)


def stand_in_beams(table: Table, unit: Gunship) -> list[str]:
    if isinstance(unit, Launch):
        return []
    guns = ((key, unit.design.mounts[key]) for key in ready_weapons(table, unit, Step.FIRE))
    return [key for key, gun in guns if weapon_rule(gun).stands_in_for_pds(gun)]


def stand_in_die(unit: Gunship, key: str, target: SmallTarget) -> Die | None:
    """What one of those guns rolls at a target, if it can take it at all (W8, A2)."""
    return weapon_rule(unit.design.mounts[key]).defence_die(mark_of(target))


def stand_ins(table: Table, allocations: Iterable[Allocation]) -> dict[Allocation, list[str]]:
    """The guns that one defender's allocations take to stand in. A beam goes before a K-gun.

    Bolts are engaged on their own, so all these targets are open to the same guns.
    """
    taken: dict[Allocation, list[str]] = {}
    for shot in (each for each in allocations if each.beams):
        unit, target = table.gunship(shot.unit), small_target(table, shot.target)
        used = [*keys for keys in taken.values()]
        dice = {key: stand_in_die(unit, key, target) for key in stand_in_beams(table, unit)}
        means = {key: mean_score(die) for key, die in dice.items() if die and key not in used}
        taken[shot] = sorted(means, key=lambda key: -means[key])[: shot.beams]
    return taken


def small_target(table: Table, unit_id: str) -> SmallTarget:
    target = table.units[unit_id]
    assert not isinstance(target, Mine)
    return target


def opening_for(
    table: Table, unit: Gunship | Group, target: str, beams: int = 0, along: float = 0
) -> Opening:
    """An opening for a whole group, or for all of a unit's ready PDS and scatterguns."""
    if isinstance(unit, Group):
        return Opening(unit.id, target, along=along)
    pds, scatterguns = ready_pds(table, unit), ready_scatterguns(table, unit)
    return Opening(unit.id, target, len(pds), beams, len(scatterguns), along)


def path_defenders(
    table: Table, side: str, start: Point = (0, 0), flight: float = math.inf
) -> list[Ship | Group]:
    """A side's ships and groups that could fire on a launch, if it flew so far from a start."""
    ships = table.near(Ship, side, start, flight + table.house_rules.pds_range)
    groups = table.near(Group, side, start, flight + GROUP_RANGE)
    armed = (ship for ship in ships if ready_pds(table, ship) or ready_scatterguns(table, ship))
    return [*armed, *filter(can_attack, groups)]


def defence_rings(table: Table, defenders: Iterable[Ship | Group]) -> dict[str, Ring]:
    """The ring within which each of these defenders can fire on a launch (E2)."""
    return {unit.id: Ring(unit.at, defence_range(table, unit)) for unit in defenders}


def path_openings(table: Table, side: str, boarder: str, path: Path) -> list[Opening]:
    """The defenders of a side that a boarder's path meets, in the order in which it meets them."""
    defenders = path_defenders(table, side, path[0], length(path))
    met = first_in_range(table, path, defence_rings(table, defenders))
    by_id = {unit.id: unit for unit in defenders}
    found = [opening_for(table, by_id[key], boarder, along=along) for key, along in met.items()]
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
    for bolt_id in engagement.bolts:
        found += _bolt_openings(table, side, table.get(Bolt, bolt_id))
    return [each for each in found if each.target in engagement.paths or _sees(table, each)]


def _sees(table: Table, opening: Opening) -> bool:
    """Whether no rock lies between a defender and the group or salvo that it would take (N2)."""
    return in_sight(table, table.units[opening.unit].at, table.units[opening.target].at)


def _point_defence(table: Table, step: Step, attacker: str, victim: Gunship) -> list[Opening]:
    """The victim's own, and that of each friend whose ADFC or scatterguns could cover it."""
    beams = len(stand_in_beams(table, victim)) if step is Step.STRIKE else 0
    found = [opening_for(table, victim, attacker, beams)]
    for ship in table.near(Ship, victim.side, victim.at, table.house_rules.pds_range):
        if ship.id != victim.id:
            guns = opening_for(table, ship, attacker)
            found.append(replace(guns, pds=guns.pds if _adfc(ship) else 0, covering=victim.id))
    return [each for each in found if each.everything.guns]


def _bolt_openings(table: Table, side: str, bolt: Bolt) -> list[Opening]:
    """Whatever is in range of a bolt may fire at it (A6)."""
    where = side, bolt.at, table.house_rules.pds_range
    gunships: list[Gunship] = [*table.near(Ship, *where), *table.near(Launch, *where)]
    found = []
    for unit in gunships:
        beams = [key for key in stand_in_beams(table, unit) if stand_in_die(unit, key, bolt)]
        found.append(opening_for(table, unit, bolt.id, len(beams)))
    groups = filter(can_attack, table.near(Group, side, bolt.at, GROUP_RANGE))
    return [each for each in found if each.everything.guns] + [
        Opening(group.id, bolt.id) for group in groups
    ]


def _adfc(ship: Ship) -> int:
    return len(supported(ship, ADFC, ship.design.adfc))


def pds_used(table: Table, allocations: list[Allocation]) -> int:
    """How many of one unit's PDS its allocations take. Under S12 each can fire at every target."""
    counts = [allocation.pds for allocation in allocations]
    return max(counts) if ruleset(table).damage.pds_fires_at_each_target else sum(counts)


def guns_taken(table: Table, allocations: list[Allocation]) -> list[str]:
    """The systems that one ship's or launch's allocations use up (E2).

    Its PDS go before its pulsers, and a pulser with no enemy to fire at before one that has (A5).
    """
    unit = table.gunship(allocations[0].unit)

    def cost(key: str) -> int:
        if key not in unit.design.mounts:
            return 0
        return 1 + any(shots_at(table, unit, enemy, [key]) for enemy in enemies_of(table, unit))

    return [
        *sorted(ready_pds(table, unit), key=cost)[: pds_used(table, allocations)],
        *[*keys for keys in stand_ins(table, allocations).values()],
        *ready_scatterguns(table, unit)[: sum(each.scatterguns for each in allocations)],
    ]


def by_defender(table: Table, defence: Defence) -> dict[str, list[Allocation]]:
    """Groups the allocations by defender, leaving out any of no guns at all."""
    shares: dict[str, list[Allocation]] = {}
    for allocation in defence.allocations:
        if allocation.guns or isinstance(table.units[allocation.unit], Group):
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
        if not 0 <= allocation.scatterguns <= opening.scatterguns:
            has = counted(opening.scatterguns, "scattergun")
            raise Refusal("A4", f"{unit} has {has} ready for {target}")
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
    if sum(each.scatterguns for each in allocations) > (ready := taken[0].scatterguns):
        raise Refusal("A4", f"{unit.name} has only {counted(ready, 'scattergun')} ready")
    pairs = zip(taken, allocations, strict=True)
    covered = {opening.covering for opening, shot in pairs if opening.covering and shot.pds}
    if isinstance(unit, Ship) and len(covered) > _adfc(unit):
        raise Refusal("W8", f"{unit.name}'s ADFC can cover {counted(_adfc(unit), 'friend')}")
