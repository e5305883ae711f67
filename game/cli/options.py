"""Options that several commands share."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from game.files.errors import FileError
from game.files.limits import SEED

json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")

seed_option = click.option(
    "--seed",
    type=click.IntRange(0, SEED),
    metavar="N",
    help="The dice to use, in place of the file's seed or a fresh one.",
)


def output_option(metavar: str) -> Callable[[Any], Any]:
    path = click.Path(path_type=Path)
    return click.option(
        "-o", "--output", type=path, required=True, metavar=metavar, help="The file to write."
    )


def refuse_to_overwrite(source: str | Path, output: Path) -> None:
    with suppress(OSError):
        if os.path.samefile(source, output):  # noqa: PTH121
            raise FileError(output, "is the file being read; name another to write")
