"""Where each ship belongs when its guns do not decide: on a foe, by its ward, or standing off."""

from typing import NamedTuple

import numpy as np

from game.model.table import Table
from game.model.units import Launch, Ship
from game.players.computer.boarding_targets import grapple_worth, quarry_of, wave_of
from game.players.computer.move_arrays import Array, Poses
from game.players.computer.objectives import exits, is_wanted_whole, ward_of
from game.players.computer.squadron import Squadron
from game.players.suggestions.worth import is_named, stake
from game.rules.capability import thrust

_BRISK = 7
_STEADY = 4
"""Speeds above its mark's, past which a ship is hard to handle.

The expert fights at the lower, and so does any ship that the battle turns on.
"""
_GUN_RANGE = 8
_ESCORT_RANGE = 3
_LAUNCH_RANGE = 14
_SAFE_RANGE = 28


class Post(NamedTuple):
    mark: Ship
    inches: float
    """From the mark."""
    pull: float
    """The points that each inch further off costs."""
    brisk: float = _BRISK
    shy: bool = False
    """Whether each inch nearer costs the same."""


def station_keeping(
    ours: Squadron, theirs: Squadron, friends: Poses, enemies: Poses, shrewd: bool
) -> Array:
    """By option. `friends` and `enemies` are where ships may end this move, by guess and ship."""
    table = ours.table
    marks: dict[str, tuple[Poses, int]] = {}
    for squadron, guesses in ((ours, friends), (theirs, enemies)):
        mean = Poses(*(array.sum(axis=0) / len(array) for array in guesses))
        marks |= {ship.id: (mean, index) for index, ship in enumerate(squadron.ships)}
    values = np.zeros(len(ours.owner))
    for index, (ship, span) in enumerate(zip(ours.ships, ours.spans, strict=True)):
        if post := _post(table, ship, bool(ours.guns[index].any()), theirs):
            poses, row = marks[post.mark.id]
            if post.inches == _GUN_RANGE and (shrewd or is_named(table, ship)):
                post = post._replace(pull=3 * post.pull, brisk=_STEADY)
            values[span] = _keeping(table, ship, post, ours.ends.pick(span), poses.pick(row))
    return values


def _keeping(table: Table, ship: Ship, post: Post, ends: Poses, mark: Poses) -> Array:
    """It looks a turn further on, so that a ship slows in time."""
    gap = np.abs(ends.ahead(1) - mark.ahead(1))
    if not post.inches:
        # To board, it must be there, and stay there.
        gap += 0.3 * (np.abs(ends.at - mark.at) + np.abs(ends.ahead(2) - mark.ahead(2)))
    off_post = np.abs(gap - post.inches) if post.shy else np.maximum(0, gap - post.inches)
    # Whatever it keeps pace with, it must still be able to turn and stop.
    pace = mark.speed if post.inches < _GUN_RANGE or exits(table, post.mark) else 2
    haste = np.maximum(0, ends.speed - (pace + min(post.brisk, 1.5 * thrust(table, ship))))
    value: Array = -post.pull * (off_post + 0.4 * haste**2)
    return value


def _post(table: Table, ship: Ship, armed: bool, theirs: Squadron) -> Post | None:
    if exits(table, ship):
        return None
    pull = 0.002 * ship.points
    if quarry := quarry_of(table, ship):
        if any(isinstance(craft, Launch) for craft in table.carried_by(ship)):
            return Post(quarry, _LAUNCH_RANGE, 0.004 * stake(table, quarry))
        return Post(quarry, 0, 0.012 * grapple_worth(table, ship, quarry))
    nearest = theirs.ships[np.abs(theirs.now.at - complex(*ship.at)).argmin()]
    named = theirs.named
    ward = ward_of(table, ship.side)
    if ward and ward.id != ship.id and not ship.design.hangars:
        # PDS must be close to matter against launches, or to cover a friend.
        close = ship.design.adfc or (ship.design.pds and wave_of(table, nearest.side))
        return Post(ward, _ESCORT_RANGE, 0.01 * stake(table, ward) if close else 4 * pull)
    if not armed or (ship.design.hangars and not named and ship.design.thrust):
        return Post(nearest, _SAFE_RANGE, pull, shy=True)
    if named and exits(table, named) and not is_wanted_whole(table, named):
        return Post(named, _GUN_RANGE, 0.002 * stake(table, named), _STEADY)
    return Post(named, _GUN_RANGE, 3 * pull) if named else Post(nearest, _GUN_RANGE, pull)
