"""Corrections, which bring the game's table into line with a real one."""

from game.geometry.plane import Point
from game.model.data import Data
from game.model.units import Party


class Correction(Data, frozen=True, kw_only=True):
    """How a unit really stands, in a ship's starting keys. What is left out stays as it is.

    Losses count from the ship as she was built. A launch or a group takes only `at`.
    """

    at: Point | None = None
    course: float | int | None = None
    facing: int | None = None
    speed: int | None = None
    arrives: int | None = None
    hull_lost: int | None = None
    armour_lost: int | tuple[int, ...] | None = None
    crew_lost: int | None = None
    marines_lost: int | None = None
    damaged: dict[str, int] = {}
    shots_spent: dict[str, int] = {}
    empty: tuple[str, ...] = ()
    craft_lost: dict[str, int] = {}
    prize: Party | None = None
    """These are the people aboard a prize. A ship that was not one falls to her enemy."""


Corrections = dict[str, Correction]
"""The keys are units' ids."""
