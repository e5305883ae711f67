"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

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
