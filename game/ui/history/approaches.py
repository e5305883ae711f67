"""The approach zone, and the way in, while a replay shows a try for contact."""

from typing import NamedTuple

from game.match.timeline import Timeline
from game.model.events import Kind
from game.model.units import Ship
from game.rules.boarding.approach import Approach, launch_approach, ship_approach
from game.ui.approach import marks
from game.ui.kit import theme
from game.ui.table.overlay import Overlay


class ShownTry(NamedTuple):
    positions: range
    """It is shown from the start of its step until its roll has been seen."""
    side: str
    target: Ship
    approach: Approach


class Approaches:
    def __init__(self, timeline: Timeline) -> None:
        self._tries = [each for index in timeline.marks if (each := try_at(timeline, index))]

    def draw(self, under: Overlay, position: int) -> None:
        shown = [each for each in self._tries if position in each.positions]
        for each in {each.target.id: each for each in reversed(shown)}.values():
            marks.draw_zone(under, each.target, each.approach)
        for each in shown:
            under.path(each.approach.path, theme.side_colour(under.table, each.side), 1.5, dash=4)
            marks.draw_touch(under, each.approach, named=each is shown[0])


def try_at(timeline: Timeline, index: int) -> ShownTry | None:
    """None if that event is no try, or the record judged it otherwise than today's rules do."""
    events, event = timeline.events, timeline.events[index]
    if event.kind not in (Kind.CONTACT, Kind.MISS):
        return None
    table = timeline.table_at(index)
    boarder, target = table.gunship(event.unit or ""), table.ship(event.source or "")
    if isinstance(boarder, Ship):
        approach = ship_approach(table, boarder, target)
    else:
        approach = launch_approach(table, boarder.track or (boarder.at,), target)
    if not (approach and approach.how in event.text):
        return None
    first = index
    while first and (events[first - 1].turn, events[first - 1].step) == (event.turn, event.step):
        first -= 1
    return ShownTry(range(first, index + 2), boarder.side, target, approach)
