"""Opening each screen, and whole battles played through the window, at 1920×1080."""

import resource
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from statistics import median

import pygame
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.match import Match
from game.model.scenario import Scenario
from game.players.computer.levels import Level
from game.ui.app import App
from game.ui.start import begin_battle, main_menu
from tools.benchmark.engine import multiplied
from tools.benchmark.figures import Figure, cpu_ms, cpu_samples

_SIZE = 1920, 1080
_DOORS = {
    "the tutorial": pygame.K_RETURN,
    "a quick battle": pygame.K_q,
    "the cruises": pygame.K_u,
    "the battle set-up": pygame.K_b,
    "the lab": pygame.K_a,
    "the shipyard": pygame.K_s,
    "the replays": pygame.K_r,
    "the rules": pygame.K_F1,
}
_FRAME = 0.1
"""Seconds by the app's clock, so that animations pass in few frames."""


def measure() -> Iterator[Figure]:
    ten_ships = load_scenario("ten-ships")
    battles = {
        "`ten-ships`": ten_ships,
        "`moultrie-roads`": load_scenario("moultrie-roads"),
        "a hundred ships": replace(multiplied(ten_ships, 10), turns=4),
    }
    # Each in a new process, with nothing imported, drawn or kept by the one before.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as process:
        for what, key in _DOORS.items():
            opening, frame = process.submit(_open, key).result()
            yield Figure(f"Opening {what} from the menu", opening, "ms")
            yield Figure("A frame of it", frame, "ms", at_most=8)
        for what, scenario in battles.items():
            frames, megabytes = process.submit(_play, scenario).result()
            yield Figure(f"Playing {what} against `quick`: median frame", median(frames), "ms")
            yield Figure("Peak memory", megabytes, "MB", at_most=300)


def _on_the_menu() -> App:
    ticks = count()
    app = App(_SIZE, clock=lambda: next(ticks) * _FRAME)
    app.push(main_menu(app))
    app.step()
    return app


def _press(app: App, key: int) -> None:
    app.step([pygame.Event(pygame.KEYDOWN, key=key, mod=0)])


def _open(key: int) -> tuple[float, float]:
    app = _on_the_menu()
    opening = cpu_ms(lambda: _press(app, key), repeats=1)
    assert len(app.scenes) > 1, "the key opened nothing"
    return opening, cpu_ms(app.step, repeats=101)


def _play(scenario: Scenario) -> tuple[list[float], float]:
    """Takes every suggestion, and watches every animation."""
    app, match = _on_the_menu(), Match(scenario, seed=1)
    match.computers[scenario.sides[1].id] = Level.QUICK.value
    begin_battle(app, match)
    frames: list[float] = []
    while match.question:
        frames += cpu_samples(app.step, 1)
        if app.ui.wake_at is None:
            frames += cpu_samples(lambda: _press(app, pygame.K_RETURN), 1)
            app.step([pygame.Event(pygame.KEYUP, key=pygame.K_RETURN, mod=0)])
    app.quit()
    return frames, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
