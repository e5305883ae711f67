"""Step 7: whether launches go in now, wait for a better run, or go home."""

from operator import itemgetter
from typing import NamedTuple

import numpy as np

from game.geometry.arcs import arc_of
from game.geometry.arrays import touch_circle
from game.geometry.plane import EPSILON, Path
from game.model.answers import Attack, Flight, Job, Task
from game.model.questions import AskAttack
from game.model.table import Table
from game.model.units import Bolt, Group, Launch, Ship
from game.odds.defensive_hits import scatter_hits
from game.odds.fire import mean_score
from game.odds.planning.best_path import best_run
from game.odds.run import Jobs, Run, launch_run
from game.players.appraisal.boarding_targets import (
    PDS_HITS,
    wave_chance,
    wave_of,
    wave_quarry,
)
from game.players.appraisal.cover import exposure, hidden, shadows
from game.players.appraisal.firepower import arcs_of, bands_of, battery_of
from game.players.appraisal.hazards import likely_ends
from game.players.appraisal.move_arrays import Array, heading_of, point
from game.players.appraisal.ranking import ranked
from game.players.appraisal.worth import prize_worth
from game.players.computer.contact_chances import run_chance, way_round
from game.players.computer.situation import Situation
from game.players.suggestions.boarding import Runs, capture_chance, targets_of
from game.players.suggestions.craft import with_suggested_jobs
from game.players.suggestions.waiting_launches import waiting_flights
from game.rules.boarding.approach import contact_dice, contact_range
from game.rules.capability import ready_pds, screens
from game.rules.craft.fighter_types import mark_of
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.allocation import path_defenders
from game.rules.engagement.jobs import GROUP_RANGE, can_attack, defence_range
from game.rules.objectives import is_named
from game.rules.terrain.flying import flown_towards
from game.rules.terrain.kinds import terrain_rule
from game.rules.weapons.plasma import BURST_RANGE, burst_die

_GUN_RANGE = 24
"""Inches beyond which guns are little danger to a launch."""
_PATIENCE = 0.7
"""What a chance next turn is worth, beside the same chance now."""
_RISK = 0.3
"""The share of its own points that a wave must expect to gain, or it stays out of range."""
_MOST_SEARCHED = 6
"""The expert seeks the very best path for a wave of at most this many launches."""
_COMPASS = np.exp(np.arange(24) * (2j * np.pi / 24))


def _waiting_places(table: Table) -> Array:
    """Offsets in inches from a target that faces along x: outside its PDS, further, and astern."""
    outside_pds = _COMPASS * (table.house_rules.pds_range + 0.2)
    astern = -contact_range(table) - np.array([0.2, 2])
    return np.concatenate([outside_pds, _COMPASS[::2] * 12.2, _COMPASS[::2] * 18, astern])


class _Wait(NamedTuple):
    flight: Flight
    chance: float
    """This is the chance of contact next turn, with the marines that would be left."""


def fly_wave(situation: Situation, question: AskAttack) -> Attack:
    table = situation.table
    quarry = wave_quarry(table, situation.side)
    wave = [launch for launch in wave_of(table, situation.side) if launch.active]
    flights = _against(situation, wave, quarry) if quarry and wave else {}
    idle = [launch for launch in table.active(Launch, situation.side) if launch.id not in flights]
    flights |= waiting_flights(table, idle, quarries=())
    return with_suggested_jobs(table, question, Attack(flights))


def _against(situation: Situation, wave: list[Launch], quarry: Ship) -> dict[str, Flight]:
    """They go in together or not at all, since boarders who come in driblets are beaten in turn."""
    table = situation.table
    waits = [_best_wait(table, launch, quarry, len(wave)) for launch in wave]
    flights = {launch.id: wait.flight for launch, wait in zip(wave, waits, strict=True)}
    later = [wait.chance * (launch.endurance > 1) for launch, wait in zip(wave, waits, strict=True)]
    patient = table.turn < table.last_turn and quarry.side == situation.enemy
    enough = patient and _PATIENCE * _promise(table, wave, quarry, later)
    gain, runs = max(
        (_boarding(situation, wave, target) for target in _targets(situation, wave, quarry)),
        key=itemgetter(0),
    )
    if gain > max(enough * prize_worth(table, quarry), _RISK * sum(each.points for each in wave)):
        flights |= {launch.id: run.flight for launch, run in runs}
    return flights


def _targets(situation: Situation, wave: list[Launch], quarry: Ship) -> list[Ship]:
    """The expert has an eye for any other ship that has just moved within easy reach."""
    if not situation.expert or is_named(situation.table, quarry):
        return [quarry]
    others = (ship for ship in targets_of(situation.table, wave[0]) if ship.side == situation.enemy)
    return [quarry, *(ship for ship in others if ship.id != quarry.id)]


def _boarding(situation: Situation, wave: list[Launch], target: Ship) -> tuple[float, Runs]:
    """What going in now is worth, and the runs of the launches that could make contact."""
    table = situation.table
    escorts = filter(can_attack, table.near(Group, situation.side, target.at, GROUP_RANGE))
    jobs = {
        group.id: Job(Task.SUPPRESS, target.id)
        for group in escorts
        if target.side == situation.enemy
    }
    plan = best_run if situation.expert and len(wave) <= _MOST_SEARCHED else _plain_run
    planned = ((launch, plan(table, launch, target, jobs)) for launch in wave)
    runs = [(launch, run) for launch, run in planned if run.odds.contact]
    runs.sort(key=lambda each: -each[1].odds.contact)
    chance = capture_chance(table, target, runs) if target.side == situation.enemy else 1
    return prize_worth(table, target) * chance, runs


def _promise(table: Table, wave: list[Launch], quarry: Ship, chances: list[float]) -> float:
    """The rough chance that the wave takes the ship, if the likeliest launches arrive first."""
    ranked = sorted(zip(chances, wave, strict=True), key=lambda pair: -pair[0])
    promise = before = 0.0
    for count, (chance, _) in enumerate(ranked, 1):
        taken = wave_chance(table, [launch for _, launch in ranked[:count]], quarry)
        promise += chance * max(0, taken - before)
        before = max(before, taken)
    return promise


def _plain_run(table: Table, launch: Launch, target: Ship, jobs: Jobs) -> Run:
    """The better of flying straight in, and going round the approach zone (B5)."""
    ahead = arc_of(target.at, target.heading, launch.at).is_front
    ways: list[Path] = [(), way_round(table, launch, target)] if ahead else [()]
    runs = (launch_run(table, launch, target, via, jobs) for via in ways)
    return max(runs, key=lambda run: (run.odds.rank, run.odds.contact))


def _best_wait(table: Table, launch: Launch, quarry: Ship, wave_size: int) -> _Wait:
    """Where to end this turn, to have the best run once the quarry has moved again."""
    here, move = complex(*launch.at), launch_move(table.house_rules, launch.design) - 1e-3
    wishes = complex(*quarry.at) + _waiting_places(table) * heading_of(quarry.heading)
    if table.terrain:
        behind = shadows(table, quarry.at, _GUN_RANGE)
        wishes = np.append(wishes, [complex(*at) for at in behind])
    size = table.size
    legs = np.append(wishes.real.clip(0, size.width) + 1j * wishes.imag.clip(0, size.height), here)
    legs -= here
    places = here + legs * (move / np.maximum(move, np.abs(legs)))
    for index in np.flatnonzero(hidden(table, here, here + legs)):
        places[index] = complex(*flown_towards(table, launch.at, point(here + legs[index]), move))
    hits = _hits_while_waiting(table, launch, places) / wave_size
    hits += _debris_hits(table, here, places)
    ends, likely = likely_ends(table, quarry)
    armour_left = np.maximum(0, launch.armour - hits - PDS_HITS / wave_size).round()
    chances = np.zeros(len(places))
    for armour in np.unique(armour_left):
        some, dice = armour_left == armour, contact_dice(table, launch, int(armour))
        chances[some] = run_chance(table, launch, dice, places[some, None], ends) @ likely
    chances *= (1 - np.maximum(0, hits - launch.armour / 2) / launch.marines).clip(0, 1) ** 1.5
    closeness = -0.004 * np.abs(places - complex(*quarry.at))
    best = ranked(chances + closeness - 0.02 * hits)[0]
    return _Wait(Flight((table.clamp(point(places[best])),)), float(chances[best]))


def _hits_while_waiting(table: Table, launch: Launch, places: Array) -> Array:
    """Mean hits from the defences on the way, and from bolts and guns. Shape (places,)."""
    enemy, move = table.enemy_of(launch.side), launch_move(table.house_rules, launch.design)
    hits = np.zeros(len(places))
    for ship in table.near(Ship, enemy, launch.at, move + _GUN_RANGE):
        offsets = places - complex(*ship.at)
        guns = battery_of(table, ship, salvos=False).against(
            screens(table, launch), mark_of(launch)
        )
        fire = guns[arcs_of(offsets, heading_of(ship.facing)), bands_of(offsets)]
        hits += fire * exposure(table, complex(*ship.at), places) if table.terrain else fire
    for guard in path_defenders(table, enemy, launch.at, move):
        dice = guard.fighters if isinstance(guard, Group) else len(ready_pds(table, guard))
        eye = complex(*guard.at)
        met = touch_circle(complex(*launch.at), places, eye, defence_range(table, guard))
        scattered = 0 if isinstance(guard, Group) else scatter_hits(table, guard, launch)
        hits += (PDS_HITS * dice + scattered) * (met & ~hidden(table, eye, places))
    for bolt in table.active(Bolt):
        under = np.abs(places - complex(*bolt.at)) <= BURST_RANGE + EPSILON
        hits += bolt.strength * mean_score(burst_die(screens(table, launch))) * under
    return hits


def _debris_hits(table: Table, start: complex, places: Array) -> Array:
    """Mean hits from terrain on a straight flight to each place (N5). Shape (places,)."""
    hits = np.zeros(len(places))
    for piece in table.terrain:
        if dice := terrain_rule(piece).dice_at_launches:
            met = touch_circle(start, places, complex(*piece.at), piece.radius)
            hits += PDS_HITS * dice * (met & (places != start))
    return hits
