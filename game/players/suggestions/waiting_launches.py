"""Suggested flights for launches that do not board this turn: close in, or go home."""

import math
from collections.abc import Sequence
from contextlib import suppress

from game.geometry.plane import Point, advance, distance, towards
from game.model.answers import Flight
from game.model.table import Table
from game.model.units import Launch, Ship
from game.players.appraisal.cover import shadows
from game.players.lookahead import is_doomed
from game.rules.boarding.approach import contact_range, flight_path
from game.rules.craft.berths import free_berth
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.allocation import defence_rings, path_defenders
from game.rules.engagement.jobs import defence_range
from game.rules.movement.rule import coasting_to
from game.rules.refusal import Refusal
from game.rules.terrain.flying import debris_met, flown_towards, round_the_rocks
from game.rules.terrain.sight import first_in_range, in_sight

_MARGIN = 0.25
"""A waiting launch keeps this many inches outside a defender's range."""


def waiting_flights(
    table: Table, launches: Sequence[Launch], quarries: Sequence[Ship]
) -> dict[str, Flight]:
    """`quarries` are the ships worth closing on, the best first."""
    flights = {}
    promised: dict[str, list[str]] = {}
    for launch in launches:
        can_wait = launch.endurance > 1 and (launch.marines or launch.design.weapons)  # B2
        if can_wait and (quarry := _quarry(table, launch, quarries)):
            # From just astern of where it will be, the run is short and through an aft arc.
            astern = advance(coasting_to(quarry), quarry.heading + 6, 2 * contact_range(table))
            flights[launch.id] = _closing(table, launch, astern, quarry)
        else:
            flights[launch.id] = _homing(table, launch, promised)
    return flights


def _quarry(table: Table, launch: Launch, quarries: Sequence[Ship]) -> Ship | None:
    """The best that it could reach next turn, or else the nearest."""
    reach = 2 * launch_move(table.house_rules, launch.design)
    return min(
        quarries, key=lambda ship: max(reach, distance(launch.at, coasting_to(ship))), default=None
    )


def _homing(table: Table, launch: Launch, promised: dict[str, list[str]]) -> Flight:
    """Flies to the nearest free bay of a ship that is not doomed, and in if it coasted (M6)."""
    ships = sorted(table.active(Ship, launch.side), key=lambda ship: distance(launch.at, ship.at))
    bays = [
        (ship, bay)
        for ship in ships
        if (bay := free_berth(table, ship, launch, promised.get(ship.id, ())))
        if not is_doomed(table, ship)
    ]
    for ship, bay in bays:
        with suppress(Refusal):
            if ship.coasted and flight_path(table, launch, Flight(land=ship.id)):
                promised.setdefault(ship.id, []).append(bay)
                return Flight(land=ship.id)
    return _closing(table, launch, coasting_to(bays[0][0]), bays[0][0]) if bays else Flight()


def _closing(table: Table, launch: Launch, goal: Point, ship: Ship) -> Flight:
    """To the nearest it can get to the goal, unseen by any defender in range, and past debris."""
    guards = defence_rings(table, path_defenders(table, table.enemy_of(launch.side)))
    engaged = first_in_range(table, (launch.at,), guards)  # These can fire wherever it goes (E2).
    guards = {key: ring for key, ring in guards.items() if key not in engaged}
    stand_off = defence_range(table, ship) + _MARGIN
    marks = [goal, *(advance(ship.at, hour, stand_off) for hour in range(12))]
    marks += shadows(table, ship.at, stand_off)
    ends = [_towards(table, launch, table.clamp(mark)) for mark in marks]

    def dangers(end: Point) -> list[float]:
        """How far along its way to a point it meets each defender, and each debris field."""
        path = round_the_rocks(table, (launch.at, end))
        debris = (along for along, _ in debris_met(table, path) if along)
        return [*first_in_range(table, path, guards).values(), *debris]

    for end in sorted(ends, key=lambda end: distance(end, goal)):
        if not dangers(end):
            return Flight((end,)) if distance(end, goal) < distance(launch.at, goal) else Flight()
    clear = min(dangers(ends[0])) - _MARGIN
    return Flight((_towards(table, launch, ends[0], clear),)) if clear > 0 else Flight()


def _towards(table: Table, launch: Launch, mark: Point, inches: float = math.inf) -> Point:
    """Where a launch gets to on its way to a mark, in one move or in fewer inches."""
    inches = min(inches, launch_move(table.house_rules, launch.design))
    if in_sight(table, launch.at, mark):
        return towards(launch.at, mark, inches)
    return flown_towards(table, launch.at, mark, inches)
