"""Frames of the replay viewer while a big battle is shown, seeking in it, exports and memory."""

import mmap
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.match import Match
from game.model.record import Record
from game.players.random_play import RandomPlayer
from game.ui.app import App
from game.ui.replay.viewer import Viewer
from tools.benchmark.figures import Figure, command_seconds, cpu_samples
from tools.benchmark.records import long_battle

_SIZE = 1920, 1080
_LONG_FRAME = 0.25


def forty_ships(turns: int) -> Record:
    """Four of each of the ten ships, close enough to fight, turning and firing at random."""
    scenario = load_scenario("ten-ships")
    sides = tuple(
        replace(
            side,
            ships=tuple(
                replace(ship, id=f"{ship.id}-{copy}", at=(x + 4 * copy, ship.at[1]))
                for ship in side.ships
                for copy in range(4)
            ),
        )
        for side, x in zip(scenario.sides, (12, 48), strict=True)
    )
    match, player = Match(replace(scenario, sides=sides), seed=1), RandomPlayer(1)
    while match.question and match.table.turn <= turns:
        match.answer(player(match.view))
    return match.record()


def measure() -> Iterator[Figure]:
    app, _ = _watching(forty_ships(2))
    frames = cpu_samples(app.step, 1500)
    yield Figure("A frame of 40 ships in action at 1920×1080, median", median(frames), "ms", 8)
    yield Figure("The same, 99th percentile", quantiles(frames, n=100)[-1], "ms", 12)
    app, viewer = _watching(long_battle(100).record())
    playback, random = viewer.playback, Random(1)

    def seek() -> None:
        playback.seek(random.randrange(playback.timeline.end))
        app.step()

    seeks = cpu_samples(seek, 100)
    yield Figure("Seek in 100 turns and draw the viewer, median", median(seeks), "ms", 16)
    with TemporaryDirectory() as folder:
        for flag in ("gif", "png"):
            out = str(Path(folder) / f"out.{flag}")
            seconds = command_seconds("replay", "lesson-retaken", f"--{flag}", out, repeats=1)
            yield Figure(f"`replay lesson-retaken --{flag}`", seconds, "s")
    # In a new process, where no memory that was freed earlier can hide growth.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        warm, later = process.submit(_an_hour_of_replay).result()
    yield Figure("Memory after ten minutes of replaying ten ships", warm, "MB", 300)
    yield Figure("Its growth over a further hour, at four frames a second", later - warm, "MB", 5)


def _an_hour_of_replay() -> tuple[float, float]:
    """Megabytes resident after the first ten minutes, and after a further hour."""
    match, player = Match(load_scenario("ten-ships"), seed=1), RandomPlayer(1)
    while match.question:
        match.answer(player(match.view))
    app, viewer = _watching(match.record(), _LONG_FRAME)

    def resident_after(minutes: int) -> float:
        end = app.ui.now + 60 * minutes
        while app.ui.now < end:
            if not viewer.playback.playing:
                viewer.playback.toggle()
            app.step()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return pages * mmap.PAGESIZE / 2**20

    return resident_after(10), resident_after(60)


def _watching(record: Record, frame: float = 1 / 60) -> tuple[App, Viewer]:
    """Each step of the app takes `frame` seconds by its clock."""
    ticks = count()
    app, viewer = App(_SIZE, clock=lambda: next(ticks) * frame), Viewer(record, lambda *_: None)
    app.push(viewer)
    app.step()
    return app, viewer
