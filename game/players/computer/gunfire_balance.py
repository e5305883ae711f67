"""The balance of gunfire between two squadrons, for many poses and many guesses at once."""

import numpy as np

from game.players.appraisal.cover import exposure
from game.players.appraisal.firepower import BANDS, arcs_of, bands_of
from game.players.appraisal.move_arrays import Array, Poses
from game.players.appraisal.squadron import Squadron

_SPILL = 0.15
"""The weight of a target that is in a ship's guns, but is not the best one there."""


def exchange(
    ours: Squadron,
    owner: Array,
    poses: Poses,
    friends: Array,
    theirs: Squadron,
    enemies: Poses,
    worths: tuple[Array, Array],
    shut_aft: Array | None = None,
) -> Array:
    """The points of damage that each pose would deal, less those it would draw. Shape (poses,).

    `owner` is the ship in each pose, and `shut_aft` says which poses may not fire through A.
    `enemies` is where theirs are, and `friends` says which poses ours are in: both have shape
    (guesses, ships). `worths` is of a point of damage, to each of our ships and to each of theirs.
    """
    # These have shape (guesses, enemies, poses), as numpy is quickest along a long last axis.
    offsets = (enemies.at[..., None] - poses.at).astype(np.complex64)
    bands = bands_of(offsets)
    arcs = arcs_of(offsets, poses.bow.astype(np.complex64))
    enemy = np.arange(len(theirs.ships))[:, None]
    dealt = _read(ours, owner, theirs, enemy, arcs, bands) * worths[1][:, None]
    if shut_aft is not None:
        dealt *= ~(shut_aft & (np.abs(arcs) == 3))
    arcs = arcs_of(offsets, -enemies.bow[..., None].astype(np.complex64))
    drawn = _read(theirs, enemy, ours, owner, arcs, bands)
    drawn *= worths[0][owner]
    if ours.table.terrain:
        clear = exposure(ours.table, enemies.at[..., None], poses.at)
        dealt, drawn = dealt * clear, drawn * clear
    balance = _SPILL * (dealt - drawn).sum(axis=1)
    if len(ours.ships) > 1:
        # An enemy has one best target, so being shot at costs only what it adds to that.
        drawn = np.maximum(0, drawn - _best_other_target(drawn, friends)[..., owner])
    balance += (1 - _SPILL) * (dealt.max(axis=1) - drawn.sum(axis=1))
    mean: Array = balance.sum(axis=0) / len(balance)
    return mean


def _read(
    firers: Squadron, firer: Array, targets: Squadron, target: Array, arcs: Array, bands: Array
) -> Array:
    """The mean damage of each firer to each target. Plain indexing takes three times as long."""
    tables = firers.round_the_bow
    _, levels, sectors, _ = tables.shape
    by_level = np.array([level * sectors + sectors // 2 for level in targets.screens])
    bows = firer * (levels * sectors) + by_level[target]
    damage: Array = tables.take((bows + arcs) * BANDS + bands)
    return damage


def _best_other_target(drawn: Array, friends: Array) -> Array:
    """The most that each enemy could do to another of ours. Shape (guesses, enemies, ships)."""
    on_each = drawn[np.arange(len(friends))[:, None], :, friends].mT
    ranked = np.sort(on_each, axis=2)
    return np.where(on_each < ranked[..., -1:], ranked[..., -1:], ranked[..., -2:-1])
