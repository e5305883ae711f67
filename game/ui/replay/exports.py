"""The files that can be made of a battle. Each export yields its progress: 1 once it is written."""

from collections.abc import Iterator
from pathlib import Path

from game.files.disk import write_atomically
from game.files.errors import FileError
from game.files.saves import write_save
from game.files.writer import write_yaml
from game.match.as_script import as_scenario
from game.match.report import after_action_report
from game.model.record import Record
from game.ui.replay.chart import chart_png
from game.ui.replay.film import Film


def export_gif(record: Record, path: Path, turn: int | None = None) -> Iterator[float]:
    from game.ui.replay.gif import gif_of

    write_atomically(path, (yield from gif_of(Film(record, turn))))
    yield 1


def export_chart(record: Record, path: Path) -> Iterator[float]:
    yield 0
    write_atomically(path, chart_png(record))
    yield 1


def export_report(record: Record, path: Path) -> Iterator[float]:
    write_atomically(path, after_action_report(record).encode())
    yield 1


def export_script(record: Record, path: Path) -> Iterator[float]:
    yield 0
    try:
        scenario = as_scenario(record)
    except ValueError as error:
        raise FileError(path, f"cannot be written: {error}") from error
    write_yaml(path, scenario)
    yield 1


def export_save(record: Record, path: Path) -> Iterator[float]:
    write_save(path, record)
    yield 1
