"""A canvas that takes input. A scene is drawn afresh for each input, and asks what it was."""

import math
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.geometry.plane import Point, distance
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.editing import Editing
from game.ui.kit.keyboard import Keyboard
from game.ui.kit.layout import Box
from game.ui.kit.live_area import PANEL_SECONDS, LiveArea
from game.ui.sound.sounds import Sound

NOWHERE: Point = (-1e6, -1e6)
_DRAG_THRESHOLD = 4
_TOOLTIP_DELAY = 0.35
_REACTION_TIME = 0.25
_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN)
_GESTURES = (pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
_ROWS_A_NOTCH = 3


class Touch(NamedTuple):
    """What the pointer is doing to a region in this frame. The button is the left, unless named."""

    hovered: bool = False
    pressed: bool = False
    """It has just gone down."""
    held: bool = False
    dragging: bool = False
    """It is held, and has moved."""
    released: bool = False
    clicked: bool = False
    right_clicked: bool = False
    side_dragging: bool = False
    """The right or middle button is held, and has moved."""


class Region(NamedTuple):
    key: Hashable
    box: Box
    label: str
    layer: int


class Shown(NamedTuple):
    """What a frame offered the pointer, and what it wrote."""

    regions: list[Region]
    texts: list[tuple[str, Box]]


@dataclass
class _Press:
    key: Hashable
    button: int
    start: Point
    moved: bool = False


_UNTOUCHED = Touch()


class Ui(Canvas):
    def __init__(self, surface: pygame.Surface) -> None:
        super().__init__(surface)
        self.now = 0.0
        """The time is in seconds."""
        self.dt = 0.0
        """Seconds since the last frame, if that one called `animate`; otherwise 0."""
        self.mouse = NOWHERE
        self.moved: Point = (0, 0)
        """How far the pointer has moved since the last frame."""
        self.shift = False
        self.pressed_key = ""
        """The key of this frame, such as `a`, `enter` or `ctrl+z`, until something takes it."""
        self.typed = ""
        """The text of this frame, which arrives one frame after its key."""
        self.regions: list[Region] = []
        self.sounds: list[tuple[Sound, float]] = []
        """These are this frame's sounds, as `play` was given them."""
        self.editing: Editing | None = None
        self.open_popup: Hashable = None
        self.popup_first = 0
        self.popup_lit = -1
        """The arrow keys have come to this row of the open list, and Enter takes it."""
        """The first row in view in the drop-down list that is open."""
        self.wake_at: float | None = None
        self.deaf_until = 0.0
        self.inert = False
        """Set while a scene is only the backdrop of a dialog, and gets no input."""
        self._event = pygame.Event(pygame.NOEVENT)
        self._keyboard = Keyboard()
        self._wheel = 0.0
        self._part_row = 0.0
        self._hot: Region | None = None
        self._hot_since = 0.0
        self._press: _Press | None = None
        self._later: list[Callable[[], object]] = []
        self._live: list[LiveArea] = []
        """The first is under the pointer, and the rest are the panels that follow it."""
        self._over_live: list[Callable[[], object]] | None = None
        self._live_surface = surface
        self._live_until = math.inf
        """The scene wants a whole frame at this time."""
        self._live_wake_at = math.inf

    # For scenes and widgets

    def pace(self) -> AbstractContextManager[object]:
        return nullcontext()

    def animate(self) -> None:
        """Asks for another frame at once. Without it the window sleeps until the next input."""
        self.wake_in(0)

    def wake_in(self, seconds: float) -> None:
        """Asks for a frame after a time, as when polling a background job."""
        due = self.now + seconds
        self.wake_at = due if self.wake_at is None else min(self.wake_at, due)

    def play(self, sound: Sound, across: float = 0.5) -> None:
        """Asks for a sound, from somewhere between the left at 0 and the right at 1."""
        self.sounds.append((sound, across))

    def new_question(self) -> None:
        """Drops the presses that come too soon to be an answer: they were meant for what went."""
        self.deaf_until = self.now + _REACTION_TIME
        self.pressed_key = self.typed = ""

    def key(self, *names: str) -> bool:
        """Whether one of these keys was pressed. The first to ask takes it.

        Names are pygame's on a US keyboard, as `tab`, `f1`, `page up` and `escape`, after any of
        `ctrl+alt+shift+`. A sign such as `?` is named without the keys that reach it, and the
        keypad has `enter` and plain digits. A text field being edited keeps keys to itself.
        """
        if self.inert or self.editing or self.open_popup or self.pressed_key not in names:
            return False
        if self.pressed_key == "enter":
            self.play(Sound.CLICK)
        self.pressed_key = ""
        return True

    def any_input(self) -> bool:
        """Whether any key or button went down. Takes it, as for skipping an animation."""
        if self.inert or not (self.pressed_key or self.button_went_down):
            return False
        self.pressed_key, self._press = "", None
        return True

    @property
    def button_went_down(self) -> bool:
        return self._event.type == pygame.MOUSEBUTTONDOWN

    @property
    def clicks(self) -> int:
        """Of the button that has just gone down: 2 for a double click."""
        return getattr(self._event, "clicks", 1)

    def region(self, box: Box, label: str = "", key: Hashable = None, layer: int = 0) -> Touch:
        """Claims a box for the pointer. Of those under it, the last claimed gets the input.

        A region is known between frames by its place, or by a key if it moves while dragged.
        """
        visible = box.overlap(self.clip)
        if self.inert or not (visible.w and visible.h):
            return _UNTOUCHED
        key = (label, box) if key is None else key
        self.regions.append(Region(key, visible, label, layer))
        hovered = self._hot is not None and self._hot.key == key
        press = self._press
        if press is None:
            return Touch(hovered=True) if hovered else _UNTOUCHED
        if press.key != key:
            return _UNTOUCHED
        left, up = press.button == pygame.BUTTON_LEFT, self._event.type == pygame.MOUSEBUTTONUP
        if left and up and hovered and not press.moved:
            # From the middle, so that it tells nobody else in the room what was chosen.
            self.play(Sound.CLICK)
        return Touch(
            hovered=hovered,
            pressed=left and self.button_went_down,
            held=left and not up,
            dragging=left and press.moved,
            released=left and up,
            clicked=left and up and hovered,
            right_clicked=press.button == pygame.BUTTON_RIGHT and up and not press.moved,
            side_dragging=not left and press.moved,
        )

    def wheel(self, box: Box, layer: int = 0) -> float:
        """Notches turned over a box, positive away from the player. The first to ask takes them.

        A trackpad gives small fractions, so do not round them: see `wheel_rows`.
        """
        covered = self._hot is not None and self._hot.layer > layer
        if self.inert or covered or not box.overlap(self.clip).holds(self.mouse):
            return 0
        notches, self._wheel = self._wheel, 0
        return notches

    def wheel_rows(self, box: Box, layer: int = 0) -> int:
        """The wheel, for a list that moves by whole rows. Fractions add up from frame to frame."""
        self._part_row += self.wheel(box, layer) * _ROWS_A_NOTCH
        rows = round(self._part_row)
        self._part_row -= rows
        return rows

    def tooltip(self, touch: Touch, text: str) -> None:
        """Explains a region once the pointer has rested on it."""
        if not (text and touch.hovered):
            return
        wait = self._hot_since + _TOOLTIP_DELAY - self.now
        if wait > 0:
            self.wake_in(wait)
            return
        offset = 10, (-12 if self.mouse[1] > self.box.h - 120 else 22)
        lines = [(text, theme.SMALL, theme.TEXT)]
        self.later(lambda: figures.callout(self, self.mouse, lines, offset, leader=False))

    def later(self, draw: Callable[[], object]) -> None:
        """Draws something on top of the whole scene, unclipped."""
        if not self.inert:
            self._later.append(draw)

    def on_top(self, draw: Callable[[], object]) -> None:
        """As `later`, for what keeps within the `live` area, if it is in one."""
        if self._over_live is None:
            self.later(draw)
        else:
            self._over_live.append(draw)

    def live(self, box: Box, draw: Callable[[], object]) -> None:
        """Draws all of a box, such as a table. While the pointer moves there, that is enough.

        Such frames call `draw` alone. The rest of the screen keeps its pixels until the pointer
        rests or leaves, but for the panels that `follow` it.
        """
        wake_at, self.wake_at = self.wake_at, None

        def draw_all() -> None:
            self._over_live = []
            draw()
            on_top, self._over_live = self._over_live, None
            for each in on_top:
                each()

        area = self._drawn(box, draw_all, self.now)._replace(draw=draw)
        # The area's own animation does not call for whole frames.
        if self.wake_at is not None:
            self._live_wake_at = self.wake_at
        self.wake_at = wake_at
        self._live = [area] if box.holds(self.mouse) and not self.inert else []

    def follow(self, box: Box, draw: Callable[[], object]) -> None:
        """Draws all of a panel that shows what the pointer does in the `live` area before it."""
        area = self._drawn(box, draw, self.now + PANEL_SECONDS)
        if self._live:
            self._live.append(area)

    # For the app

    def draw_live_area(self, last: Shown) -> bool:
        """Makes this frame out of the last one and its live areas, if nothing else has changed.

        Presses and keys can change anything, so only a gesture is left to them.
        """
        areas, self._live = self._live, []
        is_current = self.surface is self._live_surface and self.now < self._live_until
        is_within = areas and areas[0].box.holds(self.mouse) and self._event.type in _GESTURES
        if not (is_current and is_within):
            self._live_surface, self._live_until = self.surface, math.inf
            return False
        regions = texts = 0
        for area in areas:
            self.regions += last.regions[regions : area.regions.start]
            self.texts += last.texts[texts : area.texts.start]
            if area is areas[0]:
                self.live(area.box, area.draw)
            elif area.due <= self.now:
                self.follow(area.box, area.draw)
            else:
                self._keep(area, last)
            regions, texts = area.regions.stop, area.texts.stop
        self.regions += last.regions[regions:]
        self.texts += last.texts[texts:]
        self._live_wake_at = min(self._live_wake_at, self._live_until, self.now + PANEL_SECONDS)
        return True

    def spoil_live_area(self) -> None:
        """Makes the next frame whole, as when something has been drawn over the panels."""
        self._live = []

    def begin(self, event: pygame.Event, now: float, pixels_per_point: float = 1) -> None:
        """Starts a frame with one input, aimed at the regions of the frame before."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.shift = bool(event.mod & pygame.KMOD_SHIFT)
        if event.type == pygame.KEYUP:
            self._keyboard.release()
        if event.type in _PRESSES and now < self.deaf_until:
            event = pygame.Event(pygame.NOEVENT)
        animating = self.wake_at is not None and self.wake_at <= self.now
        self.dt = now - self.now if animating else 0
        self.now, self.wake_at, self._event = now, None, event
        self.pressed_key = self._keyboard.name(event) if event.type == pygame.KEYDOWN else ""
        self.typed = ""
        if event.type == pygame.TEXTINPUT:
            self.typed = self._keyboard.text(event.text, in_field=self.editing is not None)
        self._wheel = event.precise_y if event.type == pygame.MOUSEWHEEL else 0
        self._follow_pointer(event, pixels_per_point / self.scale)
        self.regions, self.sounds = [], []

    def finish(self) -> None:
        if self.wake_at is not None:
            self._live_until = min(self._live_until, self.wake_at)
        if self._live_wake_at < math.inf:
            self.wake_in(self._live_wake_at - self.now)
            self._live_wake_at = math.inf
        while self._later:
            self.spoil_live_area()
            self._later.pop(0)()
        if self._event.type == pygame.MOUSEBUTTONUP:
            self._press = None
        if self.editing or self.open_popup:
            shown = {region.key for region in self.regions}
            if self.editing and self.editing.key not in shown:
                self.editing = None
            if self.open_popup not in shown:
                self.open_popup = None

    def _drawn(self, box: Box, draw: Callable[[], object], due: float) -> LiveArea:
        regions, texts = len(self.regions), len(self.texts)
        with self.clipped(box):
            draw()
        own = slice(regions, len(self.regions)), slice(texts, len(self.texts))
        return LiveArea(box, draw, due, *own)

    def _keep(self, area: LiveArea, last: Shown) -> None:
        def carry_over() -> None:
            self.regions += last.regions[area.regions]
            self.texts += last.texts[area.texts]

        self._live.append(self._drawn(area.box, carry_over, area.due)._replace(draw=area.draw))

    def _follow_pointer(self, event: pygame.Event, units_per_point: float) -> None:
        before = self.mouse
        if hasattr(event, "pos"):
            self.mouse = event.pos[0] * units_per_point, event.pos[1] * units_per_point
        elif event.type == pygame.WINDOWLEAVE and not self._press:
            self.mouse = NOWHERE
        self.moved = self.mouse[0] - before[0], self.mouse[1] - before[1]
        under = [region for region in reversed(self.regions) if region.box.holds(self.mouse)]
        hot = max(under, key=lambda region: region.layer, default=None)
        if (hot and hot.key) != (self._hot and self._hot.key):
            self._hot_since = self.now
        self._hot = hot
        if self.button_went_down:
            self._press = _Press(hot and hot.key, event.button, self.mouse)
            if self.editing and self.editing.key != self._press.key:
                self.editing = None
        elif self._press and distance(self._press.start, self.mouse) > _DRAG_THRESHOLD:
            self._press.moved = True
