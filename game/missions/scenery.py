"""Terrain, scattered so that it shapes a battle and wrecks nobody at its start."""

from collections.abc import Iterable, Sequence

from game.geometry.plane import Point, advance, distance
from game.missions.dice import Lots
from game.missions.names import ROCKS
from game.model.scenario import ShipSetup, TableSize, Terrain

_RADII = {"asteroid": (3, 7), "dust": (8, 13), "debris": (5, 8)}
"""The least and most of each kind's radius, in half inches."""
_LANDSCAPES = (
    ("asteroid",) * 7,
    ("asteroid",) * 4 + ("dust",) * 2,
    ("dust", "dust", "dust", "asteroid", "asteroid"),
    ("debris", "debris", "dust", "asteroid", "asteroid", "asteroid"),
)
_SEA_ROOM = 3
"""Inches that are left between two pieces, and between a piece and a ship's way."""
_TRIES = 40


def way_of(ship: ShipSetup, length: int = 0) -> list[Point]:
    """Points along a ship's course: for two moves, or for so many inches if that is further."""
    reach = max(2 * ship.speed, length)
    return [advance(ship.at, ship.course, inches) for inches in range(0, reach + 1, 2)]


def scattered(
    dice: Lots,
    size: TableSize,
    keep_clear: Sequence[Point],
    landmarks: Iterable[Terrain] = (),
    paired: bool = False,
) -> tuple[Terrain, ...]:
    """The landmarks, and a landscape round them. `paired` makes it the same from either end."""
    pieces = list(landmarks)
    width, height = int(size.width), int(size.height)

    def fits(piece: Terrain) -> bool:
        others = [(at, 0.0) for at in keep_clear] + [(each.at, each.radius) for each in pieces]
        # Rounding keeps a last bit of difference between machines from deciding a tie.
        gaps = (round(distance(piece.at, at) - piece.radius - radius, 3) for at, radius in others)
        return all(gap >= _SEA_ROOM for gap in gaps)

    kinds = dice.pick(_LANDSCAPES)
    names = dice.shuffled(ROCKS)
    for kind in kinds[:: 1 + paired]:
        for _ in range(_TRIES):
            x, y = dice.roll(10, width - 10), dice.roll(5, height - 5)
            piece = Terrain(kind, (x, y), dice.roll(*_RADII[kind]) / 2)
            places = [piece.at, (width - x, height - y)][: 1 + paired]
            apart = not paired or distance(*places) > 2 * piece.radius + _SEA_ROOM + 0.001
            if apart and all(fits(Terrain(kind, at, piece.radius)) for at in places):
                named = kind == "asteroid" and piece.radius >= 3
                pieces += [Terrain(kind, at, piece.radius, names.pop() * named) for at in places]
                break
    return tuple(pieces)
