"""Saving, opening and seeking in a long battle."""

import os
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec.structs import replace

from game.files import folders
from game.files.saves import SUFFIX, SaveWriter, list_saves, read_save
from game.files.scenarios import load_scenario
from game.match.match import Match
from game.match.resume import resume
from game.match.timeline import Timeline
from game.players.suggest import suggest
from tools.benchmark.figures import Figure, command_seconds, cpu_ms, cpu_samples

_BOXES = 20_000
"""A save may give a ship no more armour or hull than this."""


def long_battle(turns: int) -> Match:
    """The ten ships, stopped within range and too stout to sink, so all fire on every turn."""
    scenario = load_scenario("ten-ships")
    designs = tuple(replace(design, armour=_BOXES) for design in scenario.designs)
    designs = tuple(replace(design, hull=design.armour) for design in designs)
    sides = tuple(
        replace(
            side, ships=tuple(replace(ship, at=(x, ship.at[1]), speed=0) for ship in side.ships)
        )
        for side, x in zip(scenario.sides, (30, 42), strict=True)
    )
    match = Match(replace(scenario, designs=designs, sides=sides, turns=turns), seed=1)
    while match.question:
        match.answer(suggest(match.view))
    return match


def measure() -> Iterator[Figure]:
    yield from _battle_of(100, goal=300)
    yield from _battle_of(1000, goal=None)
    yield _listing(1000)


def _listing(saves: int) -> Figure:
    record, writer = long_battle(10).record(), SaveWriter()
    with TemporaryDirectory() as folder, patch.dict(os.environ, {folders.DATA_VARIABLE: folder}):
        for number in range(saves):
            writer.write(folders.saves_folder() / f"{number}{SUFFIX}", record)
        return Figure(f"List {saves:,} saves", cpu_ms(list_saves), "ms")


def _battle_of(turns: int, goal: float | None) -> Iterator[Figure]:
    match, writer, random = long_battle(turns), SaveWriter(), Random(1)
    record = match.record()
    timeline = Timeline(record)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "long.pcsave"
        writer.write(path, record)
        size = f"{turns:,} turns, {len(record.events):,} events"
        yield Figure(
            f"Open a record of {size}", cpu_ms(lambda: Timeline(read_save(path)), 3), "ms", goal
        )
        seeks = cpu_samples(lambda: timeline.table_at(random.randrange(timeline.end)), 500)
        yield Figure("Seek in it, at worst", max(seeks), "ms", 16)
        yield Figure("Resume it", cpu_ms(lambda: resume(record), 3), "ms")
        yield Figure(
            "Autosave it, off the window's thread", cpu_ms(lambda: writer.write(path, record)), "ms"
        )
        yield Figure(
            "`replay --json` of it", command_seconds("replay", str(path), "--json", repeats=1), "s"
        )
