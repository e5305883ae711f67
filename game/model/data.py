"""The base of every piece of game data."""

from msgspec import Struct


class Data(Struct, frozen=True, omit_defaults=True):
    """Never changed in place, nor is any dict inside it: make a copy with `replace`."""
