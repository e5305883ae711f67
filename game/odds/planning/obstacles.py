"""What lies round a target to be steered round, and which of it a leg or a bend meets."""

import cmath
import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.arrays import touch_circle
from game.geometry.bends import CLEARANCE, HAIR, Bend, clearance, outwards, tangent
from game.geometry.plane import EPSILON, Point, advance, distance, within
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.odds.planning.zone import Zone, zone_to_avoid
from game.rules.boarding.approach import approach_zone, contact_range
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.allocation import path_defenders
from game.rules.engagement.jobs import defence_range

Floats = NDArray[np.float64]
Bits = NDArray[Any]
"""Each is what one leg meets: `BARRED`, `FRONT`, and a higher bit for each defender."""

BARRED = 1
"""No path may meet this: the target's own ring on the way, or the edge of the table."""
FRONT = 2
"""To meet the approach zone, or to enter through a front arc, is to come from the front (B5)."""

MOST_AVOIDED = 16
"""Only the nearest defenders are steered round. The fire of the rest still counts."""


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
        self.bow = cmath.phase(complex(*advance((0, 0), target.course, 1)))
        self.abeam = math.pi / 2 + math.asin(CLEARANCE / self.contact_range)
        """This is the angle from the bow to the nearest entry that is clear of the front arcs."""
        self.ring = self._ring(target.at, self.contact_range, BARRED)
        self.rings = [self.ring]
        self.defenders: dict[int, Ship | Group] = {}
        """These are the ones that any path could meet, by bit."""
        self.unavoidable = 0
        self._add_defenders(launch)
        self.bends = {
            Bend(ring.centre, way * ring.radius): ring.bit
            for ring in self.rings[: 1 + MOST_AVOIDED]
            for way in (1, -1)
        }
        self.zone: Zone | None = None
        if half_disc := approach_zone(table, target):
            self.zone = zone_to_avoid(half_disc, start)
            if self.zone:
                self.bends |= dict.fromkeys(self.zone.bends, FRONT)
            else:
                self.unavoidable |= FRONT
        self.bits = np.dtype(np.int64 if len(self.defenders) < 61 else object)
        self._centres = np.array([[complex(*ring.centre)] for ring in self.rings])
        self._radii = np.array([[ring.radius - HAIR - EPSILON] for ring in self.rings])
        self._ring_bits = np.array([[ring.bit] for ring in self.rings], self.bits)
        self._legs: dict[Bend, list[Leg]] = {}
        self._marks: dict[Bend, list[tuple[float, int]]] = {}

    def legs(self, start: Bend) -> list[Leg]:
        """The straight legs from one bend to every other that it can reach."""
        if start not in self._legs:
            self._legs[start] = self.legs_to(start, list(self.bends))
        return self._legs[start]

    def legs_to(self, start: Bend, ends: list[Bend], through_ring: bool = False) -> list[Leg]:
        """The straight legs from one bend to these, less any that are barred."""
        lines = {end: line for end in ends if (line := tangent(start, end))}
        if not lines:
            return []
        headings, lengths = np.array(list(lines.values())).T
        lengths, met = self.straights(start, headings, lengths, through_ring)
        legs = map(Leg, lines, headings.tolist(), lengths.tolist(), met.tolist())
        return [leg for leg in legs if not leg.met & BARRED]

    def straights(
        self, start: Bend, headings: Floats, lengths: Floats, through_ring: bool = False
    ) -> tuple[Floats, Bits]:
        """The inches flown on each tangent from a bend, and what it meets. All have shape (legs,).

        Headings are radians. A leg from the target's centre is flown only outside the ring.
        """
        ways = np.exp(1j * headings)
        firsts = complex(*start.centre) - 1j * start.radius * ways
        if aimed := start == self.centre:
            firsts, lengths = firsts + self.contact_range * ways, lengths - self.contact_range
        lasts = firsts + lengths * ways
        discs = slice(int(aimed or through_ring), None)
        touched = touch_circle(firsts, lasts, self._centres[discs], self._radii[discs])
        met: Bits = np.bitwise_or.reduce(self._ring_bits[discs] * touched, axis=0, initial=0)
        met[~(self._on_table(firsts) & self._on_table(lasts))] |= BARRED
        if self.zone:
            met[self.zone.met_by(firsts, lasts)] |= FRONT
        if aimed:
            met[lengths < HAIR] |= BARRED
            met[np.cos(headings - self.bow) > math.cos(self.abeam) + 1e-9] |= FRONT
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
            found += [
                (ring.centre, ring.bit)
                for ring in self.rings
                if abs(distance(ring.centre, bend.centre) - radius) < ring.radius - HAIR
            ]
            if self.zone:
                found += [(point, FRONT) for point in self.zone.crossings(bend.centre, radius)]
            self._marks[bend] = [(bend.heading_at(at), bit) for at, bit in found]
        return self._marks[bend]

    def _add_defenders(self, launch: Launch) -> None:
        table, start = self.table, self.start
        enemies = path_defenders(table, table.enemy_of(launch.side))
        for unit in sorted(filter(self._matters, enemies), key=lambda unit: self._detour(unit.at)):
            bit = FRONT << 1 + len(self.defenders)
            self.defenders[bit] = unit
            reach = defence_range(table, unit)
            covers_ring = within(distance(unit.at, self.target.at) + self.contact_range, reach)
            if covers_ring or (start and within(distance(unit.at, start), reach)):
                self.unavoidable |= bit
            else:
                self.rings.append(self._ring(unit.at, reach, bit))

    def _on_table(self, points: NDArray[np.complex128]) -> NDArray[np.bool_]:
        half = complex(self.table.size.width, self.table.size.height) / 2
        off = points - half
        return (np.abs(off.real) < half.real + EPSILON) & (np.abs(off.imag) < half.imag + EPSILON)

    def _ring(self, centre: Point, radius: float, bit: int) -> Obstacle:
        room = distance(centre, self.start) - radius if self.start else math.inf
        return Obstacle(centre, radius + clearance(room), bit)

    def _detour(self, point: Point) -> float:
        return distance(point, self.target.at) + (distance(point, self.start) if self.start else 0)

    def _matters(self, unit: Ship | Group) -> bool:
        ranges = defence_range(self.table, unit) * (2 if self.start else 1)
        return self._detour(unit.at) <= self.move + self.contact_range + ranges + 2 * CLEARANCE
