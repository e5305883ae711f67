"""Chances of contact (B5, B6) for many poses at once, in arrays that the rules fill."""

from functools import cache, cached_property

import numpy as np

from game.geometry.arrays import touch_half_disc
from game.geometry.plane import EPSILON, Path, distance
from game.model.house_rules import HouseRules
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.defensive_hits import scatter_hits
from game.odds.spreads import chance_to_beat
from game.players.appraisal.boarding_targets import (
    PDS_HITS,
    grapple_worth,
    has_launches_ready,
    quarry_of,
    wave_chance,
    wave_of,
    wave_quarry,
)
from game.players.appraisal.hazards import likely_ends
from game.players.appraisal.helms import helm
from game.players.appraisal.move_arrays import Array, Poses, heading_of, point
from game.players.appraisal.squadron import Squadron
from game.players.appraisal.worth import prize_worth
from game.rules.boarding.approach import (
    contact_dice,
    contact_range,
    contact_score,
    ship_approach,
    velocity_difference,
    zone_radius,
)
from game.rules.capability import pds_rating
from game.rules.craft.launch_types import launch_move
from game.rules.movement.rule import coasting_to
from game.rules.orders import after_order

_SOON = 0.3
"""What being placed to board next turn is worth, beside boarding now: the quarry may dodge."""
_MOST_DODGES = 12
_MOST_DICE = 12
_SPEEDS = 64
"""The table of velocity differences covers speeds below this, and treats any higher as its last."""
_CLEARANCE = 0.01
"""A run from aft passes the corner of the approach zone by this many inches."""


@cache
def _differences() -> Array:
    """The velocity difference (B5). Shape (aft or front, boarder's speed, target's speed)."""
    speeds = range(_SPEEDS)
    return np.array(
        [
            [[velocity_difference(ours, theirs, front) for theirs in speeds] for ours in speeds]
            for front in (False, True)
        ]
    )


@cache
def _chances(house: HouseRules, dice: int) -> Array:
    """The chance of contact (B6). Shape (velocity differences,)."""
    rolled, score = min(dice, _MOST_DICE), contact_score(house)
    return np.array([chance_to_beat(gap, rolled, score) for gap in range(_differences().max() + 1)])


def _contact(table: Table, dice: int, front: Array | int, speed: Array, target: Array) -> Array:
    """The chance of contact at these speeds, which broadcast together with `front`, 0 or 1."""
    speeds = (np.minimum(each, _SPEEDS - 1).astype(np.intp) for each in (speed, target))
    chances: Array = _chances(table.house_rules, dice)[_differences()[(front, *speeds)]]
    return chances


def _corner(table: Table) -> float:
    """How many inches abeam a boarder must pass to come from aft."""
    return zone_radius(table) or contact_range(table)


def _turn_to_the_beam(offsets: Array, corner: float) -> Array:
    """Radians of the zone's rim that a run must follow, from offsets ahead of a target along x."""
    tangent = np.arccos(corner / np.maximum(np.abs(offsets), corner))
    turn: Array = np.maximum(0, np.pi / 2 - np.abs(np.angle(offsets)) - tangent)
    return turn


def run_chance(
    table: Table, launch: Launch, dice: int, start: Array | complex, target: Poses
) -> Array:
    """The chance of contact by the better of the shortest run from aft, and the run straight in.

    `start` and `target` broadcast together, and give the result its shape.
    """
    offsets = (start - target.at) * np.conj(target.heading)
    ring, corner, gap = contact_range(table), _corner(table), np.abs(offsets)
    direct = np.maximum(0, gap - ring)
    turn = _turn_to_the_beam(offsets, corner)
    to_the_corner = np.where(
        turn > 0,
        np.sqrt(np.maximum(0, gap**2 - corner**2)) + corner * turn,
        np.hypot(offsets.real, np.abs(offsets.imag) - corner),
    )
    detour = np.where(gap > corner + EPSILON, to_the_corner + corner - ring + _CLEARANCE, np.inf)
    from_aft = np.where(offsets.real < -EPSILON, direct, detour)
    move = launch_move(table.house_rules, launch.design) + EPSILON
    aft, front = (
        _contact(table, dice, way, np.ceil(inches - EPSILON), target.speed) * (inches < move)
        for way, inches in enumerate((from_aft, direct))
    )
    chances: Array = np.maximum(aft, front)
    return chances


def way_round(table: Table, launch: Launch, target: Ship) -> Path:
    """Waypoints that take a launch round the nearer side of the approach zone, to just abaft it."""
    at, heading, corner = complex(*target.at), heading_of(target.heading), _corner(table)
    offset = (complex(*launch.at) - at) * heading.conjugate()
    turn = float(_turn_to_the_beam(np.array(offset), corner))
    # Three legs that are tangent to the rim stay outside it.
    angles = np.pi / 2 - turn * np.array([5, 3, 1] if turn else []) / 6
    rim = (corner + _CLEARANCE) / np.cos(turn / 6) * np.exp(1j * angles)
    places = np.append(rim, complex(-_CLEARANCE, corner + _CLEARANCE))
    places = places if offset.imag >= 0 else places.conj()
    return tuple(table.clamp(point(at + place * heading)) for place in places)


def _ship_dice(table: Table, ship: Ship, target: Ship) -> int:
    """Its contact dice, once the target's point defence has had its likely effect (B3)."""
    hits = round(PDS_HITS * pds_rating(table, target) + scatter_hits(table, target, ship))
    return contact_dice(table, ship, max(0, ship.armour - hits))


class Chase:
    """One ship that means to come alongside another. Each is given by its place in its squadron."""

    def __init__(self, hunters: Squadron, hunter: int, hunted: Squadron, quarry: int) -> None:
        self.hunters, self.hunter = hunters, hunter
        self.hunted, self.quarry = hunted, quarry
        self.ships = hunters.ships[hunter], hunted.ships[quarry]
        self.worth = grapple_worth(hunters.table, *self.ships)
        """The points that making contact is worth."""

    @cached_property
    def chances(self) -> Array:
        """The chance of contact. Shape (hunter's orders, quarry's orders).

        Few pairs of orders end in reach, and the rules judge each of those.
        """
        table, (ship, quarry) = self.hunters.table, self.ships
        ours, theirs = self.hunters.moves[self.hunter], self.hunted.moves[self.quarry]
        gaps = np.abs(
            ours.ends.at[:, None] - theirs.ends.at + complex(*ship.at) - complex(*quarry.at)
        )
        by_difference = _chances(table.house_rules, _ship_dice(table, ship, quarry))
        chances = np.zeros(gaps.shape)
        rows, columns = (
            each.tolist() for each in np.nonzero(gaps < contact_range(table) + EPSILON)
        )
        boarders = {row: after_order(table, ship, ours.orders[row]) for row in set(rows)}
        targets = {each: after_order(table, quarry, theirs.orders[each]) for each in set(columns)}
        for row, column in zip(rows, columns, strict=True):
            if approach := ship_approach(table, boarders[row], targets[column]):
                difference = min(approach.difference, len(by_difference) - 1)
                chances[row, column] = approach.automatic or by_difference[difference]
        return chances


def chases(hunters: Squadron, hunted: Squadron, turns: int = 1) -> list[Chase]:
    """One for each ship that means to come alongside an enemy, and might in so many turns."""
    table, found = hunters.table, []
    for index, ship in enumerate(hunters.ships):
        quarry = quarry_of(table, ship) if ship.marines else None
        if quarry and not has_launches_ready(table, ship):
            drives = ship.design.thrust + quarry.design.thrust
            play = 1.5 * drives + ship.speed / 2 + contact_range(table)
            if distance(coasting_to(ship), coasting_to(quarry)) < play * turns**2:
                found.append(Chase(hunters, index, hunted, hunted.ships.index(quarry)))
    return found


def grappling(ours: Squadron, close_chases: list[Chase], enemies: Array) -> Array:
    """Points that ships stand to gain by coming alongside, less those that they stand to lose.

    `enemies` holds the enemy's options, in shape (guesses, ships). Shape (options,).
    """
    values = np.zeros(len(ours.owner))
    for chase in close_chases:
        if chase.hunters is ours:
            dodges = enemies[:, chase.quarry] - chase.hunted.firsts[chase.quarry]
            values[ours.spans[chase.hunter]] += chase.worth * chase.chances[:, dodges].mean(axis=1)
        else:
            lunges = enemies[:, chase.hunter] - chase.hunters.firsts[chase.hunter]
            values[ours.spans[chase.quarry]] -= chase.worth * chase.chances[lunges].mean(axis=0)
    return values


def closing(ours: Squadron, theirs: Squadron) -> Array:
    """Points for being placed to come alongside in the turn after. Shape (options,)."""
    table, values = ours.table, np.zeros(len(ours.owner))
    for chase in chases(ours, theirs, turns=2):
        (ship, quarry), span = chase.ships, ours.spans[chase.hunter]
        ends, chances = likely_ends(table, quarry)
        likeliest = np.argsort(-chances, kind="stable")[:_MOST_DODGES]
        marks = ends._replace(at=ends.ahead(1)).pick(likeliest)
        weights, dice = chances[likeliest] * (_SOON * chase.worth), _ship_dice(table, ship, quarry)
        for speed in np.unique(ours.ends.speed[span]):
            options = span.start + np.flatnonzero(ours.ends.speed[span] == speed)
            onward = helm(table).lunges(table, ship, ours.ends.pick(options), marks.at)
            values[options] += _best_lunges(table, dice, onward, marks) @ weights
    return values


def _best_lunges(table: Table, dice: int, onward: Poses, marks: Poses) -> Array:
    """The best chance of contact, taking each move to be straight. Shape (starts, marks).

    `onward` is where a boarder could end, in shape (starts, tries).
    """
    ring, best = contact_range(table), np.zeros((len(onward.at), len(marks.at)))
    start, order, mark = np.nonzero(np.abs(onward.at[..., None] - marks.at) < ring)
    if len(start):
        boarder, target = onward.pick((start, order)), marks.pick(mark)
        entry = boarder.at - boarder.heading * np.minimum(boarder.speed, ring)
        front = touch_half_disc(boarder.ahead(-1), entry, target.at, target.heading, _corner(table))
        chances = _contact(table, dice, front.astype(np.intp), boarder.speed, target.speed)
        np.maximum.at(best, (start, mark), chances)
    return best


def launch_danger(ours: Squadron) -> Array:
    """Points that it stands to lose to launches, which fly after ships move. Shape (options,)."""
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
