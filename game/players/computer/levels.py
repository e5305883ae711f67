"""How well the computer plays. Cheap to import: the thinking, and numpy, are in `player`."""

from enum import StrEnum
from hashlib import blake2b


class Level(StrEnum):
    QUICK = "quick"
    """Takes the enemy to carry on as it is going, and thinks one move deep."""
    EXPERT = "expert"
    """Weighs the enemy's possible orders, thinks two moves deep, and mixes its play."""
    ADMIRAL = "admiral"
    """Foresees the expert's orders, and tries out its answers to them on the engine."""


def derived_seed(seed: int, *purpose: object) -> int:
    """A seed that tells nothing of the one it came from, and so nothing of the dice to come."""
    return int.from_bytes(blake2b(repr((seed, *purpose)).encode(), digest_size=6).digest())
