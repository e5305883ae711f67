"""What a blueprint is made of, and the ways of laying out its slabs.

A hull runs from its stern at x = -50 to its bow at x = 50, and is the same on both sides of y = 0.
"""

import cmath
import math
from enum import Enum, auto
from typing import NamedTuple

from game.geometry.plane import Path, between


class Tone(Enum):
    FRAME = auto()
    HULL = auto()
    PLATE = auto()
    PAINT = auto()
    """It is painted in the side's colour."""
    GLASS = auto()
    CARGO = auto()


class Slab(NamedTuple):
    tone: Tone
    outline: Path


Spot = tuple[float, float, float]
"""x, y and radius. One off the centre line has a twin."""


class Blueprint(NamedTuple):
    slabs: tuple[Slab, ...]
    """The slabs are listed from the keel up."""
    engines: tuple[Spot, ...] = ()
    turrets: tuple[Spot, ...] = ()


FRAME, HULL, PLATE, PAINT, GLASS, CARGO = Tone


def _points(numbers: tuple[float, ...]) -> Path:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def pair(tone: Tone, *numbers: float) -> tuple[Slab, ...]:
    """A shape and its mirror image, from x, y, x, y..."""
    outline = _points(numbers)
    return Slab(tone, outline), Slab(tone, tuple((x, -y) for x, y in reversed(outline)))


def spine(tone: Tone, *numbers: float, y: float = 0) -> tuple[Slab, ...]:
    """A symmetrical shape, from x and half-width, bow to stern. Off centre, it has a twin."""
    half = _points(numbers)
    outline = (*half, *((x, -w) for x, w in reversed(half) if w))
    offsets = (y, -y) if y else (0,)
    return tuple(Slab(tone, tuple((x, w + offset) for x, w in outline)) for offset in offsets)


def pod(tone: Tone, bow: float, stern: float, half: float, y: float = 0) -> tuple[Slab, ...]:
    """A block with its corners cut off."""
    cut = min(half * 0.45, (bow - stern) / 3)
    sides = bow - cut, half, stern + cut, half
    return spine(tone, bow, half - cut, *sides, stern, half - cut, y=y)


def around(count: int, *slabs: Slab, start: float = 0) -> tuple[Slab, ...]:
    """Copies of some slabs, evenly spaced about the centre from a bearing in degrees."""
    turns = [cmath.rect(1, math.radians(start + 360 * n / count)) for n in range(count)]
    return tuple(
        Slab(tone, tuple((z.real, z.imag) for x, y in outline for z in [complex(x, y) * turn]))
        for tone, outline in slabs
        for turn in turns
    )


def rounded(outline: Path) -> Path:
    """The outline with its corners cut off again and again, which leaves a smooth curve."""
    for _ in range(3):
        edges = zip(outline, (*outline[1:], outline[0]), strict=True)
        outline = tuple(between(*edge, share) for edge in edges for share in (0.25, 0.75))
    return outline
