"""Seeking in a record. It folds events and runs no rule, so old battles play back for good.

A position is a number of events: 0 is the opening table, and `end` is the last.
"""

from bisect import bisect_left, bisect_right
from enum import StrEnum
from functools import reduce
from itertools import pairwise

from game.match.crashes import stopped_short
from game.model.events import Kind, apply
from game.model.record import Record
from game.model.table import Table

_CHECKPOINT = 64
"""Events between the tables that are kept."""
_MARKED = (Kind.CONTACT, Kind.MISS, Kind.CAPTURE, Kind.DESTROYED)


class Stride(StrEnum):
    EVENT = "event"
    PHASE = "phase"
    TURN = "turn"


class Timeline:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.events = events = tuple(stopped_short(record.events))
        self.end = len(events)
        self.turn_starts = [index for index, event in enumerate(events) if event.kind is Kind.TURN]
        """The position before each turn's first event."""
        self.marks = [index for index, event in enumerate(events) if event.kind in _MARKED]
        """The indexes of the contacts, captures and kills."""
        phases = enumerate(pairwise((event.turn, event.step.phase) for event in events), 1)
        self._stops = {
            Stride.EVENT: range(self.end + 1),
            Stride.PHASE: [0, *(index for index, (was, now) in phases if was != now), self.end],
            Stride.TURN: [0, *self.turn_starts, self.end],
        }
        self._tables = [record.opening]
        for start in range(0, self.end, _CHECKPOINT):
            self._tables.append(
                reduce(apply, events[start : start + _CHECKPOINT], self._tables[-1])
            )

    def table_at(self, position: int) -> Table:
        checkpoint, past = divmod(position, _CHECKPOINT)
        return reduce(apply, self.events[position - past : position], self._tables[checkpoint])

    def after(self, position: int, stride: Stride) -> int:
        stops = self._stops[stride]
        return stops[min(bisect_right(stops, position), len(stops) - 1)]

    def before(self, position: int, stride: Stride) -> int:
        stops = self._stops[stride]
        return stops[max(bisect_left(stops, position) - 1, 0)]
