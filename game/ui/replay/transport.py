"""The bar under the table: the timeline, and the buttons that move along it."""

from bisect import bisect_left, bisect_right

from game.geometry.plane import Point
from game.match.timeline import Stride, Timeline
from game.model.events import Kind
from game.ui.animation.playback import SPEEDS, Playback
from game.ui.history.marks import draw_mark
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs

HEIGHT = 104
TRANSPORT_KEYS = (
    ("Space", "Play or pause"),
    ("← →", "Back or on by an event"),
    ("↑ ↓", "Back or on by a phase"),
    (", .", "Back or on by a turn"),
    ("0 / End", "Go to the start or the end"),
    ("[ ]", "Slower or faster"),
)
_STEPS = (
    (Stride.EVENT, "left", "right"),
    (Stride.PHASE, "up", "down"),
    (Stride.TURN, ",", "."),
)
_MARK_PITCH = 13
_RANK = (Kind.MISS, Kind.CONTACT, Kind.DESTROYED, Kind.CAPTURE)


def transport(ui: Ui, box: Box, playback: Playback) -> Box:
    """Draws the bar and obeys it. Returns the room that is left at the right of its buttons."""
    row, strip = box.inset(theme.PAD, 8).cut_bottom(32, gap=4)
    _timeline(ui, strip.inset(8, 0), playback)
    for stride, back, _ in reversed(_STEPS):
        row = _step(ui, row, playback, stride, back, forwards=False)
    cell, row = row.cut_left(60, gap=2)
    _play(ui, cell.inset(4, 0), playback)
    for stride, _, onwards in _STEPS:
        row = _step(ui, row, playback, stride, onwards, forwards=True)
    cell, row = row.cut_left(184, gap=12)
    _speed(ui, cell.cut_left(12)[1].inset(0, 2), playback)
    if ui.key("0"):
        playback.seek(0)
    if ui.key("end"):
        playback.seek(playback.timeline.end)
    return row


def _step(ui: Ui, row: Box, playback: Playback, stride: Stride, key: str, forwards: bool) -> Box:
    cell, rest = row.cut_left(64, gap=2)
    name = f"{'Next' if forwards else 'Previous'} {stride}"
    live = playback.position != (playback.timeline.end if forwards else 0)
    touch = ui.region(cell, name)
    ui.tooltip(touch, f"{name} ({figures.key_title(key)})")
    if touch.hovered and live:
        ui.panel(cell, theme.HOVER)
    ink = (theme.TEXT if touch.hovered else theme.MUTED) if live else theme.BORDER
    arrow, words = cell.inset(6, 0).cut_right(10) if forwards else cell.inset(6, 0).cut_left(10)
    _triangle(ui, arrow.centre, 4 if forwards else -4, ink)
    ui.label(stride.title(), words, theme.SMALL, ink, "centre")
    if touch.clicked or ui.key(key):
        playback.step(stride, forwards)
    return rest


def _play(ui: Ui, box: Box, playback: Playback) -> None:
    name = "Pause" if playback.playing else "Play"
    touch = ui.region(box, name, key="play")
    ui.tooltip(touch, f"{name} (Space)")
    ui.panel(box, theme.mix(theme.ACCENT, theme.WHITE, 0.2 * touch.hovered), radius=box.h / 2)
    if playback.playing:
        for x in (-4, 4):
            ui.panel(box.centred(4, 14).moved(x, 0), theme.INK, radius=1)
    else:
        _triangle(ui, box.moved(1, 0).centre, 7, theme.INK)
    if touch.clicked or ui.key("space"):
        playback.toggle()


def _speed(ui: Ui, box: Box, playback: Playback) -> None:
    now = min(bisect_left(SPEEDS, playback.speed), len(SPEEDS) - 1)
    now = tabs(ui, box, [f"{speed:g}×".replace("0.5", "½") for speed in SPEEDS], now)
    playback.speed = SPEEDS[min(max(now + ui.key("]") - ui.key("["), 0), len(SPEEDS) - 1)]


def _triangle(ui: Ui, centre: Point, size: float, colour: Colour) -> None:
    x, y = centre
    ui.polygon(((x + size, y), (x - size * 0.7, y - size), (x - size * 0.7, y + size)), colour)


def _timeline(ui: Ui, box: Box, playback: Playback) -> None:
    timeline = playback.timeline
    signs, lower = box.cut_top(20)
    pitch = box.w / max(timeline.end, 1)
    touch = ui.region(lower.inset(-8, 0), "Timeline")
    pointed = min(max(round((ui.mouse[0] - box.x) / pitch), 0), timeline.end)
    if touch.held and (touch.pressed or pointed != playback.position):
        playback.seek(pointed)
    if pointed and not touch.held:
        event = timeline.events[pointed - 1]
        ui.tooltip(touch, f"Turn {event.turn}: {event.text}")
    bar = Box(box.x, lower.y + 5, box.w, 6)
    figures.progress_bar(ui, bar, playback.position / max(timeline.end, 1))
    _turns(ui, bar, timeline, pitch)
    _marks(ui, signs, playback, pitch)
    size = 16 if touch.hovered or touch.held else 14
    knob = Box.around((box.x + pitch * playback.position, bar.centre[1]), size, size)
    ui.panel(knob, theme.WHITE, radius=8)


def _turns(ui: Ui, bar: Box, timeline: Timeline, pitch: float) -> None:
    """A notch where each turn starts, and its number if there is room."""
    free = bar.x
    for start in timeline.turn_starts:
        if (x := bar.x + start * pitch) >= free:
            ui.fill(Box(x - 1, bar.y, 2, bar.h), theme.PANEL)
            turn = str(timeline.events[start].turn)
            free = ui.text(turn, (x + 2, bar.bottom + 11), theme.TINY, theme.FAINT).right + 8


def _marks(ui: Ui, box: Box, playback: Playback, pitch: float) -> None:
    """Where there is room for only one, it is the weightiest."""
    events, marks = playback.timeline.events, playback.timeline.marks
    first = 0
    while first < len(marks):
        last = bisect_right(marks, marks[first] + _MARK_PITCH / pitch)
        crowd, first = marks[first:last], last
        index = max(crowd, key=lambda index: _RANK.index(events[index].kind))
        centre = box.x + (crowd[0] + 1) * pitch, box.centre[1]
        touch = ui.region(Box.around(centre, _MARK_PITCH, box.h), events[index].text)
        draw_mark(ui, centre, events[index].kind, 7.5 if touch.hovered else 5.5)
        if touch.hovered:
            ui.tooltip(touch, "\n".join(events[each].text for each in crowd[:6]))
        if touch.clicked:
            playback.show(index)
