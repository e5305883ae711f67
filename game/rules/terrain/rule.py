"""What each kind of terrain says for itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from game.model.events import Roll
from game.rules.damage.blow import Blow
from game.rules.dice import Die


class Crossing(NamedTuple):
    """All that decides what a piece of terrain does to a ship whose path crosses it."""

    speed: int
    thrust: int
    ends_inside: bool


class Hazard(NamedTuple):
    """A roll that terrain forces on a ship."""

    dice: int
    die: Die
    blow: Callable[[Roll], Blow] | None = None
    """This turns the roll into damage. Without it, the ship is destroyed unless the roll scores."""


class TerrainRule(ABC):
    """One kind of terrain. A subclass overrides only what differs from open space."""

    kind: str
    """Files name it by this word."""
    noun: str
    rule: str
    summary: str
    """This sentence tells a player what it does."""
    solid = False
    """Whether it blocks fire, and craft must go round it."""
    obscures = False
    """Whether fire into it or out of it is uncertain and screened."""
    dice_at_launches = 0
    """A launch whose path crosses it takes this many defence dice."""

    @abstractmethod
    def hazard(self, crossing: Crossing) -> Hazard | None:
        """What a ship that crosses it must roll, if anything."""
