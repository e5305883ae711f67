"""Step 7: whether launches go in now, wait for a better run, or go home; and ships' boarding."""

from typing import NamedTuple

import numpy as np

from game.geometry.plane import Path, advance, distance, towards
from game.model.answers import Attack, Attempt, Flight
from game.model.questions import AskAttack, AskAttempt
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.boarding import contact_chance
from game.odds.planning.best_path import best_run
from game.odds.run import Run, launch_run
from game.players.computer.carriers import home_of
from game.players.computer.firepower import arcs_of, bands_of, battery, softness
from game.players.computer.grapples import run_chance
from game.players.computer.mind import Mind
from game.players.computer.poses import Array, heading_of, point, sweeps
from game.players.computer.prospects import (
    PDS_HITS,
    boarding_party,
    chance_to_take,
    pays,
    prize_worth,
    wave_chance,
    wave_of,
    wave_quarry,
)
from game.players.computer.seamanship import likely_ends
from game.players.computer.stakes import exits, is_named, stake
from game.players.suggestions.craft import with_suggested_jobs
from game.rules.boarding.approach import RING, contact_dice
from game.rules.capability import ready_pds
from game.rules.craft.launch_types import launch_move
from game.rules.crew import company, stations_manned, strength
from game.rules.engagement.jobs import RANGE, wave_paths
from game.rules.refusal import Refusal

_PATIENCE = 0.8
"""What a chance next turn is worth, beside the same chance now."""
_MOST_SEARCHED = 6
"""Launches for which the expert seeks the very best path."""
_COMPASS = np.exp(np.arange(24) * (2j * np.pi / 24))
_WAITING_PLACES = np.concatenate(
    [_COMPASS * (RANGE + 0.2), _COMPASS[::2] * 12.2, _COMPASS[::2] * 18, [-1.2, -3]]
)
"""Around a target that faces along x: just outside its PDS, further off, and close astern."""


class _Wait(NamedTuple):
    flight: Flight
    chance: float
    """Of contact next turn, with the marines that would be left."""


def fly_wave(mind: Mind, question: AskAttack) -> Attack:
    table = mind.table
    quarry = wave_quarry(table, mind.side)
    wave = [launch for launch in wave_of(table, mind.side) if launch.active] if quarry else []
    flights = _against(mind, wave, quarry) if quarry and wave else {}
    for launch in table.active(Launch, mind.side):
        if launch.id not in flights:
            flights[launch.id] = _homeward(table, launch, flights)
    return with_suggested_jobs(table, question, Attack(flights))


def _against(mind: Mind, wave: list[Launch], quarry: Ship) -> dict[str, Flight]:
    """They go in together or not at all, since boarders who come in driblets are beaten in turn."""
    table = mind.table
    searching = mind.expert and len(wave) <= _MOST_SEARCHED
    runs = [(best_run if searching else _plain_run)(table, launch, quarry) for launch in wave]
    waits = [_best_wait(table, launch, quarry, len(wave)) for launch in wave]
    now = [_chance_now(table, *pair, len(wave)) for pair in zip(wave, runs, strict=True)]
    later = [wait.chance * (launch.endurance > 1) for launch, wait in zip(wave, waits, strict=True)]
    last_chance = table.turn >= table.last_turn
    going = last_chance or quarry.side == mind.side
    going = going or _promise(table, wave, quarry, now) > _PATIENCE * _promise(
        table, wave, quarry, later
    )
    return {
        launch.id: run.flight if going and chance else wait.flight
        for launch, run, chance, wait in zip(wave, runs, now, waits, strict=True)
    }


def _promise(table: Table, wave: list[Launch], quarry: Ship, chances: list[float]) -> float:
    """Roughly, that the wave takes the ship: the likeliest launches are taken to arrive first."""
    ranked = sorted(zip(chances, wave, strict=True), key=lambda pair: -pair[0])
    promise = before = 0.0
    for count, (chance, _) in enumerate(ranked, 1):
        taken = wave_chance(table, [launch for _, launch in ranked[:count]], quarry)
        promise += chance * max(0, taken - before)
        before = max(before, taken)
    return promise


def _plain_run(table: Table, launch: Launch, target: Ship) -> Run:
    """The best of flying straight in, and coming in by a quarter."""
    quarters = (advance(target.at, target.course + turn, 1.2 * RING) for turn in (4, -4))
    ways: list[Path] = [(), (min(quarters, key=lambda at: distance(launch.at, at)),)]
    return max((launch_run(table, launch, target, via) for via in ways), key=lambda r: r.odds.rank)


def _chance_now(table: Table, launch: Launch, run: Run, wave_size: int) -> float:
    if not run.approach:
        return 0
    hits = PDS_HITS * sum(threat.dice for threat in run.threats) / wave_size
    dice = contact_dice(table, launch, max(0, launch.armour - round(hits / 2)))
    return max(run.odds.contact, contact_chance(run.approach, dice))


def _best_wait(table: Table, launch: Launch, quarry: Ship, wave_size: int) -> _Wait:
    """Where to end this turn, to have the best run once the quarry has moved again."""
    here, move = complex(*launch.at), launch_move(launch.design) - 1e-3
    wishes = complex(*quarry.at) + _WAITING_PLACES * heading_of(quarry.course)
    size = table.size
    legs = np.append(wishes.real.clip(0, size.width) + 1j * wishes.imag.clip(0, size.height), here)
    legs -= here
    places = here + legs * (move / np.maximum(move, np.abs(legs)))
    hits = _hits_while_waiting(table, launch, places) / wave_size
    ends, likely = likely_ends(table, quarry)
    armour_left = np.maximum(0, launch.armour - hits - PDS_HITS / wave_size).round()
    chances = np.zeros(len(places))
    for armour in np.unique(armour_left):
        some, dice = armour_left == armour, contact_dice(table, launch, int(armour))
        chances[some] = run_chance(launch, dice, places[some, None], ends) @ likely
    chances *= (1 - np.maximum(0, hits - launch.armour / 2) / launch.marines).clip(0, 1) ** 1.5
    closeness = -0.004 * np.abs(places - complex(*quarry.at))
    best = (chances + closeness - 0.02 * hits).argmax()
    return _Wait(Flight((table.clamp(point(places[best])),)), float(chances[best]))


def _hits_while_waiting(table: Table, launch: Launch, places: Array) -> Array:
    """By place, from PDS on the way and from guns in step 9."""
    hits = np.zeros(len(places))
    for enemy in table.active(Ship, table.enemy_of(launch.side)):
        offsets = places - complex(*enemy.at)
        guns = battery(table, enemy, salvos=False) * softness(table, launch)
        hits += guns[arcs_of(offsets, heading_of(enemy.course)), bands_of(offsets)]
        crossed = sweeps(complex(*launch.at), places, complex(*enemy.at), RANGE)
        hits += PDS_HITS * len(ready_pds(table, enemy)) * crossed
    return hits


def _homeward(table: Table, launch: Launch, others: dict[str, Flight]) -> Flight:
    home = home_of(table, launch)
    if not home:
        return Flight()
    landing = Flight(land=home.id)
    try:
        wave_paths(table, launch.side, others | {launch.id: landing})
    except Refusal:
        return Flight((table.clamp(towards(launch.at, home.at, launch_move(launch.design))),))
    return landing


def try_for_contact(mind: Mind, question: AskAttempt) -> Attempt:
    """A failed try costs nothing (B6), so only the fight's odds count."""
    table, ship = mind.table, mind.table.ship(question.ship)

    def worth(target: Ship) -> float:
        party = boarding_party(table, ship, target)
        if not party or (exits(table, ship) and not is_named(table, target)):
            return 0
        if target.side == ship.side:
            adrift = not stations_manned(target.design, company(table, target))
            return stake(table, target) * (adrift and not ship.prize)
        chance = chance_to_take(table, target, strength(party))
        return pays(table, target, chance) * chance * prize_worth(table, target)

    target = max(map(table.ship, question.targets), key=worth)
    if not worth(target):
        return Attempt()
    return Attempt(target.id, boarding_party(table, ship, target))
