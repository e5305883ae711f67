"""What a side can answer. Each question in `questions` names the answer that it takes."""

from enum import StrEnum

from game.geometry.plane import Path, Point
from game.model.data import Data
from game.model.orders import Order
from game.model.units import Party, Station


class Reply(Data, frozen=True, tag_field="answer", tag=str.lower):
    """The base of every answer."""


class Position(Data, frozen=True):
    at: Point
    course: int
    """The way that the ship faces."""


class Deployment(Reply, frozen=True):
    positions: dict[str, Position] = {}
    """A ship that is left out stays where the scenario put it."""


class Orders(Reply, frozen=True):
    orders: dict[str, Order] = {}
    """The keys are ships' ids. A ship that is left out coasts."""


class GroupMove(Reply, frozen=True):
    """With neither a point nor a ship, the group stays put."""

    group: str
    to: Point | None = None
    land: str | None = None
    """The ship to fly to and land on, in step 6 (F4)."""


class Placement(Data, frozen=True):
    weapon: str
    at: Point


class Salvos(Reply, frozen=True):
    ship: str
    placements: tuple[Placement, ...] = ()


class Flight(Data, frozen=True):
    """A launch flies through each waypoint, then straight at any ship to board or land on."""

    via: Path = ()
    board: str | None = None
    land: str | None = None


class Task(StrEnum):
    SUPPRESS = "suppress"
    SHOOT_TO_KILL = "shoot_to_kill"
    DOGFIGHT = "dogfight"
    STRIKE = "strike"


class Job(Data, frozen=True):
    task: Task
    target: str


class Attack(Reply, frozen=True):
    flights: dict[str, Flight] = {}
    """The keys are launches' ids. A launch that is left out stays put in step 7."""
    jobs: dict[str, Job] = {}
    """The keys are the ids of groups and armed launches."""


class Allocation(Data, frozen=True):
    """Some of a unit's defences on one target. A whole group goes, and needs no counts."""

    unit: str
    target: str
    pds: int = 0
    beams: int = 0
    """Class-1 beams and K-guns that stand in (W8, A2)."""
    scatterguns: int = 0

    @property
    def counts(self) -> tuple[int, int, int]:
        return self.pds, self.beams, self.scatterguns

    @property
    def guns(self) -> int:
        return sum(self.counts)


class Defence(Reply, frozen=True):
    allocations: tuple[Allocation, ...] = ()
    """Targets are shot at in the order in which they first appear."""


class Attempt(Reply, frozen=True):
    """A ship's try for contact (B3). With no target, it does not try."""

    target: str | None = None
    party: Party = Party()
    jobs: dict[str, Job] = {}
    """The keys are the ids of the fighter groups that cover the ship."""


class Aim(Data, frozen=True):
    weapon: str
    target: str
    system: str | None = None
    """What a needle is aimed at (W4)."""


class Volley(Reply, frozen=True):
    """With no aims, the unit holds its fire this turn."""

    unit: str
    aims: tuple[Aim, ...] = ()


class Bank(Reply, frozen=True):
    weapon: str


class Stations(Reply, frozen=True):
    stations: tuple[Station, ...]


class Repair(Data, frozen=True):
    ship: str
    system: str
    parties: int = 1
    """A Jury Rig always takes one party."""


class Repairs(Reply, frozen=True):
    repairs: tuple[Repair, ...] = ()


class Rolled(Reply, frozen=True):
    """The faces of real dice. The game rolls any that is None, or is left off the end."""

    faces: tuple[int | None, ...] = ()


class Concede(Reply, frozen=True):
    """Answers any question, by giving up the battle (V1)."""


Answer = (
    Deployment
    | Orders
    | GroupMove
    | Salvos
    | Attack
    | Defence
    | Attempt
    | Volley
    | Bank
    | Stations
    | Repairs
    | Rolled
    | Concede
)
