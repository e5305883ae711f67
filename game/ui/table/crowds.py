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
_SMALL_CROWD = 50
"""With fewer pieces than this to set aside, each goes to the very nearest free place."""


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
    # Neighbours share a search, so that a great crowd never tries the same places over again.
    searches: dict[tuple[float, ...], Iterator[pygame.FRect]] = {}
    for piece, spot, blocker in crowded:
        x, y = spot.centerx - blocker.centerx, spot.centery - blocker.centery
        abeam = math.radians(piece.course * 30)
        away = math.atan2(y, x) if math.hypot(x, y) > 1 else abeam
        cell = 1 + spot.w * (len(crowded) // _SMALL_CROWD)
        neighbourhood = spot.x // cell, spot.y // cell, spot.w
        search = searches.setdefault(neighbourhood, _outwards(spot, away))
        free = next(place for place in search if place.collidelist(taken) < 0)
        shifts[piece.unit.id] = free.x - spot.x, free.y - spot.y
        taken.append(free)
    return shifts


def _outwards(spot: pygame.FRect, angle: float) -> Iterator[pygame.FRect]:
    """Places in ever wider rings round a spot, each ring starting from an angle in radians."""
    reach = 0.0
    for ring in count(1):
        reach += spot.w * min(ring / 6, 1)
        steps = max(8, round(math.tau * reach / spot.w * 1.5))
        for step in range(steps):
            turned = angle + (step + 1) // 2 * (-1) ** step * math.tau / steps
            yield spot.move(reach * math.cos(turned), reach * math.sin(turned))
