"""What each order is worth to a ship whatever the enemy's ships do: edges, terrain and mines."""

import math
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from game.geometry.arrays import touch_circle
from game.geometry.plane import EPSILON
from game.model.scenario import Edge
from game.model.table import Table
from game.model.units import Mine, Ship
from game.players.appraisal.cover import unfolded
from game.players.appraisal.move_arrays import OUTWARD, Array, Moves, Poses, on_table, point
from game.players.appraisal.objectives import exits
from game.players.appraisal.options import Options
from game.players.appraisal.terrain import coasts_clear, terrain_cost
from game.players.appraisal.worth import stake
from game.rules.capability import overthrust, shield_room, thrust
from game.rules.damage.hull import boxes_left
from game.rules.orders import drive_of
from game.rules.ruleset import ruleset
from game.rules.weapons.minelayer import MINE_DICE, MINE_RANGE

_LAMING = 0.012
"""The share of a ship's stake for each inch by which it could not pull up on half its drive."""
_DELAY = 0.3
"""The share of its stake that each further turn on the table costs a ship that must get away."""
HABIT = 0.8
"""An enemy that dawdles is thought this likely to go no faster, whatever would suit it best."""


def safety(options: Options) -> Array:
    """What each option is worth in points, for all that lies in its way. Shape (options,)."""
    table, stakes = options.table, [stake(options.table, ship) for ship in options.ships]
    effort = np.concatenate([moves.effort for moves in options.moves])
    values: Array = options.spread(stakes) * edge_keeping(options) - 1e-3 * effort
    for ship, moves, span in zip(options.ships, options.moves, options.spans, strict=True):
        for cost in _own_costs(table, ship, moves):
            values[span] -= cost
    return values


def _own_costs(table: Table, ship: Ship, moves: Moves) -> Iterator[Array]:
    """The points that each order costs, for each risk that only some ships run. Shape (orders,)."""
    if moves.awkwardness is not None:
        yield ship.points * moves.awkwardness
    if table.terrain:
        yield stake(table, ship) * terrain_cost(table, ship, moves)
    if overthrust(table, ship):
        # An extra point takes the place in the Shields of a hit, or else risks a hull box (S4).
        extra = np.maximum(0, moves.effort - thrust(table, ship))
        yield extra * (_box(table, ship) * (0.5 if shield_room(table, ship) else 0.3))
    for passes in mines_passed(table, ship, moves):
        yield (0.6 * MINE_DICE * _box(table, ship)) * passes


def _box(table: Table, ship: Ship) -> float:
    return stake(table, ship) / boxes_left(ship)


def mines_passed(table: Table, ship: Ship, moves: Moves) -> list[Array]:
    """For each enemy mine, whether each order would set it off. Shape (orders,)."""
    mines = table.active(Mine, table.enemy_of(ship.side))
    return [_passes(moves, complex(*mine.at) - complex(*ship.at)) for mine in mines]


def likely_ends(table: Table, ship: Ship) -> tuple[Poses, Array]:
    """Where a ship may end its move, and the chance of each, by its safety. Shape (orders,)."""
    options = Options(table, [ship])
    ends, worth = options.ends, safety(options)
    chances = np.exp((worth - worth.max()) / (0.03 * stake(table, ship)))
    chances /= chances.sum()
    if dawdles(table, ship):
        no_faster = ends.speed <= ship.speed
        chances += HABIT * (no_faster / no_faster.sum() - chances)
    return ends, chances * on_table(table, ends.at)


def dawdles(table: Table, ship: Ship) -> bool:
    """Whether it has stopped or, though it has an edge to make for, is barely under way."""
    crawl = ship.speed <= thrust(table, ship) and ship.side == ship.first_side
    return table.turn > 1 and (not ship.speed or (crawl and bool(exits(table, ship))))


def can_coast(table: Table, ship: Ship) -> bool:
    """Whether it could coast for a turn and still pull up on the table, even on half its drive."""
    options = Options(table, [ship])
    *_, lamed = _overshoot(options)
    return bool(lamed[0] < 0) and coasts_clear(table, ship, options.moves[0])


def _gaps(table: Table, ship: Ship) -> dict[Edge, float]:
    """The inches to each edge, in the order of `OUTWARD`."""
    x, y = ship.at
    return dict(zip(OUTWARD, (x, table.size.width - x, y, table.size.height - y), strict=True))


def _overshoot(options: Options) -> Array:
    """Inches past a wrong edge, for each of the three kinds of `room_for`. Shape (3, options)."""
    gaps = [
        [*(_gaps(options.table, ship) | dict.fromkeys(ways_out, math.inf)).values()]
        for ship, ways_out in zip(options.ships, options.exits, strict=True)
    ]
    past = np.concatenate([moves.room for moves in options.moves], axis=-1)
    past -= options.spread(gaps)[:, None, None]
    over: Array = past.max(axis=0).min(axis=0)
    return over


def edge_keeping(options: Options) -> Array:
    """What the edges make each option worth, as a share of its ship's stake. Shape (options,)."""
    table, (now, over, lamed) = options.table, _overshoot(options)
    values: Array = np.where(now < EPSILON, 0.0, -2.0)
    if table.turn < table.last_turn:
        laming = _LAMING * np.minimum(np.maximum(lamed, 0), 20)
        values -= laming + np.where(over > EPSILON, 0.6 + 0.01 * over, 0)
    for index, ways_out in enumerate(options.exits):
        if ways_out:
            ship, moves, span = options.ships[index], options.moves[index], options.spans[index]
            values[span] = _running(table, ship, moves, ways_out, values[span])
    return values


def _running(
    table: Table, ship: Ship, moves: Moves, ways_out: tuple[Edge, ...], value: Array
) -> Array:
    """The same values for a ship that must get away, less for each turn that it would take."""
    gaps = {edge: gap for edge, gap in _gaps(table, ship).items() if edge in ways_out}
    outward, start = np.conj([[complex(OUTWARD[edge])] for edge in gaps]), complex(*ship.at)
    short = np.array([*gaps.values()])[:, None] - (moves.ends.at * outward).real
    home = (short <= -EPSILON).any(axis=0)
    for row, gap in enumerate(gaps.values() if table.terrain else ()):
        goal = table.clamp(point(start + gap * outward[row, 0].conjugate()))
        if aim := unfolded(table, ship.at, goal):
            outward[row] = np.conj(aim - start) / abs(aim - start)
            short[row] = abs(aim - start) - (moves.ends.at * outward[row]).real
    turns = _turns_to_run(table, ship, moves, short, outward)
    running: Array = np.where(home, 1, value - _DELAY * turns)
    return running


def _turns_to_run(table: Table, ship: Ship, moves: Moves, short: Array, outward: Array) -> Array:
    """About how many turns it takes to come round and run out by an edge. Shape (orders,)."""
    rating = max(1, thrust(table, ship))
    facing = moves.ends.heading * outward
    closing = moves.ends.speed * facing.real
    running = (np.sqrt(closing**2 + 2 * rating * np.maximum(0, short)) - closing) / rating
    limit = ruleset(table).movement.turn_limit(replace(drive_of(table, ship), thrust=rating))
    turning = np.abs(np.angle(facing)) / (np.pi / 6) / limit
    turns: Array = (running + 0.4 * turning).min(axis=0)
    return turns


def _passes(moves: Moves, mine: complex) -> Array:
    """Whether each track comes in range of a mine at this offset. Shape (orders,)."""
    if abs(mine) > moves.ends.speed.max() + MINE_RANGE:
        return np.zeros(len(moves.orders))
    first_half = touch_circle(0, moves.pivots, mine, MINE_RANGE)
    near: Array = first_half | touch_circle(moves.pivots, moves.ends.at, mine, MINE_RANGE)
    return near
