"""The whole report, in order."""

from collections.abc import Callable, Generator, Iterator
from functools import partial

from game.background import meanwhile
from game.export.document.parts import (
    Article,
    Bullets,
    Folded,
    Part,
    Picture,
    Prose,
    Quiet,
    Quotation,
    Section,
    Strong,
)
from game.export.pictures.moments import TURN_KEY, as_fought, draw_boarding, draw_turn
from game.export.pictures.plates import blank_plate, picture_of
from game.export.pictures.track_chart import TrackChart
from game.export.report import turns
from game.export.report.boardings import BOARDING_KEY, boarding_section
from game.export.report.fleets import debrief, fleet_section
from game.match.boardings import boardings
from game.match.timeline import Timeline
from game.match.turn_report import headline, turn_span
from game.model.events import Kind
from game.model.record import Record
from game.rules.house_rules import differences
from game.rules.phrases import counted
from game.rules.ruleset import ruleset
from game.rules.victory import aftermath_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.table.view import TableView

_PLATE = 680, 425, 2
"""Few units, each of two pixels, keep the lettering large enough for a phone."""
_MARKS_KEY = "◆ is contact, ◇ a failed grapple, ★ a capture and ✕ a kill."


def battle_report(record: Record) -> Generator[float, None, Article]:
    """Yields the share that is done."""
    reporter = yield from meanwhile(0, partial(_Reporter, record))
    return (yield from reporter.article())


class _Reporter:
    def __init__(self, record: Record) -> None:
        self.record, self.timeline = record, Timeline(record)
        self.events = self.timeline.events
        self.table = self.timeline.table_at(self.timeline.end)
        self.boardings = boardings(self.timeline)
        self.canvas, self.view = blank_plate(*_PLATE), TableView(tracks=False)

    def article(self) -> Generator[float, None, Article]:
        record, table = self.record, self.table
        yield 0
        parts = [self._briefing()]
        yield 0
        parts.append(Section("Fleets", [fleet_section(record.opening, s) for s in table.sides]))
        for turn in range(1, table.turn + 1):
            section: list[Part] = []
            for part in self._turn(turn):
                section += filter(None, [part])
                yield turn / (table.turn + 1)
            news = headline(table, self.events[turn_span(self.events, turn)])
            parts.append(Section(f"Turn {turn}", section, news))
        chart = TrackChart(record)
        tracks = self._picture("tracks", f"{chart.key} {_MARKS_KEY}", chart.draw)
        yield 0.99
        parts.append(Section("Debrief", [tracks, *debrief(record.opening, table, self.events)]))
        if aftermath := aftermath_of(record.scenario.aftermath, table.outcome).strip():
            parts.append(Section("Aftermath", [Quotation(aftermath)]))
        return Article(record.scenario.name, f"{chart.result}.", self._facts(), parts)

    def _facts(self) -> str:
        table, rules = self.table, ruleset(self.table)
        size = table.size.in_words
        turn = f"Turn {table.turn} of {table.last_turn}"
        return " · ".join(
            (turn, size, rules.movement.title, rules.damage.title, f"Seed {self.record.seed}")
        )

    def _briefing(self) -> Section:
        span = turn_span(self.events, 0)
        table = self.timeline.table_at(span.stop)
        draw = partial(self.view.draw, table=table)
        parts: list[Part] = [
            Quotation(self.record.scenario.briefing),
            self._picture("deployment", "The table as the battle began, in inches.", draw),
        ]
        if changed := differences(table.house_rules):
            parts.append(Section("House rules", [Bullets(list(map(str, changed)))]))
        parts.append(Quotation(self.record.notes.get(0, "")))
        return Section("Briefing", [*parts, *self._asides(span), *self._log(span)])

    def _turn(self, turn: int) -> Iterator[Part | None]:
        """None marks a pause in long work."""
        span = turn_span(self.events, turn)
        before, events = as_fought(self.timeline, turn)
        after = self.timeline.table_at(span.stop)
        draw = partial(draw_turn, timeline=self.timeline, turn=turn, view=self.view)
        caption = f"The end of turn {turn}." + f" {TURN_KEY} {_MARKS_KEY}" * (turn == 1)
        yield self._picture(f"turn-{turn}", caption, draw)
        yield Quotation(self.record.notes.get(turn, ""))
        yield from self._asides(span)
        suffered = turns.casualties(before, events)
        story = turns.manoeuvres(before, after, self.events[span]) + " Nobody was hit." * (
            not suffered
        )
        yield Prose(story.strip())
        yield Bullets(suffered)
        yield turns.orders_of(self.record, turn, before, events)
        for number, boarding in enumerate(self.boardings, 1):
            if boarding.decision.turn == turn:
                way = partial(
                    draw_boarding, timeline=self.timeline, boarding=boarding, view=self.view
                )
                picture = self._picture(f"boarding-{number}", BOARDING_KEY, way)
                yield (yield from boarding_section(self.timeline, boarding, picture))
        yield from self._log(span)

    def _asides(self, span: slice) -> Iterator[Part]:
        """What a script lacks is its author's business, so the details are left to the log."""
        events = self.events[span]
        for event in events:
            if event.kind is Kind.CORRECTION:
                yield Prose((Strong("At the table."), " ", Quiet(event.text)))
        if gaps := sum(event.kind is Kind.SKIPPED for event in events):
            words = f"The script falls short in {counted(gaps, 'place')}, which the log names."
            yield Prose(Quiet(words))

    def _log(self, span: slice) -> Iterator[Part]:
        events = self.events[span]
        if (log := turns.log_of(events)).items:
            invented = any(event.roll.untyped for event in events)
            key = [Prose(Quiet("* Rolled by the game, and not by the players."))] * invented
            yield Folded(f"The log and its dice: {counted(len(log.items), 'line')}", [log, *key])

    def _picture(self, name: str, caption: str, draw: Callable[[Canvas, Box], None]) -> Picture:
        canvas = self.canvas
        canvas.attach(canvas.surface, canvas.scale)
        draw(canvas, canvas.box)
        return picture_of(canvas.surface, name, caption)
