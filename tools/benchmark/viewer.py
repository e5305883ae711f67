"""Frames of the replay viewer while a big battle is shown, seeking in it, and exports."""

from collections.abc import Iterator
from itertools import count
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


def _watching(record: Record) -> tuple[App, Viewer]:
    """Each step of the app is a sixtieth of a second."""
    ticks = count()
    app, viewer = App(_SIZE, clock=lambda: next(ticks) / 60), Viewer(record, lambda *_: None)
    app.push(viewer)
    app.step()
    return app, viewer
