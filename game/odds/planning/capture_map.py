"""The capture map: the best chance of capture from each point of the table."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.geometry.bends import HAIR, Bend
from game.geometry.plane import EPSILON, Path, Point, round_up
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.hazards import crossed
from game.odds.planning.best_path import best_run
from game.odds.planning.obstacles import BARRED, FRONT, Bits, Floats, Obstacles
from game.odds.planning.route_odds import RouteOdds
from game.odds.planning.routes import Route, routes
from game.odds.run import Jobs, launch_run
from game.odds.what_if import after_coasting, with_units
from game.rules.engagement.jobs import Paths
from game.rules.orders import after_order, legal_orders

MOST_CELLS = 62_500
"""A map's `fineness` is its cells to the inch, unless that would make more than about this many."""
_ROUTES_A_STEP = 24


class CaptureMap(NamedTuple):
    cell: float
    """This is the side of a cell, in inches."""
    chances: Floats
    """The chance from the centre of each cell. Shape (rows from the bottom, columns)."""
    progress: float = 1.0

    def at(self, point: Point) -> float:
        rows, columns = self.chances.shape
        row = min(max(int(point[1] // self.cell), 0), rows - 1)
        column = min(max(int(point[0] // self.cell), 0), columns - 1)
        return float(self.chances[row, column])


def capture_map(
    table: Table,
    launch: Launch,
    target: Ship,
    jobs: Jobs | None = None,
    fineness: int = 1,
    paths: Paths | None = None,
) -> Iterator[CaptureMap]:
    """Maps this launch's chances from everywhere. They only rise, and the last map is final."""
    cell, chances = _blank(table, fineness)
    if launch_run(table, replace(launch, at=target.at), target).approach:
        obstacles = Obstacles(table, launch, target, None)
        y, x = (np.indices(chances.shape) + 0.5) * cell
        at = x.clip(max=table.size.width) + 1j * y.clip(max=table.size.height)
        gap = np.abs(at - complex(*target.at))
        in_reach = gap < obstacles.move + obstacles.contact_range + EPSILON
        close = gap < obstacles.ring.radius
        close[in_reach] |= obstacles.in_clearance(at[in_reach])
        for row, column in zip(*close.nonzero(), strict=True):
            placed = replace(launch, at=(float(at[row, column].real), float(at[row, column].imag)))
            chances[row, column] = best_run(table, placed, target, jobs, paths).odds.capture
            yield CaptureMap(cell, chances.copy(), 0.0)
        in_reach &= ~close
        cells = _Cells(
            obstacles, RouteOdds(table, launch, obstacles, jobs or {}, paths), at[in_reach]
        )
        for progress in cells.fill():
            chances[in_reach] = cells.best
            yield CaptureMap(cell, chances.copy(), progress)
    yield CaptureMap(cell, chances)


def capture_map_over_moves(
    table: Table,
    launch: Launch,
    target: Ship,
    jobs: Jobs | None = None,
    fineness: int = 1,
    paths: Paths | None = None,
) -> Iterator[CaptureMap]:
    """Averages the map over the target's legal orders, with every other ship coasting.

    A point of this map is where the launch, or its carrier, is once the ships have moved.
    """
    later = after_coasting(table)
    # Moves that differ only in a facing apart from the course have one map between them (M12).
    alike = defaultdict[tuple[Path, float], list[Ship]](list)
    for order in legal_orders(table, target):
        moved = after_order(table, target, order)
        alike[moved.track, moved.heading].append(moved)
    cell, total = _blank(table, fineness)
    so_far, counted = total.copy(), 0
    for done, moves in enumerate(alike.values()):
        moved, counted = moves[0], counted + len(moves)
        spared = 1 - crossed(table, moved)[1].destroyed
        if spared and table.holds(moved.at):  # M5
            for partial in capture_map(
                with_units(later, moved), launch, moved, jobs, fineness, paths
            ):
                yield CaptureMap(cell, so_far, (done + partial.progress) / (len(alike) + 1))
            total += len(moves) * spared * partial.chances
        so_far = total / counted
    yield CaptureMap(cell, so_far)


def _blank(table: Table, fineness: int) -> tuple[float, Floats]:
    width, height = table.size.width, table.size.height
    cell = math.ceil(fineness * math.sqrt(width * height / MOST_CELLS)) / fineness
    return cell, np.zeros((math.ceil(height / cell), math.ceil(width / cell)))


class _Cells:
    """Extends every route to every cell, as `routes.extended` does to one bend."""

    def __init__(
        self, obstacles: Obstacles, route_odds: RouteOdds, at: NDArray[np.complex128]
    ) -> None:
        self._obstacles, self._route_odds, self._at = obstacles, route_odds, at
        self.best = np.zeros(len(at))
        """This is the best chance of capture so far. Shape (cells,)."""
        speeds = range(round_up(obstacles.move) + 1)
        self._captures = np.array(
            [[route_odds.chances(speed, front)[0] for speed in speeds] for front in (False, True)]
        )
        """These are the chances of capture. Shape (aft and front, speeds, hits survived)."""

    def fill(self) -> Iterator[float]:
        """Yields how far it has got."""
        by_bend: dict[Bend, list[Route]] = {}
        move = self._obstacles.move
        found = routes(
            self._obstacles, lambda route: (route.length,) if route.length < move else None
        )
        for number, route in enumerate(found, 1):
            by_bend.setdefault(route.bend, []).append(route)
            if not number % _ROUTES_A_STEP:
                yield 0.0
        for done, (bend, joining) in enumerate(by_bend.items()):
            legs = self._legs(bend, move - min(route.length for route in joining))
            for first in range(0, len(joining), _ROUTES_A_STEP):
                self._extend(bend, joining[first : first + _ROUTES_A_STEP], *legs)
                yield done / len(by_bend)

    def _legs(self, bend: Bend, left: float) -> tuple[NDArray[np.intp], Floats, Floats, Bits]:
        """The cells with a clear leg within the inches left, and its heading, length and bits."""
        offset = self._at - complex(*bend.centre)
        squared = np.abs(offset) ** 2 - bend.radius**2
        length = np.sqrt(squared.clip(0))
        reach = left + self._obstacles.contact_range * (bend == self._obstacles.centre)
        (near,) = ((squared >= 0) & (length < reach + EPSILON)).nonzero()
        heading = np.angle(offset[near]) + np.arctan2(bend.radius, length[near])
        length, met = self._obstacles.straights(
            complex(*bend.centre), bend.radius, heading, length[near]
        )
        clear = met & BARRED == 0
        return near[clear], heading[clear], length[clear], met[clear]

    def _extend(
        self,
        bend: Bend,
        joining: list[Route],
        cells: NDArray[np.intp],
        heading: Floats,
        length: Floats,
        leg_met: Bits,
    ) -> None:
        obstacles = self._obstacles
        joins = np.array([route.heading for route in joining])
        sweep = (math.copysign(1, bend.radius) * (heading - joins[:, None]) + HAIR) % math.tau
        flown = np.array([[route.length] for route in joining]) + sweep * abs(bend.radius) + length
        which, where = (flown < obstacles.move + EPSILON).nonzero()
        sweep, speed = sweep[which, where], np.ceil(flown[which, where] - EPSILON).astype(int)
        met = np.array([route.met for route in joining], obstacles.bits)[which] | leg_met[where]
        for mark, bit in obstacles.marks(bend):
            met[np.array([bend.sweep(join, mark) for join in joins])[which] < sweep] |= bit
        barred = np.array([route.avoided | BARRED for route in joining], obstacles.bits)[which]
        if (useful := met & barred == 0).any():
            kinds, kind = np.unique(met[useful], return_inverse=True)
            hits = np.array([self._route_odds.hits(int(each))[:-1] for each in kinds])
            front = (met[useful] & FRONT != 0).astype(int)
            chances = (self._captures @ hits.T)[front, speed[useful], kind]
            np.maximum.at(self.best, cells[where[useful]], chances)
