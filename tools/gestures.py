"""Seeded random input for whatever screen an app shows."""

from collections import Counter, deque
from collections.abc import Sequence
from pathlib import Path
from random import Random

import pygame

from game.geometry.plane import Point, between
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.kit.desktop import SMALLEST
from game.ui.lab.scene import LabScene
from game.ui.replay.viewer import Viewer
from game.ui.screens.rules import RulesScreen
from game.ui.setup.scene import BattleSetup

_KEYS = (
    *("tab", "left", "right", "up", "down", "backspace", "delete", "space") * 3,
    *("home", "end", "page up", "page down", "f1", "f5"),
    *"abcdefghijklmnopqrstuvwxyz01234+-,.[]",
)
_CHORDS = (
    *((pygame.KMOD_LCTRL, key) for key in (*"zzzyssafove", "return")),
    (pygame.KMOD_LSHIFT, "tab"),
)
_TEXTS = (
    *("0", "7", "999", "-1", "²", "P2+4", "ts3 md2,pp1", " "),
    *("Аврора", "<b>[red]", "../up", "~", "W" * 250),
)
_SIZES = (*(SMALLEST,) * 5, (1281, 1400), (1366, 768), (1920, 1080), (2560, 721), (3840, 2160))


class Monkey:
    def __init__(self, app: App, seed: int, files: Sequence[Path] = ()) -> None:
        """`files` are for dropping on the window."""
        self.app = app
        self.files = files
        self.latest: deque[str] = deque([""], maxlen=12)
        """What it did last, in words."""
        self._dice = Random(seed)
        self._clicked: Counter[str] = Counter()

    def act(self) -> None:
        """Gives one input."""
        dice = self._dice
        scene = self.app.scenes[-1]
        in_battle = isinstance(scene, BattleScene)
        weights = {
            self._click_widget: 30,
            self._click: 14,
            self._drag: 9,
            self._wheel: 4,
            self._key: 18,
            self._enter: 25 if in_battle else 4,
            self._escape: 30 if isinstance(scene, RulesScreen) else 5 if scene.floats else 1,
            self._type: 40 if self.app.ui.editing else 1,
            self._resize: 1 if self.app.ui.surface.size == SMALLEST else 12,  # Large is slow.
            self._drop: 1.5 * bool(self.files),
        }
        self.latest.append(f"{type(scene).__name__}:")
        dice.choices(list(weights), list(weights.values()))[0]()

    def _click_widget(self) -> None:
        """Of a few, the one that it has clicked least, so that it gets everywhere."""
        if not (regions := self.app.ui.regions):
            return
        region = min(self._dice.choices(regions, k=3), key=lambda each: self._clicked[each.label])
        self._clicked[region.label] += 1
        self.latest[-1] += f" {region.label!r}"
        self._stroke(region.box.centre, region.box.centre, pygame.BUTTON_LEFT)

    def _click(self) -> None:
        point = self._somewhere()
        self._stroke(point, point, self._button())

    def _drag(self) -> None:
        self._stroke(self._somewhere(), self._somewhere(), self._button())

    def _wheel(self) -> None:
        notches = self._dice.choice((-20, -3, -1, 1, 3, 20))
        self._send(pygame.MOUSEMOTION, pos=self.app.ui.pixel(self._somewhere()))
        self._send(pygame.MOUSEWHEEL, precise_y=notches)

    def _key(self) -> None:
        if self._dice.random() < 0.2:
            held, name = self._dice.choice(_CHORDS)
            self.press(name, held)
        else:
            self.press(self._dice.choice(_KEYS))

    def _enter(self) -> None:
        self.press("return")

    def _escape(self) -> None:
        self.press("escape")

    def _type(self) -> None:
        self._send(pygame.TEXTINPUT, text=self._dice.choice(_TEXTS))

    def _resize(self) -> None:
        assert self.app.window
        self.app.window.size = size = self._dice.choice(_SIZES)
        self._send(pygame.WINDOWRESIZED, size=size)

    def _drop(self) -> None:
        self._send(pygame.DROPFILE, file=str(self._dice.choice(self.files)))

    def _button(self) -> int:
        return self._dice.choice((1, 1, 1, 1, 2, 3, 3))

    def _somewhere(self) -> Point:
        """On a unit, in a widget, or anywhere in the window or just outside it."""
        dice, ui = self._dice, self.app.ui
        if dice.random() < 0.45 and (units := self._units()):
            return dice.choice(units)
        box = (
            dice.choice(ui.regions).box if ui.regions and dice.random() < 0.4 else ui.box.inset(-9)
        )
        return dice.uniform(box.x, box.right), dice.uniform(box.y, box.bottom)

    def _units(self) -> list[Point]:
        match scene := self.app.scenes[-1]:
            case BattleScene():
                view, table = scene.stage, scene.match.table
            case LabScene():
                view, table = scene.stage, scene.study.table
            case BattleSetup():
                view, table = scene.board.view, scene.draft.table
            case Viewer():
                view, table = scene.view, scene.playback.table
            case _:
                return []
        places = (view.camera.to_screen(unit.at) for unit in table.units.values() if unit.active)
        return [place for place in places if view.camera.box.holds(place)]

    def _stroke(self, start: Point, end: Point, button: int) -> None:
        """Now and then a key is pressed in the middle of a drag."""
        pixel = self.app.ui.pixel
        self._send(pygame.MOUSEBUTTONDOWN, pos=pixel(start), button=button)
        for share in (0.5, 1) if start != end else ():
            self._send(pygame.MOUSEMOTION, pos=pixel(between(start, end, share)))
            if self._dice.random() < 0.1:
                self._key()
        self._send(pygame.MOUSEBUTTONUP, pos=pixel(end), button=button)

    def press(self, name: str, held: int = 0) -> None:
        code = pygame.key.key_code(name)
        self.latest[-1] += f" {name!r}"
        self._send(pygame.KEYDOWN, key=code, mod=held)
        if len(name) == 1 and not held:
            self._send(pygame.TEXTINPUT, text=name)
        self._send(pygame.KEYUP, key=code, mod=0)

    def _send(self, kind: int, **attributes: object) -> None:
        self.latest[-1] += f" {pygame.event.event_name(kind)}{list(attributes.values())}"
        self.app.step([pygame.Event(kind, attributes)])
