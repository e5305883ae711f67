"""Rounds the points in an answer to what a person would write down.

The pointer and the planner give points to sixteen digits. They are rounded before they are played,
so that a battle's script is both short and exact.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product

from msgspec.structs import replace

from game.geometry.plane import Path, Point, distance, within
from game.model.answers import Answer, Attack, Flight, GroupMove, Salvos
from game.model.questions import View
from game.model.table import Table
from game.model.units import Launch
from game.rules.boarding.approach import flight_path, launch_approach
from game.rules.engagement.allocation import path_openings
from game.rules.engagement.jobs import GROUP_RANGE
from game.rules.legality import why_not
from game.rules.refusal import Refusal
from game.rules.terrain.flying import debris_met

_DECIMALS = (2, 3, 4)
_Way = Callable[[float], int]
_EITHER: tuple[_Way, _Way] = math.floor, math.ceil
_WAYS: list[tuple[_Way, _Way]] = [(round, round), *product(_EITHER, _EITHER)]


def measured(view: View, answer: Answer) -> Answer:
    """The answer with the shortest points that are still legal, and still mean the same."""
    match answer:
        case GroupMove(to=to) if to:
            (to,) = _rounded((to,), partial(_of_move, view, answer))
            return replace(answer, to=to)
        case Salvos(placements=placements) if placements:
            marks = _rounded(
                tuple(each.at for each in placements), partial(_of_marks, view, answer)
            )
            return _marking(answer, marks)
        case Attack(flights=flights) if not all(_is_short(each.via) for each in flights.values()):
            short = {
                key: replace(
                    each, via=_rounded(each.via, partial(_of_flight, view.table, key, each))
                )
                for key, each in flights.items()
            }
            wave = replace(answer, flights=short)
            return answer if why_not(view, wave) else wave
    return answer


def _rounded(points: Path, meaning: Callable[[Path], object]) -> Path:
    """`meaning` is what the rules make of some points, or None if they refuse them."""
    if _is_short(points) or (meant := meaning(points)) is None:
        return points
    return next((each for each in _roundings(points) if meaning(each) == meant), points)


def _is_short(points: Path) -> bool:
    return all(round(inches, _DECIMALS[-1]) == inches for point in points for inches in point)


def _roundings(points: Path) -> Iterator[Path]:
    """To the nearest, and then with every point nudged the same way, at finer and finer steps."""
    for scale in (10**decimals for decimals in _DECIMALS):
        for across, up in _WAYS:
            yield tuple((across(x * scale) / scale, up(y * scale) / scale) for x, y in points)


def _in_range(table: Table, point: Point) -> list[str]:
    return [x.id for x in table.units.values() if within(distance(point, x.at), GROUP_RANGE)]


def _of_move(view: View, move: GroupMove, points: Path) -> object:
    refused = why_not(view, replace(move, to=points[0]))
    return None if refused else _in_range(view.table, points[0])


def _marking(salvos: Salvos, marks: Path) -> Salvos:
    pairs = zip(salvos.placements, marks, strict=True)
    return replace(salvos, placements=tuple(replace(each, at=mark) for each, mark in pairs))


def _of_marks(view: View, salvos: Salvos, marks: Path) -> object:
    """Ships have yet to move, so any legal marks so near are as good."""
    return None if why_not(view, _marking(salvos, marks)) else True


def _of_flight(table: Table, launch_id: str, flight: Flight, via: Path) -> object:
    """Who can fire on the launch, what debris it meets, and how hard its contact is."""
    launch = table.units.get(launch_id)
    if not isinstance(launch, Launch):
        return None
    with suppress(Refusal):
        path = flight_path(table, launch, replace(flight, via=via))
        fire = path_openings(table, table.enemy_of(launch.side), launch_id, path)
        met = [piece for _, piece in debris_met(table, path)]
        contact = flight.board and launch_approach(table, path, table.ship(flight.board)).difference
        return {opening.unit for opening in fire}, met, contact
    return None
