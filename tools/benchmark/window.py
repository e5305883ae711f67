"""The battle window: frames while panning over a crowded table, rest, and start-up."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import mean, median, quantiles

import pygame
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.match import Match
from game.match.session import Session
from game.model.scenario import GroupSetup, MovementModel, Scenario, SideSetup
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.battle.tools.orders import OrdersTool
from game.ui.kit.desktop import Size
from tools.benchmark.figures import Figure, at_60_hertz, cpu_samples
from tools.benchmark.first_release import beside_it, programs

_SIZES = (1920, 1080), (2880, 1800), (3840, 2160)
_UNTIL_FIRST_FRAME = """
import os
from game.cli.main import main
from game.ui.app import App
step = App.step
App.step = lambda *given: (step(*given), os._exit(0))
main()
"""


def measure() -> Iterator[Figure]:
    for size in _SIZES:
        what = f"A frame at {size[0]}×{size[1]} with 40 ships, 40 groups and the order overlays"
        timing = programs(
            f"from tools.benchmark.window import *; print(median(panning({size})))",
            f"from tools.benchmark import window; window._SIZE = {size}; "
            "print(next(window.measure()).value)",
        )
        yield beside_it(f"{what}, panning, median", "ms", timing, 0.5)
        if size == _SIZES[0]:
            frames = panning(size)
            yield Figure("The same, mean", mean(frames), "ms")
            yield Figure("The same, 99th percentile", quantiles(frames, n=100)[-1], "ms", 12)
            sliding = panning(size, MovementModel.VECTOR)
            yield Figure("The same under vector movement, median", median(sliding), "ms")
    app, _ = _giving_orders(_crowded(), _SIZES[0])
    for _ in range(60):
        app.step()
    yield Figure("Frames asked for by a battle at rest", app.ui.wake_at is not None, "", 0)
    app.quit()
    yield beside_it("Start to the menu's first frame", "s", _seconds_to_first_frame, 1)
    to_briefing = partial(_seconds_to_first_frame, arguments=("play", "ten-ships"))
    yield beside_it("Start to a briefing's first frame", "s", to_briefing, 1)


def panning(size: Size, movement: MovementModel = MovementModel.CINEMATIC) -> list[float]:
    """The milliseconds of each frame, while the view pans and the pointer runs over the darts."""
    app, tool = _giving_orders(replace(_crowded(), movement=movement), size)
    camera, pans = tool.stage.camera, cycle([(3.0, 2.0)] * 40 + [(-3.0, -2.0)] * 40)
    ghosts = cycle(tool.steering.ghosts)

    def frame() -> None:
        camera.pan(next(pans))
        x, y = app.ui.pixel(camera.to_screen(next(ghosts).end))
        app.step([pygame.Event(pygame.MOUSEMOTION, pos=(x, y))])

    return cpu_samples(frame, 600)[200:]  # The first ones draw the sprites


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


def _giving_orders(scenario: Scenario, size: Size) -> tuple[App, OrdersTool]:
    app, match = App(size, clock=at_60_hertz()), Match(scenario, seed=1)
    app.settings = replace(app.settings, animation_speed=0)
    match.computers[scenario.sides[1].id] = "quick"
    app.push(scene := BattleScene(Session(match)))
    app.step()
    assert isinstance(scene.tool, OrdersTool)
    scene.tool.watched = scenario.sides[1].ships[0].id
    return app, scene.tool


def _seconds_to_first_frame(root: Path, arguments: tuple[str, ...] = ()) -> float:
    samples = []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-c", _UNTIL_FIRST_FRAME, *arguments],
            cwd=root,
            env=os.environ | {"SDL_VIDEODRIVER": "dummy", "PYTHONDONTWRITEBYTECODE": ""},
            check=True,
        )
        samples.append(time.perf_counter() - start)
    return median(samples)
