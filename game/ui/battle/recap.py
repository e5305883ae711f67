"""The last turn: its report, which waits on the table for no key, and its replay."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import pygame
from msgspec.structs import replace

from game.match.match import Match
from game.match.turn_report import Entry, turn_report, turn_span
from game.model.events import Step, apply
from game.model.record import Record
from game.ui.animation.playback import Playback
from game.ui.battle.tool import Tool
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box
from game.ui.kit.scene import Host, Scene
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, button_width
from game.ui.panels.frame import divider, draw_frame, hint_bar
from game.ui.panels.log import Log
from game.ui.panels.top_bar import top_bar
from game.ui.panels.turn_report import ROW, report_rows
from game.ui.table.view import TABLE_KEYS, TableView

RECAP_KEYS = ("V", "Watch the last turn again"), ("B", "Show or hide the last turn's report")
_WIDTH, _HEAD = 390, 32
_CLEARANCE = 12
_MOST_HEIGHT = 0.36
"""The card takes at most this share of the table's height, and then scrolls."""


class Recap:
    """A card in a corner of the table. It is open while orders are written, unless closed."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.last_ordered: int | None = None
        """A ship that must coast skips a turn's orders, so the card goes back to this turn."""
        self._first = self._turn = 0
        self._entries: list[Entry] = []
        self._scroll = Scroll()
        self._corner = 0
        self.covers: list[Box] = []
        """This is where the card was last drawn, for the table's labels to keep clear of."""
        self._wanted = {True: True, False: False}
        """Whether the card is open, while orders are written and at other times."""

    def forget_place(self) -> None:
        """Where the card stands depends on what the last player was looking at (T2)."""
        self._corner, self.covers = 0, []

    def frame(
        self,
        ui: Ui,
        app: Host,
        box: Box,
        shown: int,
        tool: Tool[Any, Any] | None = None,
        marks: Sequence[Box] = (),
    ) -> None:
        """The player has seen the first `shown` events, and the card tells of no others.

        While a question is asked, the card takes the corner that hides fewest of the `marks`.
        """
        before, self.covers = self.covers, []
        match = self.match
        latest = match.events[shown - 1] if shown else None
        turn = latest.turn - (not latest.outcome) if latest else 0
        if not latest or turn < 1:
            self._turn = 0  # With own dice, the first turn can be taken back and rolled again.
            return
        if turn != self._turn:
            self._first, self._turn = min(self.last_ordered or turn, turn), turn
            self._entries, self._scroll = _report(match.record(), self._first, turn), Scroll()
            self._wanted[False] = False
        ordering = latest.step is Step.ORDERS or bool(latest.outcome)
        is_open = self._wanted[ordering] and bool(self._entries)
        rows = min(len(self._entries), box.h * _MOST_HEIGHT // ROW) if is_open else 0
        height = _HEAD + rows * ROW + 6 * is_open
        room = box.inset(32, 26)
        turns = f"Turn {turn}" if self._first == turn else f"Turns {self._first} to {turn}"
        title = turns + ("" if self._entries else ": nobody was hit")
        key = "" if tool and "B" in tool.taken_keys else "b"
        buttons = button_width(ui, "Replay", "v")
        buttons += button_width(ui, "Report", key) if self._entries else 0
        width = _WIDTH if is_open else ui.measure(title, theme.SMALL_BOLD) + buttons + 26
        corners = _corners(room, width, height)
        if tool and not any(each.holds(ui.mouse) for each in before):
            darts = map(tool.stage.camera.to_screen, tool.choice_at_hand())
            others = [each for each in marks if each not in before]
            self._take_clearest(corners, [*others, *(Box.around(at, 1, 1) for at in darts)])
        card = corners[self._corner]
        self.covers = [card]
        if self.covers != before:
            ui.animate()
        ui.region(card, key="recap")
        figures.card(ui, card)
        head, body = card.cut_top(_HEAD)
        cell, head = head.inset(4).cut_right(button_width(ui, "Replay", "v"))
        if button(ui, cell, "Replay", key="v", look=Look.QUIET):
            app.push(TurnReplay(match.record(), turn))
        if self._entries:
            label = "Hide" if is_open else "Report"
            cell, head = head.cut_right(button_width(ui, label, key))
            if button(ui, cell, label, key=key, look=Look.QUIET):
                self._wanted[ordering] = not is_open
        ui.label(title, head.inset(8, 0), theme.SMALL_BOLD)
        if is_open:
            body = Box(body.x + 12, body.y, body.w - 24 + GUTTER, rows * ROW)
            report_rows(ui, body, match.table, self._entries, self._scroll)

    def _take_clearest(self, corners: Sequence[Box], marks: Sequence[Box]) -> None:
        """It stays where it is unless another corner is better."""
        rects = list(map(pygame.FRect, marks))
        hidden = [len(pygame.FRect(x.inset(-_CLEARANCE)).collidelistall(rects)) for x in corners]
        if hidden[self._corner] > min(hidden):
            self._corner = hidden.index(min(hidden))


class TurnReplay(Scene):
    """It has only events, so it cannot show an order that is still secret (T2)."""

    keys = (("Space", "Play or pause"), ("Esc", "Go back to the battle"), *TABLE_KEYS)

    def __init__(self, record: Record, turn: int) -> None:
        span = turn_span(record.events, turn)
        self._entries = _report(record, turn, turn)
        opening = reduce(apply, record.events[: span.start + 1], record.opening)
        events = record.events[span.start + 1 : span.stop]
        record = replace(record, opening=opening, events=events, decisions=())
        self.playback = Playback(record, TableView())
        self._log, self._scroll = Log(), Scroll()
        self._started = False

    def frame(self, ui: Ui) -> None:
        frame, playback = draw_frame(ui), self.playback
        view = playback.view
        view.camera.place(frame.table, playback.table.size)
        if not self._started:
            self._started, playback.speed = True, self.app.settings.animation_speed or 1
            playback.seek(0)
            playback.toggle()
        if not ui.inert:
            playback.advance(ui.dt)
        table, event = playback.table, playback.event
        view.interact(ui, frame.table, table)
        view.draw(ui, frame.table, table)
        playback.animator.draw(ui)
        self._side(ui, frame.side)
        actions = (
            Action("Pause" if playback.playing else "Play", playback.toggle, "space"),
            Action("Back", self.app.pop, "escape"),
        )
        hint_bar(ui, frame.bottom, (("Click", "a line of the log to see it happen"),))
        phase = event.step.phase if event else None
        top_bar(ui, frame.top, table, phase, "Replay", None, actions, with_limit=False)
        if ui.key("v") or ui.key("enter"):
            self.app.pop()
        if playback.moving and not ui.inert:
            ui.animate()

    def _side(self, ui: Ui, box: Box) -> None:
        playback = self.playback
        head, rest = box.inset(14, 12).cut_top(20, gap=4)
        figures.heading(ui, head, f"Report of turn {playback.table.turn}")
        rows = min(max(len(self._entries), 1), rest.h / 2 // ROW)
        report, lines = rest.cut_top(rows * ROW, gap=16)
        report_rows(ui, report, playback.table, self._entries, self._scroll)
        divider(ui, box, lines.y - 8)
        self._log.frame(
            ui,
            lines,
            playback.table,
            playback.timeline.events,
            self.app.open_rules,
            on_line=playback.show,
            current=max(playback.position - 1, 0),
        )


def _corners(room: Box, width: float, height: float) -> list[Box]:
    lefts, tops = (room.x, room.right - width), (room.y, room.bottom - height)
    return [Box(x, y, width, height) for y in tops for x in lefts]


def _report(record: Record, first: int, last: int) -> list[Entry]:
    start, stop = turn_span(record.events, first).start, turn_span(record.events, last).stop
    before = reduce(apply, record.events[:start], record.opening)
    return turn_report(before, record.events[start:stop])
