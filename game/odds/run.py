"""One launch's run at a ship: what the path comes to, and its exact odds."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce

from game.geometry.paths import length, rings_met, split
from game.geometry.plane import Path, Point
from game.model.answers import Allocation, Defence, Flight, Job, Task
from game.model.data import Data
from game.model.scenario import Terrain
from game.model.table import Table
from game.model.units import Group, Gunship, Launch, Party, Ship
from game.odds.boarding import Odds, boarding_odds, contact_chance
from game.odds.spreads import Spread, added, certain, scores, scores_less
from game.rules.boarding.approach import (
    Approach,
    boarding_path,
    contact_dice,
    flight_path,
    launch_approach,
)
from game.rules.craft.fighter_types import die_against_craft, mark_of, pds_die
from game.rules.craft.launch_types import launch_after_hits
from game.rules.damage.hull import boxes_left
from game.rules.engagement.allocation import Opening, defence_rings, path_defenders, path_openings
from game.rules.engagement.jobs import Paths, strafing_dice
from game.rules.engagement.strafing import SUPPRESSION_DIE
from game.rules.refusal import Refusal
from game.rules.terrain.flying import debris_met
from game.rules.terrain.kinds import terrain_rule
from game.rules.weapons.scattergun import scatter_die

Jobs = Mapping[str, Job]


class Threat(Data, frozen=True):
    """A defender that bears on a path."""

    unit: str
    dice: int
    """Its ready PDS, or its fighters."""
    along: float
    """How far the launch flies before it is in range."""
    at: Point
    """Where the launch is then."""
    suppression: int = 0
    """The dice that are rolled to cancel its hits (E5)."""
    scatterguns: int = 0
    """These fire as well, and cannot be suppressed (A4)."""


class DebrisMet(Data, frozen=True):
    """A debris field that a path crosses (N5)."""

    piece: Terrain
    dice: int
    along: float
    """The launch flies this many inches before it meets the field."""
    at: Point


class Run(Data, frozen=True):
    flight: Flight
    path: Path
    """The path runs from the launch to where it enters the ring."""
    threats: tuple[Threat, ...]
    """The threats are in the order in which the path meets them."""
    approach: Approach | None = None
    """The speed, arc and velocity difference. None if the run cannot be made."""
    dice: int = 0
    """The contact roll has so many dice, if no armour is lost on the way."""
    odds: Odds = Odds()
    refusal: str | None = None
    """Why the run cannot be made."""
    debris: tuple[DebrisMet, ...] = ()
    """These too are in the order in which the path meets them."""
    hidden_from: tuple[str, ...] = ()
    """These defenders have the path in range, but only ever in a rock's shadow (N2)."""

    @property
    def distance(self) -> float:
        return length(self.path)

    @property
    def perils(self) -> list[Threat | DebrisMet]:
        """Everything that rolls at the launch, in the order in which it does (E3)."""
        perils: list[Threat | DebrisMet] = [*self.threats, *self.debris]
        return sorted(perils, key=lambda peril: round(peril.along, 6))


def launch_run(
    table: Table,
    launch: Launch,
    target: Ship,
    via: Path = (),
    jobs: Jobs | None = None,
    paths: Paths | None = None,
) -> Run:
    """Flies through the waypoints, with every defender that bears firing on this launch.

    Of the jobs, only suppression counts here, and `paths` are those of the other launches that
    have one. For dogfights, see `wave`.
    """
    flight = Flight(via, board=target.id)
    try:
        path, refusal = flight_path(table, launch, flight), None
    except Refusal as why_not:
        path, refusal = boarding_path(table, (launch.at, *via), target), str(why_not)
    suppression = suppression_dice(table, jobs or {}, (paths or {}) | {launch.id: path})
    threats = []
    bearing = path_openings(table, table.enemy_of(launch.side), launch.id, path)
    for opening in bearing:
        unit = table.units[opening.unit]
        dice = unit.fighters if isinstance(unit, Group) else opening.pds
        at = split(path, opening.along)[0][-1]
        threats.append(
            Threat(unit.id, dice, opening.along, at, suppression[unit.id], opening.scatterguns)
        )
    debris, hidden = debris_on(table, path), hidden_from(table, launch, path, bearing)
    if refusal:
        return Run(flight, path, tuple(threats), refusal=refusal, debris=debris, hidden_from=hidden)
    approach = launch_approach(table, path, target)
    fire = (hits_from(table, launch, x.everything, suppression[x.unit]) for x in bearing)
    survive, crossings = arrival(table, launch, approach, path_hits(table, launch, path, fire))
    odds = boarding_odds(table, launch.side, target, survive, crossings, all_firing(bearing))
    dice = contact_dice(table, launch, launch.armour)
    return Run(flight, path, tuple(threats), approach, dice, odds, None, debris, hidden)


def debris_on(table: Table, path: Path) -> tuple[DebrisMet, ...]:
    return tuple(
        DebrisMet(piece, terrain_rule(piece).dice_at_launches, along, split(path, along)[0][-1])
        for along, piece in debris_met(table, path)
    )


def all_firing(bearing: Iterable[Opening]) -> Defence:
    """The defence that one launch's odds assume."""
    return Defence(tuple(each.everything for each in bearing))


def suppression_dice(table: Table, jobs: Jobs, paths: Paths | None = None) -> Counter[str]:
    """The dice against each ship's PDS (E5). A launch with no path yet is taken to board it."""
    dice: Counter[str] = Counter()
    for unit_id, job in jobs.items():
        unit = table.units[unit_id]
        if job.task is Task.SUPPRESS and isinstance(unit, (Group, Launch)):
            ship = table.ship(job.target)
            dice[ship.id] += strafing_dice(table, unit, ship, {unit_id: (ship.at,)} | (paths or {}))
    return dice


def hits_from(table: Table, boarder: Gunship, shot: Allocation, suppression: int) -> Spread:
    """The hits on a boarder from a whole group, or from some of a ship's PDS and scatterguns."""
    unit, cap = table.units[shot.unit], _fatal_hits(boarder)
    if isinstance(unit, Group):
        return scores(die_against_craft(unit, boarder), unit.fighters, cap)
    hits = scores_less(pds_die(boarder), shot.pds, SUPPRESSION_DIE, suppression, cap)
    if not shot.scatterguns:
        return hits
    return added(hits, scores(scatter_die(mark_of(boarder)), shot.scatterguns, cap))


def all_hits(boarder: Gunship, fire: Iterable[Spread]) -> Spread:
    """The order of the shots cannot change what is left of a boarder (B3, B7)."""
    return reduce(added, fire, certain(0, _fatal_hits(boarder)))


def debris_hits(launch: Launch, piece: Terrain) -> Spread:
    return scores(pds_die(launch), terrain_rule(piece).dice_at_launches, _fatal_hits(launch))


def path_hits(table: Table, boarder: Gunship, path: Path, fire: Iterable[Spread]) -> Spread:
    """The hits of this fire and, on a launch, those of the debris that its path crosses (N5)."""
    if isinstance(boarder, Launch):
        fire = [*fire, *(debris_hits(boarder, piece) for _, piece in debris_met(table, path))]
    return all_hits(boarder, fire)


def survivals(table: Table, launch: Launch) -> Iterator[tuple[int, Party]]:
    """For each number of hits that a launch can survive: its contact dice and its marines."""
    for hits in range(_fatal_hits(launch) + 1):
        if left := launch_after_hits(launch.armour, launch.marines, hits):
            armour, marines = left
            yield contact_dice(table, launch, armour), Party(marines)


def arrival(
    table: Table, launch: Launch, approach: Approach, hits: Spread
) -> tuple[float, dict[Party, float]]:
    """The chance that a launch survives these hits, and that each party then crosses."""
    crossings: dict[Party, float] = {}
    for chance, (dice, party) in zip(hits, survivals(table, launch), strict=False):
        crossings[party] = crossings.get(party, 0) + chance * contact_chance(table, approach, dice)
    return math.fsum(hits[:-1]), crossings


def hidden_from(
    table: Table, launch: Launch, path: Path, bearing: Iterable[Opening]
) -> tuple[str, ...]:
    """The defenders that have a path in range, and yet are not among those that bear (N2)."""
    if not table.terrain:
        return ()
    near = path_defenders(table, table.enemy_of(launch.side), path[0], length(path))
    firing = {opening.unit for opening in bearing}
    return tuple(rings_met(path, defence_rings(table, (x for x in near if x.id not in firing))))


def _fatal_hits(boarder: Gunship) -> int:
    """The cap of every spread of hits on it. Even an empty launch takes one hit to lose (B7)."""
    return max(boxes_left(boarder), boarder.armour + 1)
