"""The viewer's log: it follows the battle, can be searched, and leads to any line."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from game.model.events import Event, Kind
from game.rules.phrases import counted
from game.ui.animation.playback import Playback
from game.ui.kit import theme
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.panels.log import Log


def matching(events: Sequence[Event], query: str) -> list[int]:
    """The events that have every word in their sentence, rule or kind, under their turns."""
    words = query.casefold().split()
    found: list[int] = []
    heading = None
    for index, event in enumerate(events):
        text = f"{event.text} {event.rule} {event.kind}".casefold()
        if event.kind is Kind.TURN:
            heading = index
        elif all(word in text for word in words):
            found += [index] if heading is None else [heading, index]
            heading = None
    return found


class SearchableLog:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.query = ""
        self._search("")

    def frame(self, ui: Ui, box: Box, on_rule: Callable[[str], object]) -> None:
        field, lines = box.cut_top(30, gap=8)
        if self.query.strip():
            tally, field = field.cut_right(70, gap=6)
            ui.label(counted(self._hits, "line"), tally, theme.SMALL, theme.MUTED, "right")
            if ui.key("escape"):
                self._search("")
        focus = ui.key("ctrl+f")
        query = text_field(ui, field, "Search the log", self.query, limit=80, focus=focus)
        if query != self.query:
            self._search(query)
        playback, numbers = self.playback, self._numbers
        self._log.frame(
            ui,
            lines,
            playback.table,
            self._events,
            on_rule,
            on_line=lambda line: playback.show(numbers[line]),
            current=max(bisect_left(numbers, playback.position) - 1, 0),
        )

    def _search(self, query: str) -> None:
        events = self.playback.timeline.events
        self.query, self._log = query, Log(folded=not query.strip())
        self._numbers = matching(events, query) if query.strip() else range(len(events))
        self._events = [events[number] for number in self._numbers]
        self._hits = sum(event.kind is not Kind.TURN for event in self._events)
