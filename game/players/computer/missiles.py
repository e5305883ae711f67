"""Which orders would steer a ship into a salvo (W6)."""

import numpy as np

from game.geometry.arcs import arc_of
from game.geometry.plane import towards
from game.players.appraisal.move_arrays import Array, point
from game.players.appraisal.objectives import salvo_worth
from game.players.appraisal.squadron import Squadron
from game.rules.salvos import ready_launchers
from game.rules.targeting import bears
from game.rules.weapons.armoury import reach
from game.rules.weapons.missiles import SEEKER_RANGE

_FORESEEN = 0.7
"""The chance that a salvo is put on the obvious place."""


def salvo_danger(ours: Squadron, theirs: Squadron) -> Array:
    """Points lost if each launcher aims at its best mark's obvious move. Shape (options,)."""
    table, values = ours.table, np.zeros(len(ours.owner))
    archers = [ship for ship in theirs.ships if ship.shots and ready_launchers(table, ship)]
    if not archers:
        return values
    worths = np.array([max(0, salvo_worth(table, ship)) for ship in ours.ships])
    for archer in archers:
        for launcher in ready_launchers(table, archer):
            weapon = archer.design.mounts[launcher]
            places = [towards(archer.at, point(at), reach(weapon)) for at in ours.expected.at]
            marks = np.array([complex(*at) for at in places])
            in_arc = [
                bears(archer, launcher, 0, arc_of(archer.at, archer.course, at)) for at in places
            ]
            appeal = worths * in_arc * (1 - np.abs(marks - ours.expected.at) / SEEKER_RANGE)
            if appeal.max() > 0:
                values += _drawn(ours, marks[appeal.argmax()]) * worths[ours.owner]
    return _FORESEEN * values


def _drawn(ours: Squadron, mark: complex) -> Array:
    """Whether each option ends in a salvo's reach. Shape (options,)."""
    near: Array = np.abs(ours.ends.at - mark) <= SEEKER_RANGE
    return near
