"""The base of every piece of game data."""

from msgspec import Struct


class Data(Struct, frozen=True, omit_defaults=True):
    """It is never changed in place, nor is any dict inside it. Make a copy with `replace`."""
