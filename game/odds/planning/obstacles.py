"""What lies round a target: the rings to steer round, and which of them a leg or a bend meets."""

import math
from typing import NamedTuple

from game.geometry.plane import EPSILON, Point, distance, within
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.odds.planning.bends import HAIR, Bend, outwards, tangent
from game.rules.boarding.approach import contact_range
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.allocation import path_defenders
from game.rules.engagement.jobs import defence_range

CLEARANCE = 0.011
"""Inches kept from every boundary: 0.01, and a little for rounding the waypoints."""
MOST_AVOIDED = 16
"""Only the nearest defenders are steered round. The fire of the rest still counts."""

BARRED = 1
"""What is met is a set of bits. This one is the target's own ring, or the edge of the table."""


class Obstacle(NamedTuple):
    centre: Point
    radius: float
    bit: int


class Leg(NamedTuple):
    to: Bend
    heading: float
    length: float
    met: int


class Obstacles:
    """For a launch that starts at one point or, if none is given, anywhere."""

    def __init__(self, table: Table, launch: Launch, target: Ship, start: Point | None) -> None:
        self.table, self.target, self.start = table, target, start
        self.move = launch_move(table.house_rules, launch.design)
        self.contact_range = contact_range(table)
        self.abeam = math.pi / 2 + CLEARANCE / self.contact_range
        """This is the angle from the bow to the nearest entry that is clear of the front arcs."""
        self.ring = self._ring(target.at, self.contact_range, BARRED)
        self.rings = [self.ring]
        self.defenders: dict[int, Ship | Group] = {}
        """Those that any path could meet, by bit."""
        self.unavoidable = 0
        enemies = path_defenders(table, table.enemy_of(launch.side))
        for unit in sorted(filter(self._matters, enemies), key=lambda unit: self._detour(unit.at)):
            bit = BARRED << 1 + len(self.defenders)
            self.defenders[bit] = unit
            reach = defence_range(table, unit)
            covers_start = start and within(distance(unit.at, start), reach)
            if covers_start or within(distance(unit.at, target.at) + self.contact_range, reach):
                self.unavoidable |= bit
            else:
                self.rings.append(self._ring(unit.at, reach, bit))
        self.bends = {
            Bend(ring.centre, way * ring.radius): ring.bit
            for ring in self.rings[: 1 + MOST_AVOIDED]
            for way in (1, -1)
        }
        self._legs: dict[Bend, list[Leg]] = {}
        self._marks: dict[Bend, list[tuple[float, int]]] = {}

    def legs(self, start: Bend) -> list[Leg]:
        """To every other bend that can be reached in a straight line."""
        if start not in self._legs:
            found = (self.leg(start, end) for end in self.bends)
            self._legs[start] = [leg for leg in found if leg and not leg.met & BARRED]
        return self._legs[start]

    def leg(self, start: Bend, end: Bend) -> Leg | None:
        if not (line := tangent(start, end)):
            return None
        heading, length = line
        first = start.point(heading)
        if first == self.target.at:  # A path that is aimed at the centre stops at the ring.
            first, length = (
                outwards(first, heading, self.contact_range),
                length - self.contact_range,
            )
            met = self.met_along(first, heading, length) & ~BARRED | BARRED * (length < HAIR)
        else:
            met = self.met_along(first, heading, length)
        on_table = self.table.holds(first) and self.table.holds(end.point(heading))
        return Leg(end, heading, length, met if on_table else met | BARRED)

    def met_along(self, start: Point, heading: float, length: float) -> int:
        east, north = math.cos(heading), math.sin(heading)
        met = 0
        for (x, y), radius, bit in self.rings:
            x, y = x - start[0], y - start[1]
            along = min(max(x * east + y * north, 0), length)
            if math.hypot(x - along * east, y - along * north) < radius - HAIR:
                met |= bit
        return met

    def marks(self, bend: Bend) -> list[tuple[float, int]]:
        """The headings at which a bend is deepest in another ring or off the table, with the bit.

        A stretch of the bend meets no more than these, and what the legs at its ends meet.
        """
        if bend not in self._marks:
            radius = abs(bend.radius)
            extremes = (outwards(bend.centre, side * math.pi / 2, radius) for side in range(4))
            found = [(point, BARRED) for point in extremes if not self.table.holds(point)]
            found += [
                (ring.centre, ring.bit)
                for ring in self.rings
                if abs(distance(ring.centre, bend.centre) - radius) < ring.radius - HAIR
            ]
            self._marks[bend] = [(bend.heading_at(at), bit) for at, bit in found if radius]
        return self._marks[bend]

    def _ring(self, centre: Point, radius: float, bit: int) -> Obstacle:
        """With as much of the clearance as the launch has not already used up."""
        room = distance(centre, self.start) - radius if self.start else CLEARANCE
        return Obstacle(
            centre, radius + (min(room, CLEARANCE) if room >= EPSILON else CLEARANCE), bit
        )

    def _detour(self, point: Point) -> float:
        return distance(point, self.target.at) + (distance(point, self.start) if self.start else 0)

    def _matters(self, unit: Ship | Group) -> bool:
        ranges = defence_range(self.table, unit) * (2 if self.start else 1)
        return self._detour(unit.at) <= self.move + self.contact_range + ranges + 2 * CLEARANCE
