"""What a way of moving says for itself: which orders there are, and where each takes a ship."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.geometry.plane import Path, Point, advance
from game.model.orders import Order
from game.model.units import Ship
from game.rules.refusal import Refusal


class Drive(NamedTuple):
    """All that decides which manoeuvres a ship can make."""

    thrust: int
    overthrust: int
    speed: int


class MovementRule(ABC):
    """It is the same on any table. `game.rules.orders` asks it on behalf of a ship in a battle."""

    rule: str
    """The log cites this rule for a move."""

    @abstractmethod
    def manoeuvres(self, drive: Drive) -> tuple[Order, ...]:
        """Every order that this drive can carry out, the gentlest first."""

    @abstractmethod
    def why_not(self, drive: Drive, order: Order) -> Refusal | None:
        """What is wrong with a manoeuvre, in words that follow the ship's name."""

    @abstractmethod
    def thrust_points(self, drive: Drive, order: Order) -> int:
        """How many points of thrust and Overthrust a manoeuvre takes."""

    @abstractmethod
    def turn_limit(self, thrust: int) -> int:
        """The most points of the clock that a moving ship can turn in one order."""

    @abstractmethod
    def track(self, ship: Ship, order: Order) -> Path:
        """The path along which an order takes a ship."""

    @abstractmethod
    def moved(self, ship: Ship, order: Order) -> Ship:
        """The ship once it has carried out an order."""

    @abstractmethod
    def are_matched(self, ship: Ship, other: Ship) -> bool:
        """Whether two ships move so alike that contact is automatic (B6)."""


def coasting_to(ship: Ship) -> Point:
    """Where a ship will end its next move if it coasts, which is the same under any rule."""
    return advance(ship.at, ship.course, ship.speed)
