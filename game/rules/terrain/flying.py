"""How craft fly among terrain: round the rocks (N2), and through debris (N5)."""

from itertools import pairwise
from operator import itemgetter

from game.geometry.detours import way_round
from game.geometry.discs import crossed_at
from game.geometry.paths import length, split
from game.geometry.plane import EPSILON, Path, Point, between, distance, towards
from game.model.scenario import Terrain
from game.model.table import Table
from game.rules.refusal import Refusal
from game.rules.terrain.kinds import disc_of, terrain_name, terrain_rule
from game.rules.terrain.sight import rock_at, rocks

_LONGEST_DETOUR = 120
"""A way round that adds more than this many inches is not looked for, as no craft could fly it."""


def round_the_rocks(table: Table, waypoints: Path) -> Path:
    """The path that craft fly through these points. Raises a Refusal if there is none."""
    if not (solid := table.terrain and rocks(table)):
        return waypoints
    path = waypoints[:1]
    for start, end in pairwise(waypoints):
        if rock := rock_at(table.terrain, end):
            raise Refusal(terrain_rule(rock).rule, f"that point is inside {terrain_name(rock)}")
        most = distance(start, end) + _LONGEST_DETOUR
        if not (leg := way_round(start, end, solid, table.holds, most)):
            raise Refusal("N2", "there is no way round the rocks to that point")
        path += leg[1:]
    return path


def flown_towards(table: Table, start: Point, goal: Point, inches: float) -> Point:
    """Where a craft is after so many inches of its way to a goal, or to the near side of a rock."""
    if rock := rock_at(table.terrain, goal):
        goal = towards(
            rock.at, start if goal == rock.at else between(rock.at, goal, 1e9), rock.radius
        )
    try:
        path = round_the_rocks(table, (start, table.clamp(goal)))
    except Refusal:
        return start
    # Flown afresh to a point on a bend, the corners fall a little differently.
    return split(path, inches * (0.997 if len(path) > 2 else 1))[0][-1]


def debris_met(table: Table, path: Path) -> list[tuple[float, Terrain]]:
    """The pieces that roll at a launch on this path, each with how far it flies to meet it."""
    rolling = (piece for piece in table.terrain if terrain_rule(piece).dice_at_launches)
    moves = length(path) > EPSILON
    met = ((crossed_at(path, disc_of(piece)), piece) for piece in rolling if moves)
    return sorted(((along, piece) for along, piece in met if along is not None), key=itemgetter(0))
