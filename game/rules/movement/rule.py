"""What a way of moving says for itself: which orders there are, and where each takes a ship."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import NamedTuple

from game.geometry.plane import Point, advance, clock_text
from game.model.data import Data
from game.model.orders import Order
from game.model.scenario import ShipSetup
from game.model.units import Ship
from game.rules.refusal import Refusal


class Drive(Data, frozen=True):
    """All that decides which manoeuvres a ship can make."""

    thrust: int
    overthrust: int
    speed: int
    advanced: bool = False

    @property
    def turning_points(self) -> int:
        """Half its thrust, and 1 for thrust 1. An advanced drive has it all (M2, M10, A1)."""
        return self.thrust if self.advanced else max(self.thrust // 2, min(self.thrust, 1))


class Budget(NamedTuple):
    """One kind of points that an order spends."""

    name: str
    spent: int
    available: int
    overthrust: int = 0
    """It may spend this many more, at a risk (S4)."""


class Motion(StrEnum):
    DRIFT = "drift"
    ROTATE = "rotate"
    BURN = "burn"
    PUSH = "push"


class MoveLeg(NamedTuple):
    """One part of a move, as it would be laid out on a real table."""

    motion: Motion
    start: Point
    end: Point
    facing: int
    """The ship faces this way when the leg is over."""


class MovementRule(ABC):
    """It is the same on any table. `game.rules.orders` asks it on behalf of a ship in a battle."""

    rule: str
    """The log cites this rule for a move."""
    title: str
    summary: str
    notation: str
    """How an order is written, in a line or two."""
    example: str
    """An order in its notation."""
    faces_its_course: bool
    """Whether a ship always goes the way that it faces."""
    readings: tuple[str, ...]
    """The attributes of a ship that are noted after each move, such as `speed`."""
    seeker_range: int
    """A salvo attacks the nearest enemy ship within this many inches (W6)."""

    @abstractmethod
    def manoeuvres(self, drive: Drive) -> tuple[Order, ...]:
        """Orders that this drive can carry out, the gentlest first.

        Where there are thousands, these are a spread of them, and `nearest` finds the others.
        """

    @abstractmethod
    def nearest(self, ship: Ship, drive: Drive, end: Point, facing: int | None = None) -> Order:
        """The legal order that ends nearest a point, with this facing or the nearest it can."""

    @abstractmethod
    def furthest(self, ship: Ship, drive: Drive, facing: int) -> list[Point]:
        """Ends with this facing whose convex hull holds all the others. Empty if there are none."""

    @abstractmethod
    def braking(self, ship: Ship, drive: Drive) -> list[Order]:
        """A few orders that slow a moving ship hard, straight or swerving. The slowest is last."""

    @abstractmethod
    def why_not(self, drive: Drive, order: Order) -> Refusal | None:
        """What is wrong with a manoeuvre, in words that follow the ship's name."""

    @abstractmethod
    def budgets(self, drive: Drive, order: Order) -> tuple[Budget, ...]:
        """What a manoeuvre spends. The first is the main drive's, which Overthrust adds to."""

    @abstractmethod
    def turn_limit(self, drive: Drive) -> int:
        """The most points of the clock that a moving ship can turn in one order."""

    @abstractmethod
    def moved(self, ship: Ship, order: Order) -> Ship:
        """The ship once it has carried out an order. Its `track` is the path that it took."""

    @abstractmethod
    def legs(self, before: Ship, after: Ship) -> tuple[MoveLeg, ...]:
        """The parts of the move that `moved` made, in order, for drawing and animation."""

    @abstractmethod
    def is_under_power(self, ship: Ship) -> bool:
        """Whether its main drive is shown alight."""

    @abstractmethod
    def nearest_setup(self, ship: ShipSetup) -> ShipSetup:
        """The ship with the nearest course and facing that it may start with."""

    @abstractmethod
    def are_matched(self, ship: Ship, other: Ship) -> bool:
        """Whether two ships move so alike that contact is automatic (B6)."""

    @abstractmethod
    def motion_of(self, ship: Ship) -> str:
        """Its course and speed in words, such as `course 3, speed 8`."""

    @abstractmethod
    def about_motion(self, ship: Ship) -> str:
        """A sentence that explains `motion_of`."""


def coasting_to(ship: Ship) -> Point:
    """Where a ship will end its next move if it coasts, which is the same under any rule."""
    return advance(ship.at, ship.course, ship.speed)


def reading_text(ship: Ship, reading: str) -> str:
    """One of a rule's `readings`, as it is written down."""
    return clock_text(ship.course) if reading == "course" else str(getattr(ship, reading))
