"""Which events are details of an earlier one, so that a log can fold them under it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from game.model.events import Cause, Event, Kind
from game.model.units import Status
from game.rules.phrases import counted

_TAKING_CRAFT_WITH_THEM = (Kind.DESTROYED, Kind.CAPTURE, Kind.REPULSE)


def is_detail(event: Event, head: Event) -> bool:
    """Whether an event belongs under `head`, the latest that stands on its own."""
    if (event.turn, event.step) != (head.turn, head.step):
        return False
    match event.kind:
        case Kind.SYSTEMS:
            return event.cause is not Cause.STRAIN and event.unit == head.unit
        case Kind.MELEE:
            return head.kind is Kind.MELEE and event.unit == head.unit
        case Kind.FLY | Kind.RELEASE:
            return head.kind is event.kind and event.source == head.source
        case Kind.NOTE if event.cause is not Cause.BURST:
            lost = any(unit.status is Status.DESTROYED for unit in event.units)
            return (
                head.kind is Kind.NOTE
                or (lost and head.kind in _TAKING_CRAFT_WITH_THEM)
                or (event.unit is not None and event.unit in (head.unit, head.source))
            )
    return False


def fold_label(details: Sequence[Event]) -> str:
    """What a closed fold says of its contents."""
    if hits := sum(event.cause is Cause.SYSTEM_HIT for event in details):
        return f"{counted(hits, 'hit')} on systems"
    if details[0].kind is Kind.MELEE:
        return counted((len(details) + 1) // 2, "round")
    return f"{len(details)} more"


class Folds:
    """Keeps up with a list of events that grows, and that undo may cut short."""

    def __init__(self) -> None:
        self.heads: list[int] = []
        """These are the indexes of the events that stand on their own."""
        self._read = 0
        self._last: Event | None = None

    def update(self, events: Sequence[Event], count: int) -> None:
        """Folds the first `count` events, reading only those that are new."""
        if count < self._read or (self._read and events[self._read - 1] != self._last):
            self.heads, self._read = [], 0
        head = events[self.heads[-1]] if self.heads else None
        for index in range(self._read, count):
            self._last = event = events[index]
            if not (head and is_detail(event, head)):
                self.heads.append(index)
                head = event
        self._read = count

    def is_head(self, index: int) -> bool:
        return bisect_left(self.heads, index) != bisect_right(self.heads, index)

    def details(self, index: int) -> range:
        """The indexes of the events that are folded under one."""
        if not self.is_head(index):
            return range(0)
        following = bisect_right(self.heads, index)
        end = self.heads[following] if following < len(self.heads) else self._read
        return range(index + 1, end)
