"""Sets text in columns. Rich's own tables take milliseconds each, and `cost` prints thousands."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

import click
from rich.cells import cell_len

_GAP = "   "
_NARROWEST, _WIDEST = 8, 80


def table_lines(
    headings: list[str], rows: list[list[str]], totalled: bool, room: int | None
) -> Iterator[str]:
    """If it is `totalled`, the last row is set apart. With no limit to the `room`, none folds."""
    titles = [heading.lstrip(">") for heading in headings]
    widths = [min(max(map(cell_len, cells)), _WIDEST) for cells in zip(titles, *rows, strict=True)]
    gaps = len(_GAP) * (len(widths) - 1)
    while room and sum(widths) + gaps > room and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1

    def lines_of(row: list[str]) -> Iterator[str]:
        folded = map(textwrap.wrap, row, widths, strict=True) if room else ([cell] for cell in row)
        for line in zip_longest(*folded, fillvalue=""):
            yield _GAP.join(map(_padded, line, widths, headings, strict=True)).rstrip()

    # Whatever reads a pipe may take it for another encoding, as PowerShell 5 does.
    rule = ("─" if room else "-") * (sum(widths) + gaps)
    yield from (click.style(line, bold=True) for line in lines_of(titles))
    yield rule
    for row in rows[:-1] if totalled else rows:
        yield from lines_of(row)
    if totalled:
        yield rule
        yield from (click.style(line, bold=True) for line in lines_of(rows[-1]))


def _padded(cell: str, width: int, heading: str) -> str:
    padding = " " * (width - cell_len(cell))
    return padding + cell if heading.startswith(">") else cell + padding
