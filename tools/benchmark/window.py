"""The battle window: frames while panning over a crowded table, rest, and start-up."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle
from statistics import median, quantiles

import pygame
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.match import Match
from game.match.session import Session
from game.model.scenario import GroupSetup, Scenario, SideSetup
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.battle.tools.orders import OrdersTool
from tools.benchmark.figures import ROOT, Figure, cpu_samples

_SIZE = 1920, 1080
_UNTIL_FIRST_FRAME = """
import os
from game.cli.main import main
from game.ui.app import App
App._wait = lambda _: os._exit(0)
main()
"""


def measure() -> Iterator[Figure]:
    app, tool = _giving_orders(_crowded())
    camera, pans = tool.stage.camera, cycle([(3.0, 2.0)] * 40 + [(-3.0, -2.0)] * 40)
    ghosts = cycle(tool.steering.ghosts)

    def frame() -> None:
        camera.pan(next(pans))
        x, y = app.ui.pixel(camera.to_screen(next(ghosts).end))
        app.step([pygame.Event(pygame.MOUSEMOTION, pos=(x, y))])

    frames = cpu_samples(frame, 1200)[200:]  # The first ones draw the sprites
    what = "A frame at 1920×1080 with 40 ships, 40 groups and the order overlays, panning"
    yield Figure(f"{what}, median", median(frames), "ms", 8)
    yield Figure("The same, 99th percentile", quantiles(frames, n=100)[-1], "ms", 12)
    app.step()
    yield Figure("Frames asked for by a battle at rest", app.ui.wake_at is not None, "", 0)
    app.quit()
    yield Figure("Start to the menu's first frame", _seconds_to_first_frame(), "s", 0.7)
    seconds = _seconds_to_first_frame("play", "ten-ships")
    yield Figure("Start to a briefing's first frame", seconds, "s", 0.7)


def _crowded() -> Scenario:
    def fourfold(side: SideSetup, x: float) -> SideSetup:
        ships = tuple(
            replace(ship, id=f"{ship.id}-{copy}", at=(x + 7 * copy, ship.at[1]))
            for ship in side.ships
            for copy in range(4)
        )
        groups = (GroupSetup(id=f"{s.id}-wing", at=(s.at[0] + 3, s.at[1] + 3)) for s in ships)
        return replace(side, ships=ships, fighters=tuple(groups))

    scenario = load_scenario("ten-ships")
    return replace(scenario, sides=tuple(map(fourfold, scenario.sides, (8, 42), strict=True)))


def _giving_orders(scenario: Scenario) -> tuple[App, OrdersTool]:
    app, match = App(_SIZE), Match(scenario, seed=1)
    app.settings = replace(app.settings, animation_speed=0)
    match.computers[scenario.sides[1].id] = "quick"
    app.push(scene := BattleScene(Session(match)))
    app.step()
    assert isinstance(scene.tool, OrdersTool)
    scene.tool.watched = scenario.sides[1].ships[0].id
    return app, scene.tool


def _seconds_to_first_frame(*arguments: str) -> float:
    samples = []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-c", _UNTIL_FIRST_FRAME, *arguments],
            cwd=ROOT,
            env=os.environ | {"SDL_VIDEODRIVER": "dummy"},
            check=True,
        )
        samples.append(time.perf_counter() - start)
    return median(samples)
