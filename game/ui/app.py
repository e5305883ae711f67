"""The window, its stack of scenes, and the loop that sleeps whenever nothing moves."""

import math
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.background import POLL_SECONDS, Soon, hurried
from game.files.errors import FileError
from game.model.house_rules import BY_THE_BOOK
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.desktop import SMALLEST, Size, can_be_seen, open_window, ui_scale
from game.ui.kit.dialogs import Action, Dialog
from game.ui.kit.input_events import COMMANDS, TYPING, InputFilter, merged_events
from game.ui.kit.lettering import box_warning, undrawable
from game.ui.kit.scene import Scene
from game.ui.kit.settings import Settings, load_settings, save_settings
from game.ui.kit.sprites import clear_surface
from game.ui.kit.toasts import Toasts
from game.ui.kit.ui import Shown, Ui
from game.ui.kit.waiting import LongWait
from game.ui.screens.file_errors import UNOPENED, errors_shown
from game.ui.sound.speaker import Speaker
from game.ui.table.art import Model, draw_model
lazy from game.ui.screens.rules import RulesScreen

_FRAME_RATE = 60
_NAP = 0.008
"""Seconds between looks for input. `pygame.event.wait` looks every millisecond, at 2% of a core."""
_PATIENCE = 0.02
_SWITCH_INTERVAL = 0.0005
"""A frame lets go of the interpreter often, and each time waits this long for a busy thread."""
_QUIT_UNSAVED = "Quit without saving?"
_NO_INPUT = pygame.Event(pygame.NOEVENT)


class App:
    """`App.open().run(scene)` plays in a window. `App(size)` draws off screen, with no display."""

    def __init__(
        self,
        size: Size = SMALLEST,
        scale: float | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.ui = Ui(pygame.Surface(size))
        self.scenes: list[Scene] = []
        self.settings = Settings()
        self.window: pygame.Window | None = None
        self.speaker: Speaker | None = None
        """Only a window that can be seen is heard."""
        self.patience: float | None = None
        """Seconds that a frame waits for other threads. Until `run`, it does all its own work."""
        self._fixed_scale = scale
        self._clock = clock
        self._toasts = Toasts()
        self._waiting: LongWait | None = None
        self._dropped: list[Path] = []
        self._inputs = InputFilter()
        self._boxes_explained: set[str] = set()
        self._stale = False
        self._resizing = False
        """Whether to enter or leave full screen, which waits until no frame is being drawn."""

    @classmethod
    def open(cls, size: Size | None = None, clock: Callable[[], float] = time.monotonic) -> App:
        """Opens the window, or raises `NoDisplay`. No sound device is touched."""
        window = open_window(size)
        app = cls(clock=clock)
        app.window, app.settings = window, load_settings()
        window.set_icon(icon())
        if app.settings.full_screen:
            window.set_fullscreen(desktop=True)
        if can_be_seen():
            app.speaker = Speaker()
        return app

    # Scenes

    def push(self, scene: Scene) -> None:
        scene.app = self
        self.scenes.append(scene)
        self._change()

    def pop(self) -> None:
        """Closes the top scene. The window closes with the last."""
        self.scenes.pop().closed()
        if self.scenes:
            self.scenes[-1].resumed()
        self._change()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().closed()
        self.push(scene)

    def pop_to(self, scene: Scene) -> None:
        """Closes every scene above this one."""
        while self.scenes[-1] is not scene:
            self.pop()

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().closed()

    def when_ready[T](
        self, work: Callable[[], T], then: Callable[[T], object], failure: str = UNOPENED
    ) -> None:
        """Does some work on another thread, and goes on with its result.

        If that takes a while, the scenes get no input meanwhile, and a FileError is shown here,
        under the title `failure`.
        """
        sequel = Soon(lambda: partial(then, work()))
        if go_on := sequel():
            go_on()
        else:
            self._waiting = LongWait(sequel, self.ui.now, failure)
            self._change()

    # Telling and asking

    def toast(self, text: str, error: bool = False) -> None:
        self._toasts.add(text, error)
        self._change()

    def message(self, title: str, text: str, error: bool = False) -> None:
        colour = theme.BAD if error else theme.ACCENT
        self.push(Dialog(title, text, [Action("OK", key="enter")], colour))

    def confirm(self, title: str, text: str, yes: str, on_yes: Callable[[], object]) -> None:
        actions = [Action("Cancel", key="escape"), Action(yes, on_yes, "enter")]
        self.push(Dialog(title, text, actions))

    def open_rules(self, rule: str = "") -> None:
        """Shows the rules and the top scene's keys, at a rule number such as `B6` if given."""
        if not isinstance(self.scenes[-1], RulesScreen):
            shown = (scene.house_rules() for scene in reversed(self.scenes))
            house = next(filter(None, shown), BY_THE_BOOK)
            self.push(RulesScreen(self.scenes[-1].keys, rule, house))

    def change_settings(self, settings: Settings) -> None:
        if self.window and settings.full_screen != self.settings.full_screen:
            self._resizing = True
        self.settings = settings
        try:
            save_settings(settings)
        except FileError as error:
            self.toast(f"The settings apply now, but could not be saved: {error}", error=True)

    # The loop

    def run(self, *scenes: Scene) -> None:
        """Puts the scenes on the stack, and plays until none is left or the window is closed."""
        for scene in scenes:
            self.push(scene)
        pace = pygame.Clock()
        self.keep_pace()
        try:
            self.step(pygame.event.get())
            while self.scenes:
                pace.tick(_FRAME_RATE)
                self.step(self._wait())
        finally:
            self.quit()
            self.close_window()

    def keep_pace(self) -> None:
        """From now on, a frame goes without any result that would hold it up."""
        self.patience = _PATIENCE
        sys.setswitchinterval(_SWITCH_INTERVAL)

    def step(self, events: Iterable[pygame.Event] = ()) -> pygame.Surface:
        """Gives each input its frame, then shows and returns an up-to-date picture."""
        self._stale = True
        for event in merged_events(events):
            if event.type == pygame.QUIT:
                self._ask_to_quit()
            elif event.type == pygame.DROPFILE and self.scenes:
                self._dropped.append(Path(event.file))
                self._change()
            elif self._inputs.passes(event):
                self._take(event)
        if self._stale:
            self._frame(_NO_INPUT)
        if self._stale:
            self.ui.animate()
        if self.window and self.scenes:
            self.window.flip()
        return self.ui.surface

    def close_window(self) -> None:
        if self.speaker:
            self.speaker.close()
            self.speaker = None
        if self.window:
            self.window.destroy()
            self.window = None

    def _take(self, event: pygame.Event) -> None:
        """The next input must meet the screen as this one leaves it, unless both go to a field."""
        field = self.ui.editing
        self._frame(event)
        if field and self.ui.editing is field and event.type in TYPING and not self._stale:
            self._stale = True
        elif event.type in COMMANDS or self._stale:
            self._frame(_NO_INPUT)

    def _change(self) -> None:
        """Calls for a whole frame, since the screen no longer shows how things stand."""
        self._stale = True
        self.ui.spoil_live_area()

    def _ask_to_quit(self) -> None:
        self._waiting = None
        if not any(scene.unsaved() for scene in self.scenes):
            self.quit()
        elif getattr(self.scenes[-1], "title", "") != _QUIT_UNSAVED:
            self.confirm(_QUIT_UNSAVED, "Your changes have not been saved.", "Quit", self.quit)

    def _wait(self) -> list[pygame.Event]:
        due = math.inf if self.ui.wake_at is None else self.ui.wake_at
        while not (events := pygame.event.get()) and self._clock() < due:
            time.sleep(_NAP)
        return events

    def _frame(self, event: pygame.Event) -> None:
        self._stale = False
        if not self.scenes:
            return
        ui = self.ui
        surface = self.window.get_surface() if self.window else ui.surface
        last = Shown(ui.regions, ui.texts)
        ui.attach(surface, self._fixed_scale or ui_scale(surface.size, self.settings.ui_scale))
        ui.begin(event, self._clock(), surface.width / self.window.size[0] if self.window else 1)
        with hurried(self.patience) as hurry:
            self._carry_on()
            if not ui.draw_live_area(last):
                self._draw_scenes()
        if hurry and hurry.late:
            ui.wake_in(POLL_SECONDS)
        if self._stale or event.type in COMMANDS:
            ui.spoil_live_area()
        ui.finish()
        if self.speaker and not self.settings.muted:
            for sound, across in ui.sounds:
                self.speaker.play(sound, across, self.settings.volume, ui.now)
        if self.window and self._resizing:
            self._resizing, self._stale = False, True
            if self.settings.full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def _carry_on(self) -> None:
        """Ends a wait that is over, and then opens the files that have been dropped meanwhile."""
        if waiting := self._waiting:
            self._waiting = None
            self.ui.spoil_live_area()
            with errors_shown(self, waiting.failure):
                if self.ui.key("escape"):
                    self._dropped.clear()
                elif go_on := waiting.sequel():
                    go_on()
                else:
                    self._waiting = waiting
        while self._dropped and not self._waiting:
            self.scenes[-1].dropped(self._dropped.pop(0))

    def _draw_scenes(self) -> None:
        ui = self.ui
        ui.surface.fill(theme.SPACE)
        *below, top = self._visible()
        typed, ui.typed, ui.inert = ui.typed, "", True
        for scene in below:
            scene.frame(ui)
            ui.fill(ui.box, theme.faded(theme.SPACE, 0.7))
        waiting = self._waiting
        ui.typed, ui.inert = "" if waiting else typed, bool(waiting)
        wants_rules = ui.pressed_key == "f1" and not waiting
        if wants_rules:
            ui.pressed_key = ""
        self._take_settings_keys()
        top.frame(ui)
        ui.inert = False
        if waiting:
            waiting.draw(ui)
        if wants_rules and self.scenes:
            self.open_rules()
        if self.window and not ui.editing:
            self._explain_boxes()
        self._toasts.frame(ui)

    def _take_settings_keys(self) -> None:
        """Mute and full screen work on every screen, and skip no animation."""
        settings = self.settings
        if self.ui.pressed_key == "ctrl+m":
            self.toast("Sound is on" if settings.muted else "Sound is off. Ctrl+M turns it on.")
            self.change_settings(replace(settings, muted=not settings.muted))
        elif self.ui.pressed_key == "f11":
            self.change_settings(replace(settings, full_screen=not settings.full_screen))
        else:
            return
        self.ui.pressed_key = ""

    def _explain_boxes(self) -> None:
        """Warns of characters on screen that the font lacks, the first time that each is shown."""
        texts = [text for text, _ in self.ui.texts if undrawable(text)]
        # The shortest is likeliest to be a name by itself, rather than a sentence about it.
        for text in sorted(texts, key=len):
            if not self._boxes_explained.issuperset(undrawable(text)):
                self._boxes_explained.update(undrawable(text))
                self.toast(box_warning(text), error=True)

    def _visible(self) -> list[Scene]:
        first = len(self.scenes) - 1
        while first and self.scenes[first].floats:
            first -= 1
        return self.scenes[first:]


def icon(pixels: int = 64) -> pygame.Surface:
    canvas = Canvas(clear_surface((pixels, pixels)), pixels / 64)
    canvas.panel(canvas.box, theme.PANEL, radius=14)
    draw_model(canvas, Model("escort", 0, theme.SIDES[0]), (34, 30), 52, 1.5)
    return canvas.surface
