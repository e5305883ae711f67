"""The way from a command into the window."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from game.cli.output import BAD_INPUT, print_error
lazy from game.ui.kit.desktop import NoDisplay

_NO_DISPLAY = (
    "There is no display to open a window on. These commands need none: replay --text and "
    "approach --text (or --json, or --png), odds, simulate, generate, scenarios, check, cost, "
    "import, sheets, campaign --auto, and host or join with --computer."
)


@contextmanager
def window() -> Iterator[None]:
    """Wraps whatever opens the window, to say what to do if there is no display."""
    try:
        yield
    except NoDisplay as error:
        print_error(_NO_DISPLAY)
        raise click.exceptions.Exit(BAD_INPUT) from error
