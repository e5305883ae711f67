"""Plays the game as a person does: real events in; widgets, words and pixels out.

    with Window(scene) as window:
        window.click("Play")
        window.press("enter")
        assert window.shows("Turn 1")

Points are in logical units. Time stands still until `wait` or `settle`.
"""

import os

import pygame

from game.geometry.plane import between
from game.ui.app import App

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT, "shift": pygame.KMOD_LSHIFT}


class Window:
    def __init__(self, *scenes, size=(1280, 720)):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        self.now = 0.0
        self.inputs = 0
        """Clicks, drags and key presses so far."""
        self.hasty = False
        """Whether to press at once, rather than after a look at a new question."""
        self.app = App.open(size, clock=lambda: self.now)
        pygame.event.clear()
        self.show(*scenes)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.app.quit()
        self.app.close_window()

    def show(self, *scenes):
        for scene in scenes:
            self.app.push(scene)
        self.step()

    # Looking

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def texts(self):
        return [text for text, _ in self.app.ui.texts]

    @property
    def labels(self):
        """Of the widgets that can be reached now."""
        return [region.label for region in self.app.ui.regions if region.label]

    @property
    def clipped(self):
        """Texts that were cut short for want of room."""
        own = ("thinking…", "Working it out…", "each PDS buys…", "Save as…", "Browse…")
        return [text for text in self.texts if text.endswith("…") and not text.endswith(own)]

    def shows(self, words):
        """Whether the words are on screen, even if wrapped over lines."""
        return words in " ".join(self.texts)

    def find(self, label):
        """The box of the topmost widget with this label or, failing that, of this text."""
        boxes = [region.box for region in self.app.ui.regions if region.label == label]
        boxes = boxes or [box for text, box in self.app.ui.texts if text == label]
        assert boxes, f"no {label!r} among {self.labels} or {self.texts}"
        return boxes[-1]

    def pixels(self):
        return pygame.image.tobytes(self.app.ui.surface, "RGB")

    def screenshot(self, path):
        pygame.image.save(self.app.ui.surface, path)

    # Doing. A target is a label or a point.

    def move(self, target):
        self._post(pygame.MOUSEMOTION, pos=self._pixel(target), rel=(0, 0), buttons=(0, 0, 0))
        self.step()  # The pointer comes to rest, and the panels catch up with it.

    def click(self, target, button=pygame.BUTTON_LEFT):
        point = self._point(target)
        self.drag(point, point, button, steps=0)

    def multi_click(self, target, count):
        """A double click, or a triple one."""
        pos = self._pixel(target)
        for clicks in range(1, count + 1):
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._post(kind, pos=pos, button=pygame.BUTTON_LEFT, clicks=clicks)

    def right_click(self, target):
        self.click(target, pygame.BUTTON_RIGHT)

    def drag(self, start, end, button=pygame.BUTTON_LEFT, steps=3):
        self._react()
        start, end = self._point(start), self._point(end)
        self.move(start)
        self._post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(start), button=button)
        for step in range(1, steps + 1):
            self.move(between(start, end, step / steps))
        self._post(pygame.MOUSEBUTTONUP, pos=self._pixel(end), button=button)

    def wheel(self, target, notches):
        self.move(target)
        self._post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches))

    def press(self, *keys):
        """Keys by name, as `enter` or `ctrl+z`. One that is a character is also typed."""
        for key in keys:
            *held, name = key.split("+") if len(key) > 1 else [key]
            code = pygame.key.key_code("return" if name == "enter" else name)
            text = "" if held else " " if name == "space" else name if len(name) == 1 else ""
            self._stroke(code, sum(_MODIFIERS[word] for word in held), text)

    def type(self, text):
        for char in text:
            code = ord(char.lower()) if char.isascii() else pygame.K_UNKNOWN
            self._stroke(code, pygame.KMOD_LSHIFT * char.isupper(), char)

    def strike(self, code, scancode, mod=0, text=""):
        """A key just as SDL reports it, on whatever layout."""
        self._stroke(ord(code) if isinstance(code, str) else code, mod, text, scancode)

    def hold(self, key, repeats=5):
        """Keeps a key down for long enough to repeat, slowly."""
        code = pygame.key.key_code("return" if key == "enter" else key)
        for _ in range(repeats):
            self.now += 1
            self._post(pygame.KEYDOWN, key=code, mod=0, unicode="")
        self._post(pygame.KEYUP, key=code, mod=0)

    def hold_shift(self, down=True):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self._post(kind, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT * down)

    def resize(self, size):
        self.app.window.size = size
        self.step()

    def drop(self, path):
        self._post(pygame.DROPFILE, file=str(path))

    def wait(self, seconds):
        """Lets time pass, and draws one frame."""
        self.now += seconds
        self.step()

    def settle(self, limit=600, tick=0.25):
        """Lets time pass until nothing asks for another frame."""
        deadline = self.now + limit
        while self.app.scenes and self.app.ui.wake_at is not None:
            assert self.now < deadline, "the window never came to rest"
            self.wait(max(tick, self.app.ui.wake_at - self.now))

    def step(self):
        self.app.step(pygame.event.get())

    def _react(self):
        self.inputs += 1
        if not self.hasty:
            self.now = max(self.now, self.app.ui.deaf_until)

    def _stroke(self, code, mod, text, scancode=0):
        self._react()
        self._post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode=text)
        if text:
            self._post(pygame.TEXTINPUT, text=text)
        self._post(pygame.KEYUP, key=code, mod=0)

    def _post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))
        self.step()

    def _point(self, target):
        return self.find(target).centre if isinstance(target, str) else target

    def _pixel(self, target):
        x, y = self.app.ui.pixel(self._point(target))
        return round(x), round(y)
