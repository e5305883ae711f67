"""Options that several commands share."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from game.files.disk import exists, is_file, is_folder, reading
from game.files.errors import FileError
from game.files.limits import CHARACTERS, SEED
from game.files.stamp import COMMENTS, unstamped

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


def refuse_to_overwrite(source: str | Path, output: Path, suffix: str) -> None:
    """Lets a command replace only a file of the kind that it writes, with nobody's edits in it."""
    if is_folder(output):
        raise FileError(output, "cannot be written: it is a folder; name a file in it")
    if not is_file(output) or not output.stat().st_size:
        return
    from game.files.scenarios import find_file

    with suppress(FileError):
        source = find_file(source)
    if exists(source) and output.samefile(source):
        raise FileError(output, "is the file being read; name another to write")
    if suffix in COMMENTS:
        with reading(output) as file:
            contents = file.read(CHARACTERS)
        loss = unstamped(contents, suffix) == contents and "is not an unedited export"
    else:
        loss = output.suffix.lower() != suffix and f"is not a {suffix} file"
    if loss:
        raise FileError(output, f"exists, and {loss}; name another file, or delete it first")
