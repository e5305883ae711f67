"""What terrain risks for a ship, in this move and in pulling up after it (N2 to N5)."""

from functools import lru_cache

import numpy as np

from game.geometry.arrays import nearest_distances
from game.geometry.plane import EPSILON
from game.model.table import Table
from game.model.units import Ship
from game.odds.fire import mean_score
from game.odds.spreads import scores
from game.players.appraisal.helms import helm
from game.players.appraisal.move_arrays import Array, Moves, on_table
from game.players.appraisal.objectives import exits
from game.rules.capability import thrust
from game.rules.damage.hull import boxes_left
from game.rules.terrain.kinds import terrain_rule
from game.rules.terrain.rule import Crossing, TerrainRule

_CRASH = 3.0
"""A crash costs this many times the ship's stake, so that no chance of a shot outweighs it."""
_LATER = 0.7
"""The weight of a risk in the turns after, which a better way of pulling up may yet avoid."""
_LAMED = 0.15, 0.4
_ADRIFT = 0.06, 0.3
"""The chances allowed for a drive to be halved, or lost: in a whole ship, and in a wreck."""
_DRIFTING_TURNS = 4


def terrain_cost(table: Table, ship: Ship, moves: Moves) -> Array:
    """What terrain makes each order cost, as a share of the ship's stake. Shape (orders,)."""
    rating, worn = thrust(table, ship), ship.hull_lost / ship.hull
    start = complex(*ship.at)
    track = np.stack([np.zeros_like(moves.pivots), moves.pivots, moves.ends.at], axis=-1) + start
    cost = _losses(table, ship, rating, track[:, None], moves.ends.speed[:, None], _CRASH)[:, 0]
    turns = table.last_turn - table.turn
    if turns <= 0:
        return cost
    later = _LATER * _pulling_up(table, ship, moves, rating, turns)
    later += np.interp(worn, (0, 1), _LAMED) * _pulling_up(table, ship, moves, rating // 2, turns)
    adrift = _pulling_up(table, ship, moves, 0, min(turns, _DRIFTING_TURNS))
    later += np.interp(worn, (0, 1), _ADRIFT) * adrift
    total: Array = cost + later * on_table(table, track[:, -1])
    return total


def coasts_clear(table: Table, ship: Ship, moves: Moves) -> bool:
    """Whether a turn's coasting would risk little, then or afterwards."""
    return not table.terrain or bool(terrain_cost(table, ship, moves)[0] < _LATER / 6)


def _pulling_up(table: Table, ship: Ship, moves: Moves, rating: int, turns: int) -> Array:
    """The share of the ship that its best way of stopping would lose. Shape (orders,)."""
    tracks, speeds = helm(table).stopping(table, ship, moves.ends, rating)
    turns = max(1, min(turns, int(speeds.any(axis=(0, 1)).sum())))
    tracks, speeds = tracks[:, :, :turns] + complex(*ship.at), speeds[:, :, :turns]
    losses = _losses(table, ship, rating, tracks, speeds).sum(axis=-1).clip(0, 1)
    best: Array = losses.min(axis=1)
    if exits(table, ship):
        return best
    # The way that misses a rock may lead over an edge. The edges alone are counted elsewhere.
    leaves: Array = np.any(~on_table(table, tracks[..., -1]), axis=-1)
    return np.where(np.all(leaves, axis=1), best, np.maximum(losses, leaves).min(axis=1))


def _losses(
    table: Table, ship: Ship, rating: int, tracks: Array, speeds: Array, crash: float = 1
) -> Array:
    """The share of the ship that each move would lose, where a crash counts as `crash`.

    `tracks` has the start, bend and end of each move, in shape (..., 3), and `speeds` shape (...).
    """
    losses, speeds = np.zeros(speeds.shape), speeds.round().astype(int)
    start, fastest = complex(*ship.at), int(speeds.max())
    reach = np.abs(tracks - start).max()
    for piece in table.terrain:
        centre = complex(*piece.at)
        if abs(centre - start) > reach + piece.radius:
            continue
        gaps = nearest_distances(tracks[..., :2], tracks[..., 1:], centre)
        if (crossed := np.minimum(gaps[..., 0], gaps[..., 1]) < piece.radius - EPSILON / 2).any():
            inside = np.abs(tracks[..., 2] - centre) < piece.radius - EPSILON / 2
            crashes, boxes = _risks(terrain_rule(piece), rating, fastest)
            shares = crash * np.maximum(crashes, boxes >= boxes_left(ship))
            shares = np.maximum(shares, boxes / boxes_left(ship) * _holing(boxes, ship))
            losses += crossed * shares[inside.astype(int), speeds]
    return losses


def _holing(boxes: Array, ship: Ship) -> Array:
    """Damage counts double once a high roll could finish the ship."""
    weights: Array = 1 + (2 * boxes > boxes_left(ship))
    return weights


@lru_cache(maxsize=1024)
def _risks(rule: TerrainRule, rating: int, fastest: int) -> tuple[Array, Array]:
    """The chance of a crash, and the mean damage. Each has shape (ends inside, speeds)."""
    crashes, boxes = np.zeros((2, 2, fastest + 1))
    for inside, speed in np.ndindex(crashes.shape):
        if hazard := rule.hazard(Crossing(speed, rating, bool(inside))):
            if hazard.blow:
                boxes[inside, speed] = hazard.dice * mean_score(hazard.die)
            else:
                crashes[inside, speed] = 1 - scores(hazard.die, hazard.dice, 1)[1]
    return crashes, boxes
