"""Printing. Whatever a user typed is shown as text: never as markup, nor as a terminal's codes."""

import errno
import io
import os
import re
import sys
from contextlib import suppress
lazy import json
lazy import shutil

import click

from game.files.errors import FileError
lazy from game.cli.tables import table_lines

BAD_INPUT = 2
"""A command exits with this status when its input is wrong."""

_READER_GONE = errno.EPIPE, errno.EINVAL
"""How writing to a closed pipe fails. The second is Windows's way."""

# Control characters, line separators, and the marks that turn the direction of writing.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def set_encoding() -> None:
    """Pipes and files get UTF-8, where Windows would give them a code page that lacks most letters.

    A terminal that lacks a character shows its escape instead of ending the command.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")


def plain(text: object) -> str:
    """The text on one line, with each control character spelt out."""
    return _UNPRINTABLE.sub(lambda found: repr(found[0])[1:-1], str(text))


def print_line(text: object = "", bold: bool = False) -> None:
    _print(click.style(plain(text), bold=True) if bold else plain(text))


def print_error(error: object) -> None:
    click.echo(plain(error), err=True)


def print_json(report: object) -> None:
    """Prints ASCII alone, so that the JSON is valid whatever the terminal's encoding."""
    _print(json.dumps(report, indent=2))


def print_table(
    headings: list[str], rows: list[list[object]], total: list[object] | None = None
) -> None:
    """A heading that starts with `>` sets its column to the right.

    Cells fold to fit a terminal. In a pipe each row is one line.
    """
    room = shutil.get_terminal_size().columns if sys.stdout and sys.stdout.isatty() else None
    cells = [list(map(plain, row)) for row in ([*rows, total] if total else rows)]
    _print("\n".join(table_lines(headings, cells, bool(total), room)))


def _print(text: str) -> None:
    try:
        click.echo(text)
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # Or Python would try again as it exits.
        if error.errno in _READER_GONE:
            raise click.exceptions.Exit(1) from error
        raise FileError("standard output", f"cannot be written: {error.strerror}") from error
