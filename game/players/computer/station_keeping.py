"""Where each ship belongs when its guns do not decide: on a foe, by its ward, or standing off."""

import math
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from game.geometry.arcs import bearing
from game.model.table import Table
from game.model.units import Launch, Ship
from game.players.appraisal.boarding_targets import grapple_worth, quarry_of, wave_of
from game.players.appraisal.cover import unfolded
from game.players.appraisal.firepower import BANDS
from game.players.appraisal.helms import helm
from game.players.appraisal.move_arrays import Array, Poses
from game.players.appraisal.objectives import exits, is_protected, is_wanted_whole, ward_of
from game.players.appraisal.squadron import Squadron
from game.players.appraisal.worth import stake
from game.players.computer.holding import area_for
from game.rules.capability import thrust
from game.rules.craft.launch_types import launch_move
from game.rules.damage.hull import is_disabled
from game.rules.objectives import is_named
from game.rules.targeting import ready_guns
from game.rules.terrain.sight import in_sight

_BRISK = 7
"""A ship is hard to handle at more than this above its mark's speed."""
_GUN_RANGE = 8
_SAFE_RANGE = 28
_LAUNCH_SHARE = 0.6
"""A carrier keeps within this share of its launches' move."""
_IMPATIENCE = 8
"""By the last turn, a ship that gains nothing at long range is this many times keener to close."""


class Role(Enum):
    FIGHT = auto()
    BOARD = auto()
    CARRY = auto()
    ESCORT = auto()
    STAND_OFF = auto()
    WITHDRAW = auto()


class Post(NamedTuple):
    duty: Role
    mark: Ship
    inches: float
    """It should be no further than this from the mark or, if it is standing off, just so far."""
    pull: float
    """The points that each inch off its post costs."""
    brisk: float = _BRISK
    urgency: float = 1
    """Being off its post costs this many times more, when waiting there gains nothing."""
    detour: complex = 0
    """With rocks in the way, it steers for a point that is this many inches from the mark."""


def posts_of(ours: Squadron, theirs: Squadron) -> list[Post | None]:
    """Each ship's post. One that is making for an edge or an area has none."""
    return [
        None
        if exits(ours.table, ship) or area_for(ours.table, ship)
        else _by_the_rocks(ours.table, ship, _post(ours, index, theirs))
        for index, ship in enumerate(ours.ships)
    ]


def _by_the_rocks(table: Table, ship: Ship, post: Post) -> Post:
    """It goes round what lies between, and is never near enough to a mark that it cannot see."""
    if not table.terrain or post.duty in (Role.STAND_OFF, Role.WITHDRAW):
        return post
    if (aim := unfolded(table, ship.at, post.mark.at)) is None:
        return post
    inches = post.inches * in_sight(table, ship.at, post.mark.at)
    return post._replace(inches=inches, detour=aim - complex(*post.mark.at))


def station_keeping(
    ours: Squadron,
    theirs: Squadron,
    posts: list[Post | None],
    friends: Poses,
    enemies: Poses,
    shrewd: bool,
) -> Array:
    """Points, in shape (options,). Where ships may end this move has shape (guesses, ships)."""
    table = ours.table
    marks: dict[str, tuple[Poses, int]] = {}
    for squadron, guesses in ((ours, friends), (theirs, enemies)):
        mean = guesses.mean()
        marks |= {ship.id: (mean, index) for index, ship in enumerate(squadron.ships)}
    values = np.zeros(len(ours.owner))
    for ship, span, post in zip(ours.ships, ours.spans, posts, strict=True):
        if post:
            poses, row = marks[post.mark.id]
            if post.duty is Role.FIGHT and (shrewd or is_named(table, ship)):
                post = post._replace(pull=3 * post.pull, brisk=_steady(table, ship, post.mark))
            values[span] = _keeping(table, ship, post, ours.ends.pick(span), poses.pick(row))
    return values


def _steady(table: Table, ship: Ship, foe: Ship) -> float:
    """The expert keeps to this lower speed, and so does any ship that the battle turns on."""
    closing = foe.speed * math.cos(math.radians(bearing(foe.at, foe.course, ship.at)))
    return helm(table).steady_speed(closing)


def _keeping(table: Table, ship: Ship, post: Post, ends: Poses, mark: Poses) -> Array:
    """It looks a turn further on, so that a ship slows in time."""
    if post.detour:
        mark = mark._replace(at=mark.at + post.detour)
    rating, to_mark = thrust(table, ship), mark.at - ends.at
    gap = np.abs(ends.ahead(1) - mark.ahead(1))
    if post.duty is Role.BOARD:  # It must be there, and stay there.
        gap += 0.3 * (np.abs(to_mark) + np.abs(ends.ahead(2) - mark.ahead(2)))
    if post.duty in (Role.STAND_OFF, Role.WITHDRAW):
        off_post = np.abs(gap - post.inches)
    else:
        off_post = np.maximum(0, gap - post.inches)
    if ship.speed <= rating:
        # A ship that stops gets no nearer by turning, but must turn before it can get nearer.
        astray = helm(table).astray(ends, np.where(gap > post.inches, to_mark, -to_mark))
        off_post += np.minimum(off_post, 2 * rating) * astray
    off_post *= post.urgency
    if post.duty is Role.FIGHT and 2 * mark.speed < rating:
        ahead = (to_mark * np.conj(ends.heading)).real
        off_post += helm(table).overrun * np.maximum(
            0, ends.speed**2 / (2 * rating) + ends.speed / 2 - np.maximum(0, ahead - 2)
        )
    # Whatever it keeps pace with, it must still be able to turn and stop.
    follows = post.duty in (Role.BOARD, Role.ESCORT) or exits(table, post.mark)
    pace = mark.speed if follows else 2
    if post.urgency > 1:  # A foe that is running has to be run down.
        off_line = np.angle(mark.heading) - np.angle(mark.at - complex(*ship.at))
        pace = max(pace, mark.speed * np.cos(off_line))
    limit = pace + min(post.brisk, 1.5 * rating)
    value: Array = -post.pull * (off_post + 0.4 * np.maximum(0, ends.speed - limit) ** 2)
    return value


def _post(ours: Squadron, index: int, theirs: Squadron) -> Post:
    table, ship = ours.table, ours.ships[index]
    pull = 0.002 * ship.points
    if quarry := quarry_of(table, ship):
        if boats := [craft for craft in table.carried_by(ship) if isinstance(craft, Launch)]:
            inches = _LAUNCH_SHARE * launch_move(table.house_rules, boats[0].design)
            return Post(Role.CARRY, quarry, inches, 0.004 * stake(table, quarry))
        return Post(Role.BOARD, quarry, 0, 0.012 * grapple_worth(table, ship, quarry))
    gaps = np.abs(theirs.now.at - complex(*ship.at))
    foe = int(gaps.argmin())
    nearest, named = theirs.ships[foe], theirs.named
    if _is_beaten(table, ship) and not all(_is_beaten(table, each) for each in ours.ships):
        reach = int(theirs.guns[foe].any(axis=0).sum())
        return Post(Role.WITHDRAW, nearest, max(_SAFE_RANGE, reach + 4), 4 * pull)
    if is_protected(table, ship) and len(ours.ships) > 1:
        return Post(Role.STAND_OFF, nearest, _SAFE_RANGE, 0.002 * stake(table, ship))
    ward = ward_of(table, ship.side)
    if ward and ward.id != ship.id and not ship.design.hangars:
        # PDS must be close to matter against launches, or to cover a friend.
        close = ship.design.adfc or (ship.design.pds and wave_of(table, nearest.side))
        pull = 0.01 * stake(table, ward) if close else 4 * pull
        return Post(Role.ESCORT, ward, table.house_rules.pds_range / 2, pull)
    if not ours.guns[index].any() or (ship.design.hangars and not named and ship.design.thrust):
        return Post(Role.STAND_OFF, nearest, _SAFE_RANGE, pull)
    if named and exits(table, named) and not is_wanted_whole(table, named):
        return Post(
            Role.FIGHT, named, _GUN_RANGE, 0.002 * stake(table, named), _steady(table, ship, named)
        )
    idle = gaps[foe] > _GUN_RANGE and _gains_nothing(ours.guns[index], theirs.guns[foe], gaps[foe])
    urgency = 1 + idle * _IMPATIENCE * (table.turn - 1) / table.last_turn
    return Post(
        Role.FIGHT, named or nearest, _GUN_RANGE, pull * (3 if named else 1), urgency=urgency
    )


def _gains_nothing(ours: Array, theirs: Array, inches: float) -> bool:
    """Whether its guns do little at this range, and no more than the enemy's.

    Each table of guns has shape (6 arcs, BANDS).
    """
    band = min(int(inches), BANDS - 1)
    here = ours[:, band].max()
    return bool(2 * here < ours[:, _GUN_RANGE].max() and here <= theirs[:, band].max())


def _is_beaten(table: Table, ship: Ship) -> bool:
    """Whether the enemy has scored half its points already (V3), and most of its guns are out."""
    return is_disabled(ship) and 3 * len(ready_guns(table, ship)) <= len(ship.design.weapons)
