"""Printing. Whatever a user typed is shown as text: never as markup, nor as a terminal's codes."""

import json
import re
from typing import TYPE_CHECKING, Literal

import click

if TYPE_CHECKING:
    from rich.console import Console

BAD_INPUT = 2
"""The exit status."""

# Control characters, line separators, and the marks that turn the direction of writing.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: object) -> str:
    """On one line, with each control character spelt out."""
    return _UNPRINTABLE.sub(lambda found: repr(found[0])[1:-1], str(text))


def print_line(text: object = "", bold: bool = False) -> None:
    click.secho(plain(text), bold=bold or None)


def print_error(error: object) -> None:
    click.echo(plain(error), err=True)


def print_json(report: object) -> None:
    """In ASCII, so that it is valid whatever the terminal's encoding."""
    click.echo(json.dumps(report, indent=2))


def print_table(
    headings: list[str], rows: list[list[object]], total: list[object] | None = None
) -> None:
    """A heading that starts with `>` sets its column to the right."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE, show_edge=False, pad_edge=False, show_footer=bool(total))
    for heading, footer in zip(headings, total or [""] * len(headings), strict=True):
        to_right = heading.startswith(">")
        justify: Literal["left", "right"] = "right" if to_right else "left"
        table.add_column(heading.lstrip(">"), plain(footer), justify=justify, overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row))
    console().print(table)


def console() -> "Console":
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)
