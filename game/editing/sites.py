"""Changes to what is marked out on a table: terrain, areas to hold and deployment zones."""

from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.editing import edits
from game.editing.goals import goals_of, with_goals
from game.geometry.plane import Point, advance, distance
from game.model.scenario import Area, Scenario, Terrain, Zone

Shape = Terrain | Area | Zone

_FIRST_RADII = {"planet": 6, "dust": 6, "debris": 4}
_FIRST_RADIUS = 2
_AREA_RADIUS = 6
_CLEARANCE = 1
"""A new disc keeps this many inches from the units and the other discs."""


class Site(NamedTuple):
    """Says where a scenario keeps a shape, so that it stays the same while the shape changes."""

    kind: type[Shape]
    number: int = 0
    """This counts along the terrain, or along the side's goals."""
    side: int = 0


def shapes(scenario: Scenario) -> dict[Site, Shape]:
    found: dict[Site, Shape] = {
        Site(Terrain, number): piece for number, piece in enumerate(scenario.terrain)
    }
    for index, side in enumerate(scenario.sides):
        found |= {Site(Area, n, index): goal.hold for n, goal in enumerate(side.goals) if goal.hold}
        if side.deploy:
            found[Site(Zone, side=index)] = side.deploy
    return found


def with_shape(scenario: Scenario, site: Site, shape: Shape) -> Scenario:
    """An area that both sides must hold changes for both."""
    if isinstance(shape, Zone):
        return edits.with_side(scenario, replace(scenario.sides[site.side], deploy=shape))
    if isinstance(shape, Terrain):
        before, after = scenario.terrain[: site.number], scenario.terrain[site.number + 1 :]
        return replace(scenario, terrain=(*before, shape, *after))
    old = shapes(scenario)[site]
    for side in scenario.sides:
        goals = [replace(goal, hold=shape) if goal.hold == old else goal for goal in goals_of(side)]
        scenario = edits.with_side(scenario, with_goals(side, goals))
    return scenario


def without_shape(scenario: Scenario, site: Site) -> Scenario:
    """An area goes with the goal of holding it."""
    side = scenario.sides[site.side]
    if site.kind is Zone:
        return edits.with_side(scenario, replace(side, deploy=None))
    if site.kind is Area:
        goals = [goal for number, goal in enumerate(goals_of(side)) if number != site.number]
        return edits.with_side(scenario, with_goals(side, goals))
    kept = (piece for number, piece in enumerate(scenario.terrain) if number != site.number)
    return replace(scenario, terrain=tuple(kept))


def with_new_terrain(scenario: Scenario, kind: str, near: Point) -> tuple[Scenario, Site]:
    radius = _FIRST_RADII.get(kind, _FIRST_RADIUS)
    site = Site(Terrain, len(scenario.terrain))
    piece = Terrain(kind, _clear_spot(scenario, near, radius), radius)
    return with_shape(scenario, site, piece), site


def new_area(scenario: Scenario) -> Area:
    middle = scenario.table.width / 2, scenario.table.height / 2
    return Area(_clear_spot(scenario, middle, _AREA_RADIUS), _AREA_RADIUS)


def _clear_spot(scenario: Scenario, near: Point, radius: float) -> Point:
    taken = [
        (disc.at, disc.radius) for disc in shapes(scenario).values() if not isinstance(disc, Zone)
    ]
    taken += [(unit.at, _CLEARANCE) for unit in edits.all_units(scenario)]
    spots = _spots(scenario, near, radius)
    clear = (
        at
        for at in spots
        if all(distance(at, other) >= radius + size + _CLEARANCE for other, size in taken)
    )
    return next(clear, spots[0])


def _spots(scenario: Scenario, near: Point, pitch: float) -> list[Point]:
    """Whole inches on the table, in widening rings about a point."""
    size = scenario.table
    ringed = (advance(near, course, ring * pitch) for ring, course in product(range(12), range(12)))
    return [
        (min(max(round(x), 0), size.width), min(max(round(y), 0), size.height)) for x, y in ringed
    ]
