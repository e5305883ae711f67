"""One line of a record sheet, which the rule that it comes from can write for itself."""

from typing import NamedTuple


class Fact(NamedTuple):
    label: str
    value: str
    """A fact with no value is left off the sheet."""
    about: str = ""
    """This tells a player what it means, and cites its rule."""
