"""The longest frame of whole battles and of the other screens, played with real input.

A frame here is all that one input causes, which for a key or a click is two or three drawings.
"""

import gc
import math
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
from msgspec.structs import replace

from game.files import folders
from game.files.saves import write_save
from game.files.scenarios import load_scenario
from game.match.match import Match
from game.model.scenario import MovementModel, Scenario
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.start import begin_battle, load_the_rest, main_menu
from tools.benchmark.figures import Figure
lazy from tools.benchmark.engine import at_the_limits, multiplied
lazy from tools.benchmark.files import fleet_file
lazy from tools.benchmark.records import long_battle
lazy from tools.remote_friend import join_a_friend

_SIZE = 1920, 1080
_BATTLES = Path(__file__).parent / "battles"
_TICK = 0.25
"""Seconds of a frame by the app's clock, so that animations pass in few frames."""
_LONGEST_FIGHT = 40
_AIDS = {"OrdersTool": "nihjmn", "WaveTool": "amh", "FireTool": "h"}
"""The keys that call up odds and advice, in each tool."""
_FOR_ALL = {"OrdersTool": "ctrl+return", "FireTool": "a"}


class Player:
    """Gives input to a window, and times each frame."""

    def __init__(self) -> None:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        gc.set_threshold(20_000)  # As the command line sets it.
        self._now, self._dice = 0.0, Random(1)
        self.app = App.open(_SIZE, lambda: self._now)
        self.app.push(main_menu(self.app))
        self.app.step()
        self.app.keep_pace()
        load_the_rest()
        self.own = self.shared = 0.0
        """The longest frame, in seconds of the window's thread and of all the process's threads."""

    def step(self, *events: pygame.Event) -> None:
        self._now += _TICK
        own, shared = time.thread_time(), time.process_time()
        self.app.step(events)
        self.own = max(self.own, time.thread_time() - own)
        self.shared = max(self.shared, time.process_time() - shared)

    def rest(self, seconds: float = math.inf) -> None:
        """Draws the frames that are asked for, until none is or the time is up."""
        deadline = time.monotonic() + seconds
        while (due := self.app.ui.wake_at) is not None and time.monotonic() < deadline:
            time.sleep(min(max(due - self._now, 0), _TICK))
            self.step()

    def press(self, *keys: str, seconds: float = 2) -> None:
        for key in keys:
            held, _, name = key.rpartition("+")
            code, mod = pygame.key.key_code(name), pygame.KMOD_LCTRL * bool(held)
            self.step(pygame.Event(pygame.KEYDOWN, key=code, mod=mod))
            self.step(pygame.Event(pygame.KEYUP, key=code, mod=0))
            self.rest(seconds)

    def click(self, label: str, seconds: float = 2) -> None:
        box = next(each.box for each in self.app.ui.regions if each.label == label)
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.step(pygame.Event(kind, pos=self.app.ui.pixel(box.centre), button=1))
        self.rest(seconds)

    def drop(self, path: Path) -> None:
        self.step(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.rest(2)

    def fight(self, turns: int = 3) -> None:
        """Looks at the aids and at some units when a question first comes up in a turn."""
        while not isinstance(scene := self.app.scenes[-1], BattleScene):
            self.press("return")
        seen, deadline = set(), time.monotonic() + _LONGEST_FIGHT
        while scene.match.question and scene.match.table.turn <= turns:
            if time.monotonic() > deadline:
                return
            tool = scene.tool
            name = type(tool).__name__
            if tool and (name, tool.table.turn) not in seen:
                seen.add((name, tool.table.turn))
                self.press(*_AIDS.get(name, ""), seconds=0.5)
                for at in self._dice.choices(places := tool.in_view(), k=4 * bool(places)):
                    pixel = self.app.ui.pixel(tool.stage.camera.to_screen(at))
                    self.step(pygame.Event(pygame.MOUSEMOTION, pos=pixel))
            self.press(_FOR_ALL.get(name, "return"), seconds=0)
            if tool and scene.tool is tool:
                self.press("return", seconds=0)
            self.rest(0.05)


def _battle(
    player: Player, scenario: Scenario, level: str = "quick", own_dice: bool = False, turns: int = 4
) -> None:
    match = Match(scenario, seed=1)
    match.use_own_dice(own_dice)
    match.computers.update({scenario.sides[1].id: level} if level else {})
    begin_battle(player.app, match)
    player.fight(turns)


def _doors(player: Player) -> None:
    for key in (*"lqubasroj", "f1"):
        player.press(key, "escape")


def _lab(player: Player) -> None:
    player.press(*"amovv")
    player.press("n", seconds=math.inf)
    player.press("escape", "ctrl+e", "return", "return", "escape")


def _lab_on(player: Player, path: Path) -> None:
    """Changes the boarder's speed and course, and runs an attempt."""
    player.press("a")
    player.drop(path)
    player.rest(30)
    player.press("up", "up", "left", "m", "v", "v", "return", "escape")


def _replay(player: Player, save: Path) -> None:
    player.drop(save)
    player.press("w", "end", "home")
    for exported in (0, 3, 4, 6, 7):
        player.press("e", *["right"] * exported, seconds=0)
        player.press("return", seconds=8)
        while player.app.scenes[-1].floats:
            player.press("escape", seconds=0)


def _printing(player: Player) -> None:
    player.press("b")
    player.click("Fair fleets")
    player.click("Print")
    player.press("return", seconds=math.inf)


def _importing(player: Player) -> None:
    player.drop(fleet_file(200))
    player.click(next(x.label for x in player.app.ui.regions if x.label.startswith("Carry")))
    player.press("return", "down", "escape", *"sb")


def _missions(player: Player) -> None:
    player.press(*"qssr23456", "return")
    player.fight(1)


def _cruise(player: Player) -> None:
    player.press("u", "return")
    for _ in range(4):
        player.press("return", "a", "return", "return", seconds=3)


def _remote(player: Player) -> None:
    friend = join_a_friend(player.app, folders.data_folder(), Random(2))
    player.fight(3)
    friend.close()


def tours(folder: Path) -> Iterator[tuple[str, Callable[[Player], None]]]:
    ten = load_scenario("ten-ships")
    vector = partial(replace, movement=MovementModel.VECTOR)
    yield "Each door of the menu", _doors
    for name in ("carrier-assault", "moultrie-roads", "nyman-vs-nemesis", "hammer-and-shell"):
        yield f"`{name}`", partial(_battle, scenario=load_scenario(name))
    yield "`ten-ships` against the expert", partial(_battle, scenario=ten, level="expert")
    yield "`ten-ships` with typed dice", partial(_battle, scenario=ten, own_dice=True, turns=2)
    shadow = vector(load_scenario("anvil-shadow"))
    yield "`anvil-shadow`, vector, hot seat", partial(_battle, scenario=shadow, level="")
    for path in sorted(_BATTLES.glob("*.yaml")):
        yield (hard := load_scenario(path)).name, partial(_battle, scenario=hard, level="")
    yield "A hundred ships", partial(_battle, scenario=multiplied(ten, 10), turns=3)
    yield "A hundred, vector", partial(_battle, scenario=vector(multiplied(ten, 10)), turns=1)
    carriers = at_the_limits(load_scenario("carrier-assault"))
    yield "400 carriers", partial(_battle, scenario=carriers, turns=1)
    yield "The lab", _lab
    for name in ("troopships", "even-fight"):
        yield f"The lab on `{name}`", partial(_lab_on, path=_BATTLES / f"{name}.yaml")
    yield "Printing", _printing
    yield "Importing 200 ships", _importing
    yield "Missions", _missions
    yield "A cruise", _cruise
    yield "A remote game", _remote
    write_save(save := folder / "long.pcsave", long_battle(100).record())
    yield "A save of 100 turns, and its exports", partial(_replay, save=save)


def timed(tour: Callable[[Player], None]) -> tuple[float, float]:
    with TemporaryDirectory() as home:
        os.environ[folders.DATA_VARIABLE] = os.environ[folders.CONFIG_VARIABLE] = home
        player = Player()
        tour(player)
        player.app.quit()
    return player.own, player.shared


def measure() -> Iterator[Figure]:
    # Each in a new process, with nothing imported, drawn or kept by the one before.
    fresh = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as folder, fresh:
        for what, tour in tours(Path(folder)):
            own, shared = fresh.submit(timed, tour).result()
            yield Figure(what, 1000 * own, "ms", at_most=50)
            yield Figure("With what other threads did meanwhile", 1000 * shared, "ms")
