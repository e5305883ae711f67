"""Reports, sheets and plans of forces, and the longest that each keeps the window waiting."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.editing.lab_setup import LabSetup
from game.export.battle_files import export_chart, export_report
from game.export.sheets.contents import pack_for
from game.export.sheets.pdf import export_sheets
from game.files.library import bundled_library
from game.files.scenarios import load_scenario
from game.match.force_planning import USUAL_GOAL, plan_forces
from game.match.loading import load_record
from game.model.units import Launch
from game.odds.what_if import with_units
from game.rules.setup import opening_table
from tools.benchmark.figures import Figure
from tools.benchmark.records import long_battle
from tools.benchmark.viewer import forty_ships


def measure() -> Iterator[Figure]:
    records = {
        "`lesson-retaken`": load_record("lesson-retaken"),
        "40 ships in 6 turns": forty_ships(6),
        "100 turns": long_battle(100).record(),
    }
    with TemporaryDirectory() as folder:
        path = Path(folder) / "out.html"
        for name, record in records.items():
            yield from _sliced(f"The report's page on {name}", export_report(record, path))
            yield Figure("Its size", path.stat().st_size / 2**20, "MB")
        chart = export_chart(records["40 ships in 6 turns"], path.with_suffix(".png"), 3)
        yield from _sliced("A picture of one turn of 40 ships", chart)
        for name, record in records.items():
            sheets = export_sheets(pack_for(record.scenario), "a4", path.with_suffix(".pdf"))
            yield from _sliced(f"The sheets for {name}", sheets)
    yield from _forces()


def _forces() -> Iterator[Figure]:
    for name, target, at in (
        ("lesson-suppression", "thorn", (19.0, 14.0)),
        ("carrier-assault", "prerogative", (2.0, 32.0)),
    ):
        scenario = load_scenario(name)
        table = opening_table(scenario)
        launch = replace(table.every(Launch)[0], at=at)
        designs = LabSetup(scenario).legal_launches(bundled_library())
        job = plan_forces(
            with_units(table, launch), launch, table.ship(target), designs, USUAL_GOAL
        )
        yield from _sliced(f"The forces that take {table.ship(target).name}", job)


def _sliced(what: str, job: Iterator[object]) -> Iterator[Figure]:
    """A slice is timed on this thread alone, since only that holds up a frame."""
    began, slices = time.process_time(), list[float]()
    while True:
        start = time.thread_time()
        step = next(job, None)
        slices.append(time.thread_time() - start)
        if step is None:
            break
    yield Figure(what, time.process_time() - began, "s")
    yield Figure("Its longest slice", 1000 * max(slices), "ms", 50)
