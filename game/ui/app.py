"""The window, its stack of scenes, and the loop that sleeps whenever nothing moves."""

import math
import os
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
from game.ui.kit.dialogs import Action, Dialog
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

Size = tuple[int, int]

SMALLEST: Size = (1280, 720)
"""The room that every screen can count on. A smaller window shows the same, scaled down."""
_SMALLEST_WINDOW: Size = (896, 504)
_DESKTOP_BAR = 64
"""A task bar or a title bar may take this many pixels, at 125%."""
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Or Windows stretches the window as a bitmap.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_FRAME_RATE = 60
_NAP = 0.008
"""Seconds between looks for input. `pygame.event.wait` looks every millisecond, at 2% of a core."""
_PATIENCE = 0.02
_SWITCH_INTERVAL = 0.0005
"""A frame lets go of the interpreter often, and each time waits this long for a busy thread."""
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_QUIT_UNSAVED = "Quit without saving?"
_NO_INPUT = pygame.Event(pygame.NOEVENT)
_ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
_REPEATING = (*_ARROWS, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE)
_BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT)
_COMMANDS = (*_BUTTONS, *_TYPING)
_GESTURES = (pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.KEYUP, pygame.WINDOWLEAVE)


class NoDisplay(Exception):  # noqa: N818
    """There is no screen to open a window on."""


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
        self._held_keys: set[int] = set()
        self._boxes_explained: set[str] = set()
        self._stale = False
        self._resizing = False
        """Whether to enter or leave full screen, which waits until no frame is being drawn."""

    @classmethod
    def open(cls, size: Size | None = None, clock: Callable[[], float] = time.monotonic) -> App:
        """Opens the window, or raises `NoDisplay`. No sound device is touched."""
        for hint, value in _SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(f"there is no display to open a window on ({error})") from error
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
            pygame.display.quit()
            raise NoDisplay("there is no display to open a window on")
        app = cls(clock=clock)
        app.settings = load_settings()
        desktop = pygame.display.get_desktop_sizes()[0]
        opening, cramped = (size, False) if size else opening_size(desktop)
        app.window = pygame.Window(
            "Prize Crew", opening, resizable=True, maximized=cramped, allow_high_dpi=True
        )
        app.window.minimum_size = _SMALLEST_WINDOW
        app.window.set_icon(icon())
        if app.settings.full_screen:
            app.window.set_fullscreen(desktop=True)
        if driver not in _UNSEEN_DRIVERS:
            app.speaker = Speaker()
        pygame.key.set_repeat(350, 45)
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
        for event in _merged(events):
            if event.type == pygame.QUIT:
                self._ask_to_quit()
            elif event.type == pygame.DROPFILE and self.scenes:
                self._dropped.append(Path(event.file))
                self._change()
            elif event.type in _COMMANDS + _GESTURES and not self._is_unwanted_repeat(event):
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
        if field and self.ui.editing is field and event.type in _TYPING and not self._stale:
            self._stale = True
        elif event.type in _COMMANDS or self._stale:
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

    def _is_unwanted_repeat(self, event: pygame.Event) -> bool:
        """A held key would answer one question after another, and run through a hand-over."""
        if event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key not in _REPEATING:
            if event.key in self._held_keys:
                return True
            self._held_keys.add(event.key)
        return False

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
        if self._stale or event.type in _COMMANDS:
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


def ui_scale(size: Size, preference: float = 1) -> float:
    """Gives the pixels to a logical unit. Larger windows get both larger type and more room."""
    largest = min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])
    return min(max(1, round(largest / 1.2 * 8) / 8) * preference, largest)


def opening_size(desktop: Size) -> tuple[Size, bool]:
    """A size that clears the desktop's bars when centred, and whether it had to be cut down.

    Such a window opens maximised, since only the system knows just how much room there is.
    """
    width, height = desktop
    wanted = max(SMALLEST[0], width * 5 // 6), max(SMALLEST[1], height * 5 // 6)
    size = min(wanted[0], width), min(wanted[1], height - 2 * _DESKTOP_BAR)
    return size, size != wanted


def icon(pixels: int = 64) -> pygame.Surface:
    canvas = Canvas(clear_surface((pixels, pixels)), pixels / 64)
    canvas.panel(canvas.box, theme.PANEL, radius=14)
    draw_model(canvas, Model("escort", 0, theme.SIDES[0]), (34, 30), 52, 1.5)
    return canvas.surface


def _merged(events: Iterable[pygame.Event]) -> list[pygame.Event]:
    """The events, with each run of pointer moves or wheel turns made into one."""
    merged: list[pygame.Event] = []
    for event in events:
        if event.type in _BUTTONS and event.button > pygame.BUTTON_RIGHT:
            continue  # The wheel also arrives as buttons 4 and 5
        repeats = merged and merged[-1].type == event.type
        if repeats and event.type == pygame.MOUSEMOTION:
            merged[-1] = event
        elif repeats and event.type == pygame.MOUSEWHEEL:
            merged[-1].precise_y += event.precise_y
        else:
            merged.append(event)
    return merged
