"""Looking back on a battle: how the dice fell for each side, and where it turned."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from game.model.events import Event, Kind, apply
from game.model.table import Table
from game.rules.victory import scores

_ACTIVITIES = {
    Kind.BEAM: "Beams",
    Kind.NEEDLE: "Beams",
    Kind.TORPEDO: "Warheads",
    Kind.BLAST: "Warheads",
    Kind.STRAFE: "Craft",
    Kind.DEFENCE: "Point defence",
    Kind.SIGHTING: "Sighting",
    Kind.CONTACT: "Grappling",
    Kind.MISS: "Grappling",
    Kind.MELEE: "Boarding fights",
}


@dataclass
class Luck:
    """What some dice scored, and what the same dice score on average."""

    scored: int = 0
    expected: float = 0

    @property
    def surplus(self) -> float:
        return self.scored - self.expected


class TurningPoint(NamedTuple):
    event: Event
    side: str
    points: int
    """The score moved this far the side's way, through that unit in that turn."""


def luck_by_side(opening: Table, events: Iterable[Event]) -> dict[str, dict[str, Luck]]:
    """Each side's luck by activity. Rolls that were saved without their average are left out."""
    luck: dict[str, dict[str, Luck]] = {side.id: {} for side in opening.sides}
    table, boarders_roll = opening, cycle((True, False))  # They roll first in each round (B9).
    for event in events:
        activity = _ACTIVITIES.get(event.kind)
        by_the_unit = event.kind in (Kind.CONTACT, Kind.MISS, Kind.MELEE)
        roller = table.units.get((event.unit if by_the_unit else event.source) or "")
        if activity and roller and event.roll.faces:
            boarding = event.kind is Kind.MELEE and next(boarders_roll)
            if event.roll.expected:
                side = table.enemy_of(roller.side) if boarding else roller.side
                tally = luck[side].setdefault(activity, Luck())
                tally.scored += event.roll.total
                tally.expected += event.roll.expected
        table = apply(table, event)
    order = dict.fromkeys(_ACTIVITIES.values())
    return {side: {key: own[key] for key in order if key in own} for side, own in luck.items()}


def turning_point(opening: Table, events: Iterable[Event]) -> TurningPoint | None:
    """What moved the score furthest the winner's way or, with no winner, either way (V3)."""
    first, second = (side.id for side in opening.sides)

    def lead(table: Table) -> int:
        points = scores(table)
        return points[first] - points[second]

    swings: Counter[tuple[int, str | None]] = Counter()
    latest: dict[tuple[int, str | None], Event] = {}
    table, was = opening, lead(opening)
    for event in events:
        table = apply(table, event)
        if event.units and event.kind not in (Kind.MOVE, Kind.FLY) and (now := lead(table)) != was:
            swings[event.turn, event.unit] += now - was
            latest[event.turn, event.unit], was = event, now
        elif event.kind is Kind.DESTROYED:
            # The last shot took the points, but the kill is the news. A crash says it better.
            cause = latest.get((event.turn, event.unit), event)
            latest[event.turn, event.unit] = cause if cause.kind is Kind.HAZARD else event
    winner = table.outcome and table.outcome.winner
    moments = (
        TurningPoint(latest[key], first if swing > 0 else second, abs(swing))
        for key, swing in swings.items()
        if swing
    )
    decisive = (moment for moment in moments if winner in (None, moment.side))
    return max(decisive, key=lambda moment: moment.points, default=None)
