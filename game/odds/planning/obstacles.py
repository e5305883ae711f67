"""What lies round a target to be steered round, and which of it a leg or a bend meets."""

import cmath
import math
from collections.abc import Sequence
from itertools import islice, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.arrays import Inches, Points, touch_circle
from game.geometry.bends import (
    CLEARANCE,
    HAIR,
    TERRAIN_CLEARANCE,
    Bend,
    clearance,
    outwards,
    tangent,
)
from game.geometry.discs import crosses
from game.geometry.paths import Ring, inside
from game.geometry.plane import EPSILON, Point, advance, distance, within
from game.model.scenario import Terrain
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.odds.planning.shadows import Places, Shade, ShadedRing, shadows_in
from game.odds.planning.zone import ApproachZone, zone_to_avoid
from game.rules.boarding.approach import approach_zone, contact_range
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.allocation import path_defenders
from game.rules.engagement.jobs import defence_range
from game.rules.terrain.kinds import disc_of, terrain_rule
from game.rules.terrain.sight import in_sight, rocks

Floats = NDArray[np.float64]
Bits = NDArray[Any]
"""Each is what one leg meets: `BARRED`, `FRONT`, and a higher bit for each peril."""

BARRED = 1
"""No path may meet this: the target's own ring on the way, a rock, or the edge of the table."""
FRONT = 2
"""To meet the approach zone, or to enter through a front arc, is to come from the front (B5)."""

MOST_AVOIDED = 16
"""Only the nearest defenders and debris are steered round. The dice of the rest still count."""
_BATCH = 160
"""Numpy judges this many legs in little more time than one."""


class Obstacle(NamedTuple):
    """A disc, and the bit that meeting it sets. Any number of discs may share a bit."""

    centre: Point
    radius: float
    bit: int


class Leg(NamedTuple):
    to: Bend
    heading: float
    length: float
    met: int


class Obstacles:
    """They are laid out for a launch that starts at one point or, if none is given, anywhere."""

    def __init__(self, table: Table, launch: Launch, target: Ship, start: Point | None) -> None:
        self.table, self.target, self.start = table, target, start
        self.move = launch_move(table.house_rules, launch.design)
        self.contact_range = contact_range(table)
        self.centre = Bend(target.at)
        self.bow = cmath.phase(complex(*advance((0, 0), target.heading, 1)))
        self.abeam = math.pi / 2 + math.asin(CLEARANCE / self.contact_range)
        """This is the angle from the bow to the nearest entry that is clear of the front arcs."""
        self.ring = self._ring(target.at, self.contact_range, BARRED)
        self.rings = [self.ring]
        """After the target's own come the rocks, and then the perils, the nearest first."""
        self._add_rocks()
        self.solid = len(self.rings)
        """So many of the rings are barred."""
        self.rock_in_ring = any(
            distance(target.at, rock.centre) < rock.radius + self.contact_range
            for rock in self.rings[1:]
        )
        self.perils: dict[int, Ship | Group | Terrain] = {}
        """These are the defenders and the debris that any path could meet, by bit."""
        self.shaded: dict[int, ShadedRing] = {}
        """These are the rings that have shadows in them, by bit."""
        self.unavoidable = 0
        self._add_perils(launch)
        self.avoided = self.rings[1 : self.solid + MOST_AVOIDED]
        self.bends = {
            Bend(ring.centre, way * ring.radius): ring.bit
            for ring in (self.ring, *self.avoided)
            for way in (1, -1)
        }
        for ring in self.avoided:
            if shaded := self.shaded.get(ring.bit):
                self.bends |= dict.fromkeys(map(Bend, shaded.corners()), ring.bit)
        self.zone: ApproachZone | None = None
        if half_disc := approach_zone(table, target):
            self.zone = zone_to_avoid(half_disc, start)
            if self.zone:
                self.bends |= dict.fromkeys(self.zone.bends, FRONT)
            else:
                self.unavoidable |= FRONT
        self.bits = np.dtype(np.int64 if len(self.perils) < 61 else object)
        self._centres = np.array([[complex(*ring.centre)] for ring in self.rings])
        self._radii = np.array([[ring.radius - HAIR - EPSILON] for ring in self.rings])
        self._ring_bits = np.array([[ring.bit] for ring in self.rings], self.bits)
        self._shade = Shade(list(self.shaded.values())) if self.shaded else None
        self._shaded_rows = np.flatnonzero([ring.bit in self.shaded for ring in self.rings])
        self._home = Bend(start) if start else None
        self._starts_inside = bool(start and inside(start, target.at, self.contact_range))
        self._unsurveyed = dict.fromkeys((self.centre, *self.bends))
        self._legs: dict[Bend, list[Leg]] = {}
        self._last_legs: dict[Bend, Leg] = {}
        self._marks: dict[Bend, list[tuple[float, int]]] = {}

    def entries(self, points: list[Bend]) -> list[Leg]:
        """The legs from the target's centre out to these points, less any that are barred."""
        self._unsurveyed = dict.fromkeys(points) | self._unsurveyed
        return self._survey(self.centre, points)

    def legs(self, start: Bend) -> list[Leg]:
        """The straight legs from one bend to every other that it can reach."""
        if start not in self._legs:
            self._survey(start)
        return self._legs[start]

    def last_leg(self, start: Bend) -> Leg | None:
        """The straight leg from a bend back to the launch, if it is not barred."""
        self.legs(start)
        return self._last_legs.get(start)

    def _survey(self, bend: Bend, points: Sequence[Bend] = ()) -> list[Leg]:
        """Finds the legs from a bend, and from as many of the others as make up a batch.

        Returns those from that bend to some further points.
        """
        ends = [*self.bends, *filter(None, [self._home])]
        starts = dict.fromkeys((bend, *islice(self._unsurveyed, _BATCH // len(ends))))
        for start in starts:
            self._unsurveyed.pop(start, None)
            self._legs[start] = []
        pairs = list(product(starts, ends))
        further = []
        for index, leg in self._clear_legs([*pairs, *product([bend], points)]):
            if index >= len(pairs):
                further.append(leg)
                continue
            start = pairs[index][0]
            if leg.to is self._home:
                self._last_legs[start] = leg
            elif not self.shaded or (
                self._skirts(start, leg.heading + math.pi) and self._skirts(leg.to, leg.heading)
            ):
                self._legs[start].append(leg)
        return further

    def _skirts(self, end: Bend, heading: float) -> bool:
        """A string is taut at a shadow's corner only if it would miss the ring by running on."""
        shaded = not end.radius and self.shaded.get(self.bends.get(end, 0))
        return not (shaded and shaded.covers(complex(*outwards(end.centre, heading, CLEARANCE))))

    def _clear_legs(self, pairs: Sequence[tuple[Bend, Bend]]) -> list[tuple[int, Leg]]:
        """The index of each pair of bends and the straight leg between them, unless barred."""
        lines = [(n, *pair, *line) for n, pair in enumerate(pairs) if (line := tangent(*pair))]
        if not lines:
            return []
        indices, starts, ends, headings, lengths = zip(*lines, strict=True)
        flown, met = self.straights(
            np.array([complex(*start.centre) for start in starts]),
            np.array([start.radius for start in starts]),
            np.array(headings),
            np.array(lengths),
            # A launch that starts in the ring may cross it, to come in again.
            self._starts_inside and np.array([end is self._home for end in ends]),
        )
        legs = zip(indices, ends, headings, flown.tolist(), met.tolist(), strict=True)
        return [(leg[0], Leg._make(leg[1:])) for leg in legs if not leg[-1] & BARRED]

    def straights(
        self,
        centres: Points,
        radii: Inches,
        headings: Floats,
        lengths: Floats,
        through_ring: NDArray[np.bool_] | bool = False,
    ) -> tuple[Floats, Bits]:
        """The inches flown on each tangent from a bend, and what it meets. All have shape (legs,).

        One centre and radius may stand for all. Headings are radians. A leg from the target's
        centre is flown only outside the ring.
        """
        ways = np.exp(1j * headings)
        aimed = np.equal(centres, complex(*self.target.at)) & np.equal(radii, 0)
        unflown = aimed * self.contact_range
        firsts, lengths = centres + (unflown - 1j * radii) * ways, lengths - unflown
        lasts = firsts + lengths * ways
        touched = touch_circle(firsts, lasts, self._centres, self._radii)
        touched[0] &= ~(aimed | through_ring)
        if self._shade:
            rows = self._shaded_rows
            rings, legs = (touched[rows] & ~touched[: self.solid].any(axis=0)).nonzero()
            hidden = self._shade.hides(rings, firsts[legs], ways[legs], lengths[legs])
            touched[rows[rings], legs] = ~hidden
        met: Bits = np.bitwise_or.reduce(self._ring_bits * touched, axis=0)
        met[~(self._on_table(firsts) & self._on_table(lasts))] |= BARRED
        if self.zone:
            met[self.zone.met_by(firsts, lasts)] |= FRONT
        if aimed.any():
            met[aimed & (lengths < HAIR)] |= BARRED
            met[aimed & (np.cos(headings - self.bow) > math.cos(self.abeam) + 1e-9)] |= FRONT
        return lengths, met

    def marks(self, bend: Bend) -> list[tuple[float, int]]:
        """Headings at which a bend is in an obstacle or off the table, each with its bit.

        A stretch of the bend meets no more than these, and what the legs at its ends meet.
        """
        if not (radius := abs(bend.radius)):
            return []
        if bend not in self._marks:
            extremes = (outwards(bend.centre, side * math.pi / 2, radius) for side in range(4))
            found = [(point, BARRED) for point in extremes if not self.table.holds(point)]
            for centre, reach, bit in self.rings:
                if abs(distance(centre, bend.centre) - radius) < reach - HAIR:
                    shaded = self.shaded.get(bit)
                    points = shaded.covered_points(bend.centre, radius) if shaded else [centre]
                    found += [(point, bit) for point in points]
            if self.zone:
                found += [(point, FRONT) for point in self.zone.crossings(bend.centre, radius)]
            self._marks[bend] = [(bend.heading_at(at), bit) for at, bit in found]
        return self._marks[bend]

    def is_rock(self, bend: Bend) -> bool:
        return self.bends.get(bend) == BARRED and bend.centre != self.target.at

    def in_clearance(self, at: Places) -> NDArray[np.bool_]:
        """Whether each start is so near a boundary that it needs obstacles of its own."""
        close = self._shade.in_clearance(at) if self._shade else np.zeros(at.shape, bool)
        for centre, radius, bit in self.avoided:
            margin = TERRAIN_CLEARANCE if bit == BARRED else CLEARANCE
            # To start on a defender's ring is to be in range, but terrain's edge is open space.
            edge = EPSILON if isinstance(self.perils.get(bit), (Ship, Group)) else -2 * EPSILON
            room = np.abs(at - complex(*centre)) - radius + margin
            close |= (room > edge) & (room < margin)
        if self.zone:
            room = self.zone.room(at)
            close |= (room > EPSILON) & (room < CLEARANCE)
        return close

    def _add_rocks(self) -> None:
        for rock in filter(self._matters, rocks(self.table)):
            margin = min(self._room(rock), TERRAIN_CLEARANCE)
            self.rings.append(Obstacle(rock.centre, rock.radius + margin, BARRED))

    def _add_perils(self, launch: Launch) -> None:
        table = self.table
        enemies = path_defenders(table, table.enemy_of(launch.side))
        found: list[tuple[Ship | Group | Terrain, Ring]] = [
            *((unit, Ring(unit.at, defence_range(table, unit))) for unit in enemies),
            *((x, disc_of(x)) for x in table.terrain if terrain_rule(x).dice_at_launches),
        ]
        for peril, ring in sorted(found, key=lambda each: self._detour(each[0].at)):
            if self._matters(ring):
                bit = FRONT << 1 + len(self.perils)
                self.perils[bit] = peril
                (self._add_debris if isinstance(peril, Terrain) else self._add_defender)(ring, bit)

    def _add_debris(self, disc: Ring, bit: int) -> None:
        if self._covers_ring(disc) or (self.start and crosses((self.start,), disc)):
            self.unavoidable |= bit
        else:
            margin = min(self._room(disc), CLEARANCE)
            self.rings.append(Obstacle(disc.centre, disc.radius + margin, bit))

    def _add_defender(self, ring: Ring, bit: int) -> None:
        start, goal = self.start, complex(*self.target.at)
        shadows = shadows_in(ring, rocks(self.table), start)
        in_the_open = all(shadow.depth(goal) < -self.contact_range for shadow in shadows)
        seen = start and within(self._room(ring), 0) and in_sight(self.table, ring.centre, start)
        if seen or (in_the_open and self._covers_ring(ring)):
            self.unavoidable |= bit
            return
        self.rings.append(obstacle := self._ring(*ring, bit))
        if shadows:
            self.shaded[bit] = ShadedRing(ring.centre, obstacle.radius, shadows)

    def _covers_ring(self, disc: Ring) -> bool:
        return within(distance(disc.centre, self.target.at) + self.contact_range, disc.radius)

    def _room(self, disc: Ring) -> float:
        """How many inches outside a disc the launch starts."""
        return distance(disc.centre, self.start) - disc.radius if self.start else math.inf

    def _on_table(self, points: Places) -> NDArray[np.bool_]:
        half = complex(self.table.size.width, self.table.size.height) / 2
        off = points - half
        return (np.abs(off.real) < half.real + EPSILON) & (np.abs(off.imag) < half.imag + EPSILON)

    def _ring(self, centre: Point, radius: float, bit: int) -> Obstacle:
        return Obstacle(centre, radius + clearance(self._room(Ring(centre, radius))), bit)

    def _detour(self, point: Point) -> float:
        return distance(point, self.target.at) + (distance(point, self.start) if self.start else 0)

    def _matters(self, disc: Ring) -> bool:
        ranges = disc.radius * (2 if self.start else 1)
        return self._detour(disc.centre) <= self.move + self.contact_range + ranges + 2 * CLEARANCE
