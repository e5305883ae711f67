"""What terrain hides: rocks block a line of fire (N2), and dust obscures it (N4)."""

from collections.abc import Iterable, Mapping

from game.geometry.discs import crosses, first_seen
from game.geometry.paths import Ring, rings_met
from game.geometry.plane import Path, Point
from game.model.scenario import Terrain
from game.model.table import Table
from game.rules.refusal import Refusal
from game.rules.terrain.kinds import disc_of, terrain_name, terrain_rule


def rocks(table: Table) -> list[Ring]:
    """The discs that block fire, and that craft must go round."""
    return [disc_of(piece) for piece in table.terrain if terrain_rule(piece).solid]


def rock_between(terrain: Iterable[Terrain], start: Point, end: Point) -> Terrain | None:
    for piece in terrain:
        if terrain_rule(piece).solid and crosses((start, end), disc_of(piece)):
            return piece
    return None


def rock_at(terrain: Iterable[Terrain], point: Point) -> Terrain | None:
    return rock_between(terrain, point, point)


def in_sight(table: Table, start: Point, end: Point) -> bool:
    return not (table.terrain and rock_between(table.terrain, start, end))


def why_hidden(table: Table, start: Point, end: Point, subject: str) -> Refusal | None:
    """A Refusal that says that the subject is behind a rock, if it is."""
    if rock := rock_between(table.terrain, start, end):
        return Refusal(terrain_rule(rock).rule, f"{subject} is behind {terrain_name(rock)}")
    return None


def dust_over(table: Table, *points: Point) -> Terrain | None:
    """A piece that obscures fire from or at any of these points."""
    for piece in table.terrain:
        if terrain_rule(piece).obscures and any(crosses((at,), disc_of(piece)) for at in points):
            return piece
    return None


def first_in_range(table: Table, path: Path, rings: Mapping[str, Ring]) -> dict[str, float]:
    """For each ring whose centre can see the path within it, how far along that first is."""
    met = rings_met(path, rings)
    if not (solid := table.terrain and rocks(table)):
        return met
    seen = ((name, first_seen(path, rings[name], solid)) for name in met)
    return {name: along for name, along in seen if along is not None}
