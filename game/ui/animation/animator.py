"""Plays events on a table view, by a clock that the caller advances."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.match.crashes import stopped_short
from game.model.events import Event, Step, apply
from game.model.table import Table
from game.ui.animation.beat import Beat, Cue
from game.ui.animation.beat_choice import next_beat
from game.ui.animation.framing import glide_to
from game.ui.animation.stage import Stage
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.table.view import TableView

_QUICKENING = 0.88
"""Each beat of a kind takes this share of the time of the last, within one step of the turn."""
_QUICKEST = 0.35
_WORTH_A_CLOSE_UP = (Step.MOVE, Step.APPROACH, Step.STRIKE, Step.FIRE, Step.MELEE)
_LOOK_AHEAD = 60
_MOST_HEARD_AT_ONCE = 3
"""A frame that passes many beats, at speed or after a stall, plays only its last few cues."""
_CARD_LINGERS = 1.1
"""Seconds for which the last card stays to be read, while play goes on."""


class Animator:
    """In each frame, advance it, draw its table, and then draw it:

        animator.play(match.answer(answer))
        ...
        animator.run(ui, app.settings.animation_speed)
        view.draw(ui, box, animator.table)
        animator.draw(ui)

    With `close_ups` the camera follows the action. Without, it moves only if it would miss some.
    """

    def __init__(
        self, view: TableView, table: Table, past: Sequence[Event] = (), close_ups: bool = False
    ) -> None:
        self.view = view
        self.close_ups = close_ups
        self._posed: list[str] = []
        self.reset(table, past)

    def reset(self, table: Table, past: Sequence[Event] = ()) -> None:
        """Drops whatever is playing, and starts again from the table that these events led to."""
        self.table = table
        """This is the table after the events shown so far."""
        self.shown = len(past)
        self._events = list(past)
        self._beat: Beat | None = None
        self._framed: Beat | None = None
        """The beat that is waiting for the camera."""
        self._framed_step: tuple[int, Step] | None = None
        self._fading: list[Beat] = []
        self._last: Beat | None = None
        self._repeats: Counter[object] = Counter()
        self._unheard: list[Cue] = []
        """The cues of the beat that is playing whose moment has not come."""
        self._due: list[Cue] = []
        """These are the cues whose moment came in this frame."""
        self._pose()

    def play(self, events: Iterable[Event]) -> None:
        """Adds events to those waiting to be shown."""
        self._events += stopped_short(events)

    @property
    def busy(self) -> bool:
        """Whether any event has yet to finish."""
        return self._beat is not None or self.shown < len(self._events)

    @property
    def moving(self) -> bool:
        """Whether the picture is still changing, as sparks do for a while after the last event."""
        return self.busy or bool(self._fading or self._last)

    @property
    def covers_table(self) -> bool:
        return bool(self._beat and self._beat.covers_table)

    @property
    def event(self) -> Event | None:
        """The one being shown."""
        beat = self._framed or self._beat
        return beat.events[0] if beat else None

    def run(self, ui: Ui, speed: float = 1) -> None:
        """Plays one frame in a window, where any key or click skips."""
        if self.busy and ui.any_input():
            self.skip()
        self.advance(ui.dt, speed)
        if self.moving:
            ui.animate()

    def advance(self, seconds: float, speed: float = 1) -> None:
        """Lets time pass. At a speed of 0, everything happens at once."""
        if not speed:
            self.skip()
            return
        left, self._due = seconds * speed, []
        while beat := self._beat or self._begin():
            taken = min(left, beat.seconds - beat.age)
            self._age(taken)
            beat.age = beat.seconds if taken < left else beat.age + taken
            left -= taken
            beat.steer(self.view.camera)
            self._due += [cue for cue in self._unheard if cue.share <= beat.progress]
            self._unheard = [cue for cue in self._unheard if cue.share > beat.progress]
            if beat.progress >= beat.lands and not beat.landed:
                beat.landed = True
                self._show(len(beat.events))
            if beat.age < beat.seconds:
                break
            self._retire(beat)
        self._age(left)
        self._pose()

    def skip(self) -> None:
        """Shows the result of everything at once."""
        if self.moving:
            self._show(len(self._events) - self.shown)
            self.reset(self.table, self._events)

    def draw(self, canvas: Canvas, clear_of: Sequence[Box] = ()) -> None:
        """Draws over the table, which must have been drawn in this frame. A `Ui` hears it too."""
        if not (self.moving or self._due):
            return
        stage = Stage(canvas, self.view, self.table)
        stage.reserved += clear_of
        due, self._due = self._due, []
        if isinstance(canvas, Ui):
            for sound, _, place in due[-_MOST_HEARD_AT_ONCE:]:
                canvas.play(sound, stage.across(place))
        with canvas.clipped(stage.box):
            for beat in (*self._fading, self._beat):
                if beat:
                    beat.draw(stage)
            if carded := self._beat if self._beat and self._beat.has_card else self._last:
                carded.draw_card(stage)

    def _begin(self) -> Beat | None:
        if self._framed:
            self._beat, self._framed = self._framed, None
        elif self.shown < len(self._events):
            beat = next_beat(self.table, self._events, self.shown)
            likeness = type(beat), beat.event.turn, beat.event.step
            beat.seconds *= max(_QUICKENING ** self._repeats[likeness], _QUICKEST)
            self._repeats[likeness] += 1
            glide = self._glide_to(beat)
            self._beat, self._framed = (glide, beat) if glide else (beat, None)
        self._unheard = list(self._beat.cues()) if self._beat else []
        return self._beat

    def _glide_to(self, beat: Beat) -> Beat | None:
        if not beat.subjects():
            return None
        step = beat.event.turn, beat.event.step
        close_up = self.close_ups and step != self._framed_step and step[1] in _WORTH_A_CLOSE_UP
        self._framed_step = step
        coming = self._events[self.shown : self.shown + _LOOK_AHEAD]
        return glide_to(self.view.camera, beat, coming, close_up)

    def _show(self, count: int) -> None:
        for event in self._events[self.shown : self.shown + count]:
            self.table = apply(self.table, event)
        self.shown += count

    def _retire(self, beat: Beat) -> None:
        self._beat = None
        if beat.afterglow:
            self._fading.append(beat)
        if beat.seconds and beat.events:
            self._last = beat if beat.has_card else None

    def _age(self, seconds: float) -> None:
        for beat in {*self._fading, self._last}:
            if beat:
                beat.age += seconds
        self._fading = [beat for beat in self._fading if beat.overtime < beat.afterglow]
        if self._last and self._last.overtime >= _CARD_LINGERS:
            self._last = None

    def _pose(self) -> None:
        for unit_id in self._posed:
            self.view.poses.pop(unit_id, None)
        poses = self._beat.poses() if self._beat else {}
        self.view.poses.update(poses)
        self._posed = list(poses)
