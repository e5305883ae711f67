"""A battle's text exports. Each is stamped, so that a command may replace it until it is edited."""

from pathlib import Path

from game.files.disk import write_atomically
from game.files.errors import FileError
from game.files.stamp import stamped
from game.files.writer import write_yaml
from game.match.as_script import as_scenario
from game.match.report import after_action_report
from game.model.record import Record


def write_report(path: Path, record: Record) -> None:
    write_atomically(path, stamped(after_action_report(record).encode(), ".md"))


def write_script(path: Path, record: Record) -> None:
    try:
        scenario = as_scenario(record)
    except ValueError as error:
        raise FileError(path, f"cannot be written: {error}") from error
    write_yaml(path, scenario, stamp=True)
