"""Telling the player that something could not be done with a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.files.errors import FileError
from game.ui.kit.scene import Host

UNOPENED = "That file cannot be opened"


@contextmanager
def errors_shown(app: Host, title: str = UNOPENED) -> Iterator[None]:
    """A FileError ends the block, and is shown in a dialog."""
    try:
        yield
    except FileError as error:
        app.message(title, str(error), error=True)
