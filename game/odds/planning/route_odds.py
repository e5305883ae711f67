"""The odds of a run from the little that they depend on, kept so that each is worked out once."""

import math
from collections.abc import Callable
from functools import cache
from itertools import islice
from operator import mul

from game.geometry.arcs import Arc
from game.model.scenario import Terrain
from game.model.table import Table
from game.model.units import Launch, Party
from game.odds.boarding import Odds, boarding_odds, contact_chance, ranked
from game.odds.planning.obstacles import FRONT, Obstacles
from game.odds.run import (
    Jobs,
    all_firing,
    all_hits,
    debris_hits,
    hits_from,
    suppression_dice,
    survivals,
)
from game.odds.spreads import Spread, added
from game.rules.boarding.approach import Approach, velocity_difference
from game.rules.engagement.allocation import opening_for, path_openings
from game.rules.engagement.jobs import Paths

_UNSEEN = 1e-15
"""A chance too small to change how two paths rank."""
_UNRANKED = 1e-9
"""Paths whose odds differ by less may rank either way. It is far below any figure shown."""


class RouteOdds:
    def __init__(
        self, table: Table, launch: Launch, obstacles: Obstacles, jobs: Jobs, paths: Paths | None
    ) -> None:
        self._obstacles = obstacles
        suppression = suppression_dice(table, jobs, paths)
        self._hits = dict.fromkeys((0, FRONT), all_hits(launch, ()))
        for bit, unit in obstacles.perils.items():
            if isinstance(unit, Terrain):
                self._hits[bit] = debris_hits(launch, unit)
                continue
            shot = opening_for(table, unit, launch.id).everything
            self._hits[bit] = hits_from(table, launch, shot, suppression[unit.id])
        # A fight is worked out only for the losses that all the defenders together could cause.
        worst = all_hits(launch, self._hits.values())
        most = max(hits for hits, chance in enumerate(worst) if chance > _UNSEEN)
        left = list(islice(survivals(table, launch), most + 1))
        # Those that cover the target itself are taken to have no shot left for a salvo.
        enemy = table.enemy_of(launch.side)
        spent = all_firing(path_openings(table, enemy, launch.id, (obstacles.target.at,)))

        @cache
        def fight(party: Party) -> Odds:
            return boarding_odds(table, launch.side, obstacles.target, 1, {party: 1}, spent)

        fights = _fights(fight, [party for _, party in left], worst) if left else []
        self._by_hits = [(dice, odds) for (dice, _), odds in zip(left, fights, strict=True)]
        self._by_hits += [(0, Odds())] * (len(worst) - 1 - len(left))
        self._chances: dict[tuple[int, bool], tuple[list[float], list[float]]] = {}

    def hits(self, met: int) -> Spread:
        if met not in self._hits:
            lowest = met & -met
            self._hits[met] = added(self.hits(met - lowest), self._hits[lowest])
        return self._hits[met]

    def chances(self, speed: int, front: bool) -> tuple[list[float], list[float]]:
        """The chances of capture and of a full crew, by the hits that the launch survives."""
        if (speed, front) not in self._chances:
            difference = velocity_difference(speed, self._obstacles.target.speed, front)
            approach = Approach((), speed, Arc.F if front else Arc.A, difference)
            contacts = [
                (contact_chance(self._obstacles.table, approach, dice), fight)
                for dice, fight in self._by_hits
            ]
            self._chances[speed, front] = (
                [contact * fight.capture for contact, fight in contacts],
                [contact * fight.full_crew for contact, fight in contacts],
            )
        return self._chances[speed, front]

    def rank(self, met: int, speed: int) -> tuple[float, float]:
        hits, (capture, full_crew) = self.hits(met), self.chances(speed, bool(met & FRONT))
        return ranked(
            math.fsum(map(mul, hits, capture, strict=False)),
            math.fsum(map(mul, hits, full_crew, strict=False)),
        )


def _fights(fight: Callable[[Party], Odds], parties: list[Party], hits: Spread) -> list[Odds]:
    """The odds of each party, which are by the hits taken, and so grow ever smaller.

    Their odds only fall. So where the first and last are too alike to change how two paths rank,
    given the chance of so many hits, those between are not worked out.
    """
    first, last = fight(parties[0]), fight(parties[-1])
    fall = max(first.capture - last.capture, first.full_crew - last.full_crew)
    if len(parties) <= 2 or fall * math.fsum(hits) < _UNRANKED:
        return [first] * (len(parties) - 1) + [last]
    half = len(parties) // 2
    larger = _fights(fight, parties[: half + 1], hits)
    return larger[:-1] + _fights(fight, parties[half:], hits[half:])
