"""The files that can be made of a battle. Each export yields its progress: 1 once it is written."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.background import meanwhile
from game.export.pictures.film import Film
from game.export.pictures.track_chart import chart_of
from game.export.records import script_of
from game.files.disk import write_atomically
from game.files.saves import SaveWriter
from game.files.stamp import Export, stamped
from game.model.record import Record
lazy from game.export.document.writing import files_of, write_files
lazy from game.export.pictures.gif import gif_of
lazy from game.export.pictures.plates import export_png
lazy from game.export.report.battle import battle_report


def export_gif(record: Record, path: Path, turn: int | None = None) -> Iterator[float]:
    write_atomically(path, stamped((yield from gif_of(Film(record, turn))), Export.ANIMATION))
    yield 1


def export_chart(record: Record, path: Path, turn: int | None = None) -> Iterator[float]:
    yield 0
    yield from export_png(chart_of(record, turn), path, Export.TURN if turn else Export.TRACKS)


def export_report(record: Record, path: Path) -> Iterator[float]:
    """The file's name decides between a web page and Markdown."""
    article = yield from battle_report(record)
    write_files((yield from meanwhile(0.99, partial(files_of, path, article))))
    yield 1


def export_script(record: Record, path: Path) -> Iterator[float]:
    write_atomically(path, (yield from meanwhile(0.5, partial(script_of, path, record))))
    yield 1


def export_save(record: Record, path: Path) -> Iterator[float]:
    write_atomically(path, (yield from meanwhile(0.5, partial(SaveWriter().encode, path, record))))
    yield 1
