"""Suggested boardings: the wave's flights, and a ship's try for contact. Gains are in points."""

import math
from collections.abc import Iterator
from operator import mul

from game.model.answers import Allocation, Attempt, Flight
from game.model.events import Step
from game.model.questions import AskAttempt
from game.model.table import Table
from game.model.units import Launch, Party, Ship
from game.odds.attempt import fire_on, party_arrival
from game.odds.boarding import Crossings, boarding_odds, contact_chance
from game.odds.planning.best_path import best_run
from game.odds.run import Run, Threat, arrival, hits_from, path_hits
from game.odds.spreads import Spread, mean
from game.odds.wave import together
from game.odds.what_if import after_coasting, with_released
from game.players.appraisal.worth import prize_worth, stake
from game.players.suggestions.cover import covering_jobs
from game.players.suggestions.waiting_launches import waiting_flights
from game.rules.boarding.approach import boardable, contact_dice, contact_range
from game.rules.boarding.contact import in_reach
from game.rules.craft.launch_types import launch_move
from game.rules.crew import company, heads, strength
from game.rules.damage.hull import boxes_left
from game.rules.ruleset import ruleset

_BY_STATIONS = (0.6, 0.8, 0.92, 1.0)
"""The share of a prize's worth that is safe, by the stations manned."""
_LATER_USE = 0.05
"""The share of a ship's worth that a launch might gain by waiting for a better chance."""
_MARINE_USE = 0.01
"""The share of a ship's worth that a marine box is worth while it stays aboard."""
_CREW_USE = 0.4
"""The share of a ship's own worth that is risked if all its crew leave."""
_DAMAGE_USE = 0.5
"""The share of a ship's worth that its boxes stand for, short of its destruction."""
_MOST_TARGETS = 3
_MOST_TOGETHER = 10
_PARTY_SIZES = 5
"""These three bound the work: targets for each launch, launches on a target, and parties tried."""

Runs = list[tuple[Launch, Run]]


def suggested_flights(table: Table, side: str) -> dict[str, Flight]:
    """The boarding that gains most, with as many launches as pay; then the next, with the rest."""
    launches = table.active(Launch, side)
    runs: dict[str, Runs] = {}
    for launch in launches:
        for target in targets_of(table, launch):
            if (run := best_run(table, launch, target)).odds.contact:
                runs.setdefault(target.id, []).append((launch, run))
    flights: dict[str, Flight] = {}
    while runs:
        plans = {key: _best_wave(table, side, table.ship(key), runs[key]) for key in runs}
        chosen = max(plans, key=lambda key: plans[key][0])
        flights |= {launch.id: run.flight for launch, run in plans[chosen][1]}
        runs = {
            key: [(launch, run) for launch, run in options if launch.id not in flights]
            for key, options in runs.items()
            if key != chosen and plans[key][1]
        }
    waiting = [launch for launch in launches if launch.id not in flights]
    return flights | waiting_flights(table, waiting, _quarries(table, side) if waiting else [])


def about_to_be_boarded(table: Table, side: str) -> set[str]:
    """The ships that a side would be advised to board in step 7, if every ship coasts.

    Orders are secret (T2), so any launch in a bay is taken to be coming out.
    """
    later = after_coasting(table)
    boats = (boat for ship in later.active(Ship, side) for boat in later.carried_by(ship))
    later = with_released(later, *(boat for boat in boats if isinstance(boat, Launch)))
    targets = [flight.board for flight in suggested_flights(later, side).values()]
    for ship in later.active(Ship, side):
        if near := tuple(in_reach(later, ship)):
            question = AskAttempt(side, Step.APPROACH, ship.id, near)
            targets.append(suggest_attempt(later, question).target)
    return set(filter(None, targets))


def suggest_attempt(table: Table, question: AskAttempt) -> Attempt:
    """The party that gains most, if any outweighs what the defenders' fire would cost (B3)."""
    ship = table.ship(question.ship)
    best = Attempt()
    if ship.boarders or not heads(company(table, ship)):  # No hand can be spared.
        return best
    aboard, approaches = company(table, ship), in_reach(table, ship)
    dice = contact_dice(table, ship, ship.armour)
    targets = [key for key in question.targets if contact_chance(table, approaches[key], dice)]
    if not (targets and any(_parties(aboard))):
        return best
    jobs = covering_jobs(table, ship)
    hits = fire_on(table, ship, jobs)[1]
    most = stake(table, ship) * (hits[-1] + _DAMAGE_USE * mean(hits) / boxes_left(ship))
    for target in map(table.ship, targets):
        worth, now = prize_worth(table, target), _held(table, ship.side, target, {Party(): 1})
        for party in _parties(aboard):
            _, crossings = party_arrival(table, ship, approaches[target.id], hits, party)
            contact = math.fsum(crossings.values())
            cost = party.marines * _MARINE_USE * max(worth, prize_worth(table, ship))
            cost += _CREW_USE * prize_worth(table, ship) * party.crew / heads(aboard)
            gain = worth * (_held(table, ship.side, target, crossings) - contact * now)
            if (gain := gain - contact * cost) > most:
                best, most = Attempt(target.id, party, jobs), gain
    return best


def _held(table: Table, side: str, target: Ship, crossings: Crossings) -> float:
    """The share of a ship's worth that a side can expect to have after the fight."""
    return math.fsum(
        map(
            mul,
            boarding_odds(table, side, target, 1, crossings).stations,
            _BY_STATIONS,
            strict=True,
        )
    )


def _wanted(table: Table, side: str, ships: list[Ship]) -> list[Ship]:
    """The ships that more boarders could help with, the most valuable first."""
    gains = {
        ship.id: prize_worth(table, ship) * (1 - _held(table, side, ship, {Party(): 1}))
        for ship in ships
    }
    return sorted((ship for ship in ships if gains[ship.id] > 1), key=lambda ship: -gains[ship.id])


def targets_of(table: Table, launch: Launch) -> list[Ship]:
    """The ships in a launch's reach that are worth most for the strength of their defenders."""
    near = boardable(
        table, launch, launch_move(table.house_rules, launch.design) + contact_range(table)
    )
    wanted = _wanted(table, launch.side, near)
    wanted.sort(
        key=lambda ship: (
            (1 + strength(company(table, ship), table.house_rules)) / prize_worth(table, ship)
        )
    )
    return wanted[:_MOST_TARGETS]


def _quarries(table: Table, side: str) -> list[Ship]:
    """The ships that all of a side's launches in flight could hope to win, or should reinforce."""
    launches = table.active(Launch, side)
    force = strength(
        Party(sum(launch.marines for launch in launches if launch.endurance)), table.house_rules
    )
    return [
        ship
        for ship in _wanted(table, side, boardable(table, launches[0]))
        if ship.side == side or force >= strength(company(table, ship), table.house_rules)
    ]


def capture_chance(table: Table, target: Ship, runs: Runs) -> float:
    """The chance of taking a ship if these runs, listed likeliest first, are made together."""
    fates = (_fate(table, launch, run, len(runs)) for launch, run in runs[:_MOST_TOGETHER])
    crossings = together(each for _, each in fates)
    return boarding_odds(table, table.enemy_of(target.side), target, 1, crossings).capture


def _best_wave(table: Table, side: str, target: Ship, runs: Runs) -> tuple[float, Runs]:
    """The gain, and the launches to send: the likeliest, down to the last that pays."""
    runs = sorted(runs, key=lambda each: -each[1].odds.contact * each[0].marines)
    worth, now = prize_worth(table, target), _held(table, side, target, {Party(): 1})
    best: tuple[float, Runs] = 0.0, []
    for count in range(1, min(len(runs), _MOST_TOGETHER) + 1):
        fates = [_fate(table, launch, run, count) for launch, run in runs[:count]]
        gain = worth * (_held(table, side, target, together(each for _, each in fates)) - now)
        for (launch, _), (survive, crossings) in zip(runs, fates, strict=False):
            gain -= (1 - survive) * launch.points  # V3
            if launch.endurance > 1 and table.turn < table.last_turn:
                gain -= (1 - survive + math.fsum(crossings.values())) * _LATER_USE * worth
        if gain > best[0]:
            best = gain, runs[:count]
    return best


def _fate(table: Table, launch: Launch, run: Run, count: int) -> tuple[float, Crossings]:
    """A launch's chance to survive, and who crosses, if so many share the PDS (but see S12)."""
    assert run.approach
    sharing = 1 if ruleset(table).damage.pds_fires_at_each_target else count

    def hits(threat: Threat) -> Spread:
        pds, scatterguns = math.ceil(threat.dice / sharing), math.ceil(threat.scatterguns / count)
        shot = Allocation(threat.unit, launch.id, pds, scatterguns=scatterguns)
        return hits_from(table, launch, shot, threat.suppression // count)

    fire = map(hits, run.threats)
    return arrival(table, launch, run.approach, path_hits(table, launch, run.path, fire))


def _parties(aboard: Party) -> Iterator[Party]:
    """Ever larger parties, with the marines before the crew. Somebody always stays behind."""

    def sizes(most: int) -> list[int]:
        return sorted(
            {math.ceil(most * n / _PARTY_SIZES) for n in range(1, _PARTY_SIZES + 1)} - {0}
        )

    marines = aboard.marines - (not aboard.crew)
    yield from (Party(size) for size in sizes(marines))
    yield from (Party(marines, size) for size in sizes(max(0, aboard.crew - 1)))
