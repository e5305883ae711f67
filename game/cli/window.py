"""The way from a command into the window."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

_NO_DISPLAY = (
    "there is no display to open a window on. These commands need none: "
    "replay --text (or --json, --gif, --png), scenarios, check and cost. See prizecrew --help."
)


@contextmanager
def window() -> Iterator[None]:
    """Wraps whatever opens the window, to say what to do if there is no display."""
    from game.ui.app import NoDisplay

    try:
        yield
    except NoDisplay as error:
        raise click.UsageError(_NO_DISPLAY) from error
