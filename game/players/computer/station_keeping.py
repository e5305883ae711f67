"""Where each ship belongs when its guns do not decide: on a foe, by its ward, or standing off."""

import math
from cmath import phase
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from game.geometry.arcs import bearing
from game.geometry.plane import distance
from game.model.table import Table
from game.model.units import Launch, Ship
from game.players.appraisal.boarding_targets import grapple_worth, quarry_of, wave_of
from game.players.appraisal.cover import unfolded
from game.players.appraisal.firepower import BANDS, Battery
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
        if ours.exits[index] or area_for(ours.table, ship)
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


class _Course[Number, Place](NamedTuple):
    """What a post asks of a ship in this move. It holds numbers, or arrays of shape (options,)."""

    mark: Place
    onward: Place
    """The mark's next move will be this, if it coasts."""
    inches: Number
    pull: Number
    urgency: Number
    limit: Number
    """The most speed at which it can still turn and stop."""
    rating: Number
    boarding: Number
    """This field, and each after it, is 1 or 0."""
    standing_off: Number
    slow: Number
    pulling_up: Number


_NO_COURSE = _Course[float, complex](0j, 0j, 0, 0, 0, 0.0, 1, 0, 0, 0, 0)


def station_keeping(
    ours: Squadron,
    theirs: Squadron,
    posts: list[Post | None],
    friends: Array,
    enemies: Poses,
    shrewd: bool,
) -> Array:
    """Points, in shape (options,). `friends` and `enemies` have shape (guesses, ships)."""
    marks = _mean_poses(theirs, enemies)
    if any(post and post.mark.id not in marks for post in posts):
        marks |= _mean_poses(ours, ours.ends.pick(friends))
    courses = [
        _course(ours.table, ship, post, shrewd, *marks[post.mark.id]) if post else _NO_COURSE
        for ship, post in zip(ours.ships, posts, strict=True)
    ]
    places, numbers = ours.spread([c[:2] for c in courses]), ours.spread([c[2:] for c in courses])
    return _keeping(ours, courses, _Course(*places, *numbers))


def _mean_poses(squadron: Squadron, guesses: Poses) -> dict[str, tuple[complex, complex, float]]:
    """The place, heading and speed of each ship."""
    at, heading, speed, _ = guesses.mean()
    poses = zip(at.tolist(), heading.tolist(), speed.tolist(), strict=True)
    return {ship.id: pose for ship, pose in zip(squadron.ships, poses, strict=True)}


def _steady(table: Table, ship: Ship, foe: Ship) -> float:
    """The expert keeps to this lower speed, and so does any ship that the battle turns on."""
    closing = foe.speed * math.cos(math.radians(bearing(foe.at, foe.course, ship.at)))
    return helm(table).steady_speed(closing)


def _course(
    table: Table, ship: Ship, post: Post, shrewd: bool, at: complex, heading: complex, speed: float
) -> _Course[float, complex]:
    """The last three are of its mark, once that has moved."""
    duty, pull, brisk, mark = post.duty, post.pull, post.brisk, at + post.detour
    if duty is Role.FIGHT and (shrewd or is_named(table, ship)):
        pull, brisk = 3 * pull, _steady(table, ship, post.mark)
    pace = speed if duty in (Role.BOARD, Role.ESCORT) or exits(table, post.mark) else 2
    if post.urgency > 1:  # A foe that is running has to be run down.
        pace = max(pace, speed * math.cos(phase(heading) - phase(mark - complex(*ship.at))))
    rating = thrust(table, ship)
    return _Course(
        mark,
        heading * speed,
        post.inches,
        pull,
        post.urgency,
        limit=pace + min(brisk, 1.5 * rating),
        rating=rating or 1,
        boarding=duty is Role.BOARD,
        standing_off=duty in (Role.STAND_OFF, Role.WITHDRAW),
        slow=0 < rating >= ship.speed,
        pulling_up=duty is Role.FIGHT and 2 * speed < rating,
    )


def _keeping(
    ours: Squadron, each: list[_Course[float, complex]], course: _Course[Array, Array]
) -> Array:
    """It looks a turn further on, so that a ship slows in time."""
    ends, steering = ours.ends, helm(ours.table)
    to_mark, opening = course.mark - ends.at, course.onward - ends.heading * ends.speed
    beyond = np.abs(to_mark + opening) - course.inches
    if any(ship.boarding for ship in each):  # It must be there, and stay there.
        beyond += 0.3 * course.boarding * (np.abs(to_mark) + np.abs(to_mark + 2 * opening))
    off_post = np.maximum(beyond, -beyond * course.standing_off)
    if any(ship.slow for ship in each):
        # A ship that stops gets no nearer by turning, but must turn before it can get nearer.
        astray = steering.astray(ends, np.where(beyond > 0, to_mark, -to_mark))
        off_post += course.slow * np.minimum(off_post, 2 * course.rating) * astray
    off_post *= course.urgency
    if any(ship.pulling_up for ship in each):
        room = np.maximum(0, (to_mark * np.conj(ends.heading)).real - 2)
        needed = (ends.speed / course.rating + 1) * ends.speed / 2
        off_post += steering.overrun * course.pulling_up * np.maximum(0, needed - room)
    value: Array = -course.pull * (off_post + 0.4 * np.maximum(0, ends.speed - course.limit) ** 2)
    return value


def _post(ours: Squadron, index: int, theirs: Squadron) -> Post:
    table, ship = ours.table, ours.ships[index]
    pull = 0.002 * ship.points
    if quarry := quarry_of(table, ship):
        if boats := [craft for craft in table.carried_by(ship) if isinstance(craft, Launch)]:
            inches = _LAUNCH_SHARE * launch_move(table.house_rules, boats[0].design)
            return Post(Role.CARRY, quarry, inches, 0.004 * stake(table, quarry))
        return Post(Role.BOARD, quarry, 0, 0.012 * grapple_worth(table, ship, quarry))
    gap, foe = min((distance(ship.at, each.at), at) for at, each in enumerate(theirs.ships))
    nearest, named = theirs.ships[foe], theirs.named
    guns, their_guns = ours.batteries[index], theirs.batteries[foe]
    if _is_beaten(table, ship) and not all(_is_beaten(table, each) for each in ours.ships):
        return Post(Role.WITHDRAW, nearest, max(_SAFE_RANGE, their_guns.reach + 4), 4 * pull)
    if is_protected(table, ship) and len(ours.ships) > 1:
        return Post(Role.STAND_OFF, nearest, _SAFE_RANGE, 0.002 * stake(table, ship))
    ward = ward_of(table, ship.side)
    if ward and ward.id != ship.id and not ship.design.hangars:
        # PDS must be close to matter against launches, or to cover a friend.
        close = ship.design.adfc or (ship.design.pds and wave_of(table, nearest.side))
        pull = 0.01 * stake(table, ward) if close else 4 * pull
        return Post(Role.ESCORT, ward, table.house_rules.pds_range / 2, pull)
    if not guns.reach or (ship.design.hangars and not named and ship.design.thrust):
        return Post(Role.STAND_OFF, nearest, _SAFE_RANGE, pull)
    if named and exits(table, named) and not is_wanted_whole(table, named):
        return Post(
            Role.FIGHT, named, _GUN_RANGE, 0.002 * stake(table, named), _steady(table, ship, named)
        )
    idle = gap > _GUN_RANGE and _gains_nothing(guns, their_guns, gap)
    urgency = 1 + idle * _IMPATIENCE * (table.turn - 1) / table.last_turn
    return Post(
        Role.FIGHT, named or nearest, _GUN_RANGE, pull * (3 if named else 1), urgency=urgency
    )


def _gains_nothing(ours: Battery, theirs: Battery, inches: float) -> bool:
    """Whether its guns do little at this range, and no more than the enemy's."""
    band = min(int(inches), BANDS - 1)
    here = ours.at_best[band]
    return 2 * here < ours.at_best[_GUN_RANGE] and here <= theirs.at_best[band]


def _is_beaten(table: Table, ship: Ship) -> bool:
    """Whether the enemy has scored half its points already (V3), and most of its guns are out."""
    return is_disabled(ship) and 3 * len(ready_guns(table, ship)) <= len(ship.design.weapons)
