"""The best path: the highest chance of capture, then of a full crew, then the shortest."""

import math
from collections.abc import Iterator
from itertools import product

from game.geometry.paths import length
from game.geometry.plane import Path, Point, distance, round_up, within
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.planning.obstacles import Obstacles
from game.odds.planning.route_odds import RouteOdds
from game.odds.planning.routes import Route, extended, routes, waypoints
from game.odds.run import Jobs, Run, launch_run
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.jobs import Paths

_STEPS = tuple(map(math.radians, (30, 15, 8, 4, 2, 1)))
"""The turn at each waypoint of a bend. Few waypoints are easier to type and to drag."""
_MOST_WAYPOINTS = 99
"""With the point of entry, this is as many waypoints as a script may have."""
_SLACK = 0.02
"""Inches by which straight legs may be longer than the curve that they stand for."""
_ROUGHNESS = 0.01
"""The rules' way round a rock is never longer than the curve by more than this share."""

_Key = tuple[float, float, float]


def best_run(
    table: Table, launch: Launch, target: Ship, jobs: Jobs | None = None, paths: Paths | None = None
) -> Run:
    """If no path reaches the target, this is the direct run, with its refusal.

    `jobs` and `paths` are the escorts', as for `launch_run`.
    """
    best = launch_run(table, launch, target, (), jobs, paths)
    # The rules' own way round a rock is a little longer than the curve, which may just reach.
    excess = best.distance / launch_move(table.house_rules, launch.design) - 1
    can_board = launch.endurance and launch.marines
    if best.refusal and not (table.terrain and can_board and 0 < excess < _ROUGHNESS):
        return best
    obstacles = Obstacles(table, launch, target, launch.at)
    route_odds = RouteOdds(table, launch, obstacles, jobs or {}, paths)

    def promise(route: Route) -> _Key | None:
        """The best that could come of a route, if that is better than the best so far."""
        gap = distance(route.bend.point(route.heading), launch.at)
        if route.bend == obstacles.centre:
            gap = max(0, gap - obstacles.contact_range)
        inches = route.length + gap
        if not within(inches, obstacles.move):
            return None
        key = _key(route_odds.rank(route.met, round_up(inches)), inches)
        return key if key < to_beat else None

    to_beat = _key(best.odds.rank, best.distance - _SLACK)
    for route in routes(obstacles, promise):
        if not promise(route):
            break
        leg = obstacles.last_leg(route.bend)
        whole = leg and extended(obstacles, route, leg)
        if not (whole and (promised := promise(whole))):
            continue
        for via in _drawings(obstacles, whole, launch.at):
            run = launch_run(table, launch, target, via, jobs, paths)
            if run.approach and _key(run.odds.rank, run.distance) < _key(
                best.odds.rank, best.distance
            ):
                best, to_beat = run, _key(run.odds.rank, run.distance - _SLACK)
            if to_beat <= promised:
                break
    return best


def _key(rank: tuple[float, float], inches: float) -> _Key:
    return -rank[0], -rank[1], inches


def _drawings(obstacles: Obstacles, route: Route, start: Point) -> Iterator[Path]:
    """Ever closer to its curves, in figures that can be typed back. Slack ones come last."""
    tried, slack = set(), []
    longest = route.length + obstacles.contact_range + _SLACK
    for step, round_rocks in product(_STEPS, (False, True)):
        points = waypoints(obstacles, route, step, round_rocks)
        via = tuple(dict.fromkeys((round(x, 3), round(y, 3)) for x, y in points))
        if len(via) <= _MOST_WAYPOINTS and via not in tried:
            tried.add(via)
            if length((start, *via, obstacles.target.at)) > longest:
                slack.append(via)
            else:
                yield via
    yield from slack
