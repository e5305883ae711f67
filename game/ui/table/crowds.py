"""Sets aside the pieces that would hide one another. Only the picture moves, never the unit."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

import pygame

from game.geometry.plane import Point
from game.model.units import Ship
from game.ui.kit.layout import Box
from game.ui.table.pieces import Miniature

_LEAST_SIDE = 18
"""Even the smallest piece is given this much room on screen, so that it can be clicked."""


def footprint(piece: Miniature) -> Box:
    """The square on screen that a piece needs to itself."""
    side, (x, y) = max(piece.length * 0.86, _LEAST_SIDE), piece.centre
    return Box(x - side / 2, y - side / 2, side, side)


def shifts_apart(pieces: Sequence[Miniature]) -> dict[str, Point]:
    """How far on screen to shift each piece that is in another's way. The largest ships stay."""
    taken: list[pygame.FRect] = []
    crowded = []
    for piece in sorted(pieces, key=lambda each: (not isinstance(each.unit, Ship), -each.length)):
        spot = pygame.FRect(footprint(piece))
        if (index := spot.collidelist(taken)) < 0:
            taken.append(spot)
        else:
            crowded.append((piece, spot, taken[index]))
    shifts = {}
    # Pieces at one spot share a search, so that a great stack never tries a place twice.
    searches: dict[tuple[float, ...], Iterator[Point]] = {}
    for piece, spot, blocker in crowded:
        x, y = spot.centerx - blocker.centerx, spot.centery - blocker.centery
        abeam = math.radians(piece.course * 30)
        away = math.atan2(y, x) if math.hypot(x, y) > 1 else abeam
        search = searches.setdefault(tuple(spot), _outwards(away, spot.w))
        shift = next(step for step in search if spot.move(step).collidelist(taken) < 0)
        shifts[piece.unit.id] = shift
        taken.append(spot.move(shift))
    return shifts


def _outwards(angle: float, side: float) -> Iterator[Point]:
    """Shifts in ever wider rings, each ring starting from an angle in radians on screen."""
    reach = 0.0
    for ring in count(1):
        reach += side * min(ring / 6, 1)
        steps = max(8, round(math.tau * reach / side * 1.5))
        for step in range(steps):
            turned = angle + (step + 1) // 2 * (-1) ** step * math.tau / steps
            yield reach * math.cos(turned), reach * math.sin(turned)
