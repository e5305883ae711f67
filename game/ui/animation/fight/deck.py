"""The inside of a ship: compartments that follow the hull of its blueprint.

A plan is in the blueprint's units, turned so that the bow is at x = -50 and the stern at x = 50.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise, product
from random import Random
from typing import NamedTuple

import pygame

from game.geometry.plane import Path, Point
from game.ui.animation.fight.decor import DECORS
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour, Style
from game.ui.table.blueprints import blueprint_of
from game.ui.table.slabs import Blueprint, Tone

BREACH = -17
"""Where along the hull the boarders cut in."""
_BULKHEADS = (-35, -23, -11, 1, 12, 23, 34)
_STATION = (
    ("", "DOCK", "", "CUSTOMS", "COMMAND", "REACTOR", "STORES", "DOCK"),
    ("", "LOCK", "", "QUARTERS", "CONCOURSE", "GARDEN", "PUMPS", "LOCK"),
)
_HOLD = "HOLD"
_CORRIDOR = 2.2
"""Half the width of the passage down the keel."""
_SHORTEST_ROOM = 5
_ROOM_FOR_A_NAME = 10.5
"""In a narrower room, those who fight in it would stand on its name."""
_ARMOUR = 1.1
_WIDEST = 19
_DOOR = 1.5
_OVERSAMPLE = 2


class Compartment(NamedTuple):
    fore: int
    aft: int
    outline: Path
    names: tuple[str, ...]
    """These name the rooms on either side of the passage."""


class Deck:
    def __init__(self, school: int, shape: str) -> None:
        self.blueprint = blueprint_of(school, shape)
        self.decor = DECORS[school]
        self.beam = max(y for slab in self.blueprint.slabs for _, y in slab.outline)
        """The beam is measured from the keel to the furthest wing tip."""
        self._hull = {x: _solid_from_keel(self.blueprint, x) for x in range(-51, 52)}
        inside = [x for x in range(-50, 51) if self.half_width(x) > _CORRIDOR]
        self.fore, self.aft = inside[0], inside[-1]
        self.compartments = self._holds() if shape == "merchant" else self._cabins(shape)

    def half_width(self, x: float) -> float:
        """Measures from the keel to the inside of the hull."""
        near = min(max(round(x), -50), 50)
        hull = min(self._hull[near + step] for step in (-1, 0, 1))
        return min(max(hull - _ARMOUR, _CORRIDOR), _WIDEST)

    def _cabins(self, shape: str) -> list[Compartment]:
        walls = [
            x for x in _BULKHEADS if self.fore + _SHORTEST_ROOM < x < self.aft - _SHORTEST_ROOM
        ]
        names = [*zip(*(_STATION if shape == "station" else self.decor.rooms), strict=True)][
            _BULKHEADS.index(walls[0]) :
        ]
        return self._divided(walls, names)

    def _holds(self) -> list[Compartment]:
        """A merchant has a bulkhead in each neck between its holds."""
        middle = range(self.fore + _SHORTEST_ROOM, self.aft - _SHORTEST_ROOM)
        runs = groupby(middle, key=lambda x: self.half_width(x) < 2 * _CORRIDOR)
        necks = [list(run) for narrow, run in runs if narrow]
        walls = [neck[len(neck) // 2] for neck in necks]
        names = [("BRIDGE", "CABINS"), *[(_HOLD, _HOLD)] * (len(walls) - 1), ("DRIVE", "PUMPS")]
        return self._divided(walls, names)

    def _divided(self, walls: list[int], names: Sequence[tuple[str, ...]]) -> list[Compartment]:
        rooms = []
        for (fore, aft), pair in zip(pairwise([self.fore, *walls, self.aft]), names, strict=False):
            side = [(x, self.half_width(x)) for x in range(fore, aft + 1)]
            outline = (*side, *((x, -y) for x, y in reversed(side)))
            rooms.append(Compartment(fore, aft, outline, pair))
        return rooms


deck_of = lru_cache(maxsize=16)(Deck)


@lru_cache(maxsize=4)
def picture_of(deck: Deck, pixels: float, paint: Colour) -> pygame.Surface:
    """The ship with its roof off, at so many pixels to a unit, centred in the image."""
    size = round(104 * pixels), round((2 * deck.beam + 4) * pixels)
    surface = sprites.clear_surface((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), deck.decor.seam)
    painter = _Painter(surface, deck, pixels * _OVERSAMPLE)
    painter.hull(paint)
    painter.rooms()
    return pygame.transform.smoothscale(surface, size)


class _Painter:
    def __init__(self, surface: pygame.Surface, deck: Deck, unit: float) -> None:
        self.surface, self.deck, self.unit = surface, deck, unit
        self.decor = deck.decor

    def hull(self, paint: Colour) -> None:
        for slab in self.deck.blueprint.slabs:
            outline = self._placed(tuple((-x, y) for x, y in slab.outline))
            tint = 0.3 * (slab.tone is Tone.PAINT)
            pygame.draw.polygon(self.surface, theme.mix(self.decor.plating, paint, tint), outline)
            pygame.draw.polygon(
                self.surface, theme.mix(self.decor.seam, paint, tint), outline, self._of(0.2)
            )

    def rooms(self) -> None:
        deck = self.deck
        for room in deck.compartments:
            pygame.draw.polygon(self.surface, self.decor.floor, self._placed(room.outline))
        for x in range(deck.fore, deck.aft, 2):
            self._line(
                self._floor_seam(x),
                theme.mix(self.decor.floor, self.decor.seam, self.decor.grain),
                0.12,
            )
        for room in deck.compartments:
            for side in (-1, 1):
                self._furnish(room, side)
                self._walls(room, side)
                self._name(room, side)

    def _floor_seam(self, x: int) -> Path:
        """A seam from wall to wall, whose middle bends towards the stern in an alien ship."""
        reach = self.deck.half_width(x)
        depth = min(reach * 0.3, self.deck.aft - x)
        shares = (step / 6 for step in range(-6, 7))
        return tuple((x + depth * self.decor.bend(share), reach * share) for share in shares)

    def _furnish(self, room: Compartment, side: int) -> None:
        """Stands crates in a hold, and lockers along the bulkheads of any other room."""
        chance, hold = Random(room.fore * side), room.names[0] == _HOLD
        columns = range(room.fore + 1, room.aft - 2, 3) if hold else (room.fore + 0.6, room.aft - 2)
        long = 2.4 if hold else 1.4
        for x, y in product(columns, range(4, _WIDEST, 3)):
            reach = min(self.deck.half_width(x), self.deck.half_width(x + long))
            if y + 5.2 < reach and chance.random() < 0.7:
                corners = ((x + long * dx, y + 2.4 * dy) for dx, dy in self.decor.locker)
                outline = self._placed(tuple((cx, cy * side) for cx, cy in corners))
                pygame.draw.polygon(self.surface, self.decor.plating, outline)
                pygame.draw.polygon(self.surface, self.decor.seam, outline, self._of(0.15))

    def _walls(self, room: Compartment, side: int) -> None:
        deck, door = self.deck, (room.fore + room.aft) / 2
        inner = theme.mix(self.decor.seam, self.decor.wall, 0.3)
        for x in (room.fore, room.aft):
            start = 0 if x in (deck.fore, deck.aft) else _DOOR
            self._line(((x, side * start), (x, side * deck.half_width(x))), self.decor.wall, 0.3)
        if deck.half_width(door) > 3 * _CORRIDOR:
            for ends in ((room.fore, door - _DOOR), (door + _DOOR, room.aft)):
                self._line(tuple((x, side * _CORRIDOR) for x in ends), inner, 0.24)
        hull = room.outline[: len(room.outline) // 2]
        self._line(tuple((x, side * y) for x, y in hull), self.decor.wall, 0.4)

    def _name(self, room: Compartment, side: int) -> None:
        """Writes what a room is along its outer wall, if there is space."""
        middle = (room.fore + room.aft) / 2
        reach = min(self.deck.half_width(middle + step) for step in (-2, 0, 2))
        if reach > _ROOM_FOR_A_NAME and room.aft - room.fore > 7:
            name = room.names[side > 0]
            (at,) = self._placed(((middle, side * (reach - 1.6)),))
            style = Style(self.unit * 1.3, bold=True)
            Canvas(self.surface).text(name, at, style, theme.MUTED, "centre")

    def _line(self, path: Path, colour: Colour, width: float) -> None:
        pygame.draw.lines(self.surface, colour, False, self._placed(path), self._of(width))

    def _of(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def _placed(self, path: Path) -> list[Point]:
        across, down = self.surface.get_rect().center
        return [(across + x * self.unit, down + y * self.unit) for x, y in path]


def _solid_from_keel(blueprint: Blueprint, x: float) -> float:
    """How far out from the keel the hull runs without a gap, at a point along a plan."""
    across, spans = 0.01 - x, []  # A little aside, so that the cut meets no corner.
    for _, outline in blueprint.slabs:
        cuts = [
            y0 + (y1 - y0) * (across - x0) / (x1 - x0)
            for (x0, y0), (x1, y1) in pairwise((*outline, outline[0]))
            if (x0 < across) != (x1 < across)
        ]
        if cuts:
            spans.append((min(cuts), max(cuts)))
    reach = 0.0
    for near, far in sorted(spans):
        if near <= reach:
            reach = max(reach, far)
    return reach
