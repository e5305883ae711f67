"""The marines and crew on a plan: where each stands in each round, and what they look like."""

import math
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import pygame

from game.geometry.plane import Point
from game.rules.crew import heads
from game.ui.animation.fight.deck import Deck
from game.ui.animation.fight.story import BOARDERS, DEFENDERS, Fight
from game.ui.animation.sparks import scatter
from game.ui.kit import sprites, theme
from game.ui.kit.theme import Colour

_MOST_FIGURES = 24
"""A side has at most so many figures. In a larger fight each stands for several boxes."""
_NO_MANS_LAND = 6.5
_SKIN: Colour = (232, 205, 178)
_STEEL: Colour = (205, 214, 230)


class Figure(NamedTuple):
    side: int
    marine: bool
    places: list[Point]
    """Where it stands as each round begins, from the first, for as long as it does."""


class Troops:
    def __init__(self, fight: Fight, deck: Deck) -> None:
        self._fight, self._deck = fight, deck
        most = max(heads(fight.party(side)) for side in (BOARDERS, DEFENDERS))
        self.boxes_each = max(math.ceil(most / _MOST_FIGURES), 1)
        self.height = 6.4 if most <= 6 else 5.2 if most <= 12 else 4.2
        """A figure's height is in the plan's units."""
        self.figures = [*self._muster(BOARDERS), *self._muster(DEFENDERS)]

    def front(self, number: int) -> float:
        """Where the sides meet after a round. It moves towards whichever has lost more."""
        pairs = zip(self._fight.strengths(number), self._fight.strengths(0), strict=True)
        boarders, defenders = (left / max(start, 1) for left, start in pairs)
        return -2 + 32 * (1 - defenders) - 16 * (1 - boarders)

    def _muster(self, side: int) -> list[Figure]:
        """Marines lead, since losses fall on them first (B9)."""
        party = self._fight.party(side)
        total = math.ceil(heads(party) / self.boxes_each)
        figures = [Figure(side, n * self.boxes_each < party.marines, []) for n in range(total)]
        for number in range(self._fight.rounds + 1):
            left = math.ceil(heads(self._fight.standing(side, number)) / self.boxes_each)
            places = self._ranks(side, self.front(number), left)
            for figure, place in zip(figures[total - left :], places, strict=True):
                figure.places.append(place)
        return figures

    def _ranks(self, side: int, front: float, wanted: int) -> list[Point]:
        """Places in ranks behind the front, each as wide as the hull there allows."""
        deck, back = self._deck, 1 if side == DEFENDERS else -1
        first = front + back * _NO_MANS_LAND
        depth = abs((deck.aft - 2 if side == DEFENDERS else deck.fore + 2) - first)
        pitch, widest = self.height * 0.85, math.ceil(math.sqrt(wanted)) + 1
        places: list[Point] = []
        for rank in count():
            if len(places) >= wanted:
                break
            x = first + back * (rank * pitch % max(depth, 1))
            room = max(int(2 * deck.half_width(x) / pitch), 1)
            abreast = min(room, widest - rank % 2, wanted - len(places))
            places += [(x, (n - (abreast - 1) / 2) * pitch) for n in range(abreast)]
        shifts = scatter(f"{side} {front}", wanted)
        return [
            self._inside(x + (dx - 0.5) * pitch * 0.5, y + (dy - 0.5) * pitch * 0.15)
            for (x, y), (dx, dy) in zip(places, shifts, strict=True)
        ]

    def _inside(self, x: float, y: float) -> Point:
        reach = self._deck.half_width(x) - 1
        return x, min(max(y, -reach), reach)


@lru_cache(maxsize=256)
def figure_image(
    marine: bool, colour: Colour, pixels: int, facing_left: bool, stride: int, fall: float
) -> pygame.Surface:
    """A figure so many pixels tall. `stride` is -1, 0 or 1, and `fall` runs from 0 to 1."""
    big = sprites.clear_surface((160, 160), theme.INK)

    def tone(shade: Colour) -> Colour:
        return theme.mix(shade, theme.RAISED, 0.62 * fall)

    cloth = tone(colour if marine else theme.mix(colour, theme.WHITE, 0.45))
    dark, limb = tone(theme.mix(colour, theme.INK, 0.4)), 7 if marine else 5
    strokes = [
        (dark, (76, 92), (65 + 13 * stride, 124), limb),
        (cloth, (80, 92), (91 - 13 * stride, 124), limb),
        *([(dark, (63, 64), (63, 80), 8)] if marine else []),
        (cloth, (79, 66), (78, 88), 14 if marine else 9),
        (cloth if marine else tone(_SKIN), (82, 43), (82, 43), 14 if marine else 11),
        (tone(theme.WHITE), (86, 43), (94, 43), 4) if marine else (dark, (75, 35), (92, 35), 4),
        (tone(_STEEL), (84 if marine else 104, 70), (124 if marine else 115, 70), 4),
        (dark, (80, 66), (100, 76), 5),
    ]
    for outline in (4, 0):
        for shade, start, end, radius in strokes:
            for step in range(11):
                at = pygame.Vector2(start).lerp(end, step / 10)
                pygame.draw.circle(big, theme.INK if outline else shade, at, radius + outline)
    turned = pygame.transform.rotate(big, 90 * fall)
    return pygame.transform.smoothscale_by(
        pygame.transform.flip(turned, facing_left, False), pixels / 104
    )
