"""Which orders would steer a ship into a salvo or a bolt (W6, A6)."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.geometry.arcs import arc_of
from game.geometry.plane import Point, towards
from game.model.designs import Weapon
from game.model.units import Ship
from game.players.appraisal.move_arrays import Array, point
from game.players.appraisal.ordnance import ordnance_worth
from game.players.appraisal.squadron import Squadron
from game.rules.salvos import danger_range, ready_launchers
from game.rules.targeting import bears
from game.rules.weapons.armoury import reach

_FORESEEN = 0.7
"""The chance that a salvo is put on the obvious place."""
_MOST_MARKS = 24
"""About this many of a ship's moves are tried as places to aim at."""


class SalvoThreat(NamedTuple):
    """An enemy launcher, with the ship of ours that it would do best to aim at."""

    archer: Ship
    launcher: str
    target: int
    worth: float
    """The points that its salvo costs a ship that it finds."""
    inches: int
    """It finds a ship within this range."""


def salvo_threats(ours: Squadron, theirs: Squadron) -> list[SalvoThreat]:
    """Gives a threat for each launcher whose salvo could find a ship that did the obvious."""
    table, threats = ours.table, []

    @cache
    def worths_of(weapon: Weapon) -> Array:
        return np.array([max(0, ordnance_worth(table, weapon, ship)) for ship in ours.ships])

    for archer in theirs.ships:
        for launcher in ready_launchers(table, archer):
            weapon = archer.design.mounts[launcher]
            worths, inches = worths_of(weapon), danger_range(table, weapon)
            marks = _marks(archer, launcher, ours.expected.at)
            appeal = worths * (1 - np.abs(marks - ours.expected.at) / inches)
            if appeal.max() > 0:
                target = int(appeal.argmax())
                threats.append(SalvoThreat(archer, launcher, target, worths[target], inches))
    return threats


def obvious_danger(ours: Squadron, threats: list[SalvoThreat]) -> Array:
    """Points lost if each launcher aims at its target's obvious move. Shape (options,)."""
    obvious = (_losses(ours, each, ours.expected.at[[each.target]])[0] for each in threats)
    danger: Array = _FORESEEN * sum(obvious, np.zeros(len(ours.owner)))
    return danger


def losses_by_aim(ours: Squadron, threat: SalvoThreat) -> Array:
    """Points lost for each way in which a launcher might be aimed. Shape (marks, options)."""
    ends = ours.ends.at[ours.spans[threat.target]]
    ends = ends[:: 1 + len(ends) // _MOST_MARKS]
    return _losses(ours, threat, np.concatenate([ends, (ends + ends.mean()) / 2]))


def _losses(ours: Squadron, threat: SalvoThreat, wishes: Array) -> Array:
    """Points lost to a salvo aimed at each of some places. Shape (places, options)."""
    gaps = np.abs(_marks(threat.archer, threat.launcher, wishes)[:, None] - ours.ends.at)
    losses: Array = threat.worth * (gaps <= threat.inches) * (ours.owner == threat.target)
    return losses


def _marks(archer: Ship, launcher: str, wishes: Array) -> Array:
    """How near a salvo can be put to each place, in inches. Shape (places,).

    One that would be out of arc is put too far off to find anything.
    """

    def mark(wish: Point) -> complex:
        at = towards(archer.at, wish, reach(archer.design.mounts[launcher]))
        in_arc = bears(archer, launcher, 0, arc_of(archer.at, archer.facing, at))
        return complex(*at) if in_arc else 1e9

    return np.array([mark(point(wish)) for wish in wishes])
