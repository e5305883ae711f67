"""Rough chances of contact (B5, B6), for many poses at once."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from game.geometry.plane import EPSILON, distance
from game.model.house_rules import HouseRules
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.spreads import chance_to_beat
from game.players.computer.boarding_targets import (
    grapple_worth,
    has_launches_ready,
    quarry_of,
    wave_chance,
    wave_of,
    wave_quarry,
)
from game.players.computer.hazards import likely_ends
from game.players.computer.move_arrays import HULK, Array, Poses, moves_of
from game.players.computer.squadron import Squadron
from game.players.suggestions.worth import prize_worth
from game.rules.boarding.approach import contact_dice, contact_range, contact_score
from game.rules.craft.launch_types import launch_move
from game.rules.movement.rule import coasting_to

_SOON = 0.3
"""What being placed to board next turn is worth, beside boarding now: the quarry may dodge."""
_MOST_DODGES = 12
_MOST_DICE = 12
_GREATEST_DIFFERENCE = 60


@cache
def _chances(house: HouseRules, dice: int) -> Array:
    """By velocity difference."""
    rolled = min(dice, _MOST_DICE)
    return np.array(
        [
            chance_to_beat(gap, rolled, contact_score(house))
            for gap in range(_GREATEST_DIFFERENCE + 1)
        ]
    )


def _contact(table: Table, dice: int, difference: Array) -> Array:
    chances: Array = _chances(table.house_rules, dice)[
        difference.clip(0, _GREATEST_DIFFERENCE).astype(int)
    ]
    return chances


def run_chance(
    table: Table, launch: Launch, dice: int, start: Array | complex, target: Poses
) -> Array:
    """For a launch that flies the shortest way into the ring from astern, or straight in."""
    offset = (start - target.at) * np.conj(target.heading)
    direct = np.maximum(0, np.abs(offset) - contact_range(table))
    round_the_beam = np.hypot(offset.real, np.abs(offset.imag) - contact_range(table)) + 0.4
    astern = np.where(offset.real < 0, direct, round_the_beam)
    move = launch_move(table.house_rules, launch.design)
    chances: Array = np.maximum(
        _contact(table, dice, np.ceil(astern) - target.speed) * (astern <= move),
        _contact(table, dice, np.ceil(direct) + target.speed) * (direct <= move),
    )
    return chances


def _alongside_chance(table: Table, ship: Ship, boarder: Poses, target: Poses) -> Array:
    offset = boarder.at - target.at
    entry = (offset - boarder.heading * np.minimum(boarder.speed, contact_range(table))) * np.conj(
        target.heading
    )
    difference = boarder.speed + np.where(entry.real < 0, -target.speed, target.speed)
    matched = (boarder.speed == target.speed) & (np.abs(boarder.heading - target.heading) < EPSILON)
    chance = _contact(table, contact_dice(table, ship, ship.armour), difference * ~matched)
    in_reach: Array = chance * (np.abs(offset) < contact_range(table) + EPSILON)
    return in_reach


def _chases(hunters: Squadron, hunted: Squadron, turns: int = 1) -> list[tuple[int, int]]:
    """Each ship that means to come alongside an enemy, and might so soon, with that enemy."""
    table, chases = hunters.table, []
    for index, ship in enumerate(hunters.ships):
        quarry = quarry_of(table, ship) if ship.marines else None
        if quarry and not has_launches_ready(table, ship):
            play = (
                1.5 * (ship.design.thrust + quarry.design.thrust)
                + ship.speed / 2
                + contact_range(table)
            )
            if distance(coasting_to(ship), coasting_to(quarry)) < play * turns**2:
                chases.append((index, hunted.ships.index(quarry)))
    return chases


def in_a_chase(ours: Squadron, theirs: Squadron) -> list[int]:
    """Our ships that may come alongside an enemy this turn, or have one come alongside."""
    hunters = [hunter for hunter, _ in _chases(ours, theirs)]
    return hunters + [hunted for _, hunted in _chases(theirs, ours)]


def grappling(ours: Squadron, theirs: Squadron, enemies: Poses) -> Array:
    """By option: what ships stand to gain by coming alongside, less what they stand to lose."""
    table, values = ours.table, np.zeros(len(ours.owner))
    for hunter, hunted in _chases(ours, theirs):
        ship, span = ours.ships[hunter], ours.spans[hunter]
        poses = ours.ends.pick(span), enemies.pick((slice(None), hunted, None))
        chance = _alongside_chance(table, ship, *poses).mean(axis=0)
        values[span] += chance * grapple_worth(table, ship, theirs.ships[hunted])
    for hunter, hunted in _chases(theirs, ours):
        ship, span = theirs.ships[hunter], ours.spans[hunted]
        poses = enemies.pick((slice(None), hunter, None)), ours.ends.pick(span)
        chance = _alongside_chance(table, ship, *poses).mean(axis=0)
        values[span] -= chance * grapple_worth(table, ship, ours.ships[hunted])
    return values


def closing(ours: Squadron, theirs: Squadron) -> Array:
    """By option: what a boarder gains by being placed to come alongside in the turn after."""
    table, values = ours.table, np.zeros(len(ours.owner))
    for hunter, hunted in _chases(ours, theirs, turns=2):
        ship, quarry, span = ours.ships[hunter], theirs.ships[hunted], ours.spans[hunter]
        ends, chances = likely_ends(table, quarry)
        likeliest = np.argsort(-chances, kind="stable")[:_MOST_DODGES]
        marks = ends._replace(at=ends.ahead(1)).pick(likeliest)
        weights = chances[likeliest] * (_SOON * grapple_worth(table, ship, quarry))
        for speed in np.unique(ours.ends.speed[span]):
            options = span.start + np.flatnonzero(ours.ends.speed[span] == speed)
            starts = ours.ends.pick((options, None, None))
            onward = moves_of(table, replace(ship, speed=int(speed), course=HULK.course)).ends
            poses = onward.pick((slice(None), None)).seen_from(starts.at, starts.heading)
            values[options] += _alongside_chance(table, ship, poses, marks).max(axis=1) @ weights
    return values


def launch_danger(ours: Squadron) -> Array:
    """By option: what it stands to lose to the enemy's launches, which fly after ships move."""
    table, values = ours.table, np.zeros(len(ours.owner))
    enemy = table.enemy_of(ours.side)
    quarry = wave_quarry(table, enemy)
    if quarry and quarry.side == ours.side:
        span, wave = ours.spans[ours.ships.index(quarry)], wave_of(table, enemy)
        loss = 0.5 * prize_worth(table, quarry) * wave_chance(table, wave, quarry) / len(wave)
        for launch in wave:
            start = launch.at if launch.active else coasting_to(table.ship(launch.carrier or ""))
            dice = contact_dice(table, launch, launch.armour // 2)
            values[span] += loss * run_chance(
                table, launch, dice, complex(*start), ours.ends.pick(span)
            )
    return values
