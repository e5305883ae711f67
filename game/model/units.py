"""Everything that can be on the table, as it stands at one moment."""

from enum import StrEnum

from game.geometry.plane import Path, Point, nearest_point
from game.model.data import Data
from game.model.designs import FighterKind, LaunchDesign, Officer, ShipDesign
from game.model.orders import HelmAction


class Status(StrEnum):
    ACTIVE = "active"
    """It is on the table."""
    AWAITED = "awaited"
    """It has yet to arrive (T6)."""
    ABOARD = "aboard"
    """It is in a hangar or bay."""
    ON_HULL = "on_hull"
    """A launch that has made contact, until the fight is over."""
    SPENT = "spent"
    """It is out of play, but was not destroyed."""
    DESTROYED = "destroyed"
    LEFT = "left"


class Station(StrEnum):
    WEAPONS = "weapons"
    DRIVES = "drives"
    SUPPORT = "support"


class Party(Data, frozen=True):
    """Some marine boxes and crew boxes."""

    marines: int = 0
    crew: int = 0

    def __bool__(self) -> bool:
        return bool(self.marines or self.crew)

    def __add__(self, other: Party) -> Party:
        return Party(self.marines + other.marines, self.crew + other.crew)


class Piece(Data, frozen=True, kw_only=True, tag_field="unit", tag=str.lower):
    id: str
    name: str
    side: str
    """The side that holds it now."""
    at: Point
    status: Status = Status.ACTIVE

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE


class Vessel(Piece, frozen=True, kw_only=True):
    """A piece with people in it: it moves, is worth points, and may be carried."""

    points: int
    track: Path = ()
    """This is the path of its last move."""
    carrier: str | None = None
    """The ship that it is in or on, or that last released it."""
    berth: str | None = None
    """The carrier's system that holds it: `bay-1`, `hangar-2`."""
    arrives: int = 0
    """It comes onto the table as this turn begins, if it is awaited (T6)."""
    ready_turn: int = 0
    """The first turn in which it may be released (F4), or a tiny ship may fire and board (B12)."""


class Ship(Vessel, frozen=True, kw_only=True):
    design: ShipDesign
    first_side: str
    course: int | float
    """The way that it is going, on the clock. Only vector movement gives fractions (M8)."""
    speed: int
    bow: int | None = None
    """The way that it faces, if that is kept apart from its course. Read `facing`."""
    actions: tuple[HelmAction, ...] = ()
    """What it did in its last move, under vector movement (M9)."""
    coasted: bool = False
    """Whether it has coasted this turn (M6)."""
    may_fire_aft: bool = False
    """Whether the house rule `aft_fire` opens its A arc this turn (W1)."""
    hull: int
    """Boxes in all, with any that an officer adds (S15)."""
    hull_lost: int = 0
    hull_lost_at_start: int = 0
    armour: int = 0
    """It has this many armour boxes left."""
    outer_armour: tuple[int, ...] = ()
    """So many of those lie in the second layer, the third and so on (A8)."""
    shrouded: bool = False
    """Whether its vapour shroud is raised this turn (A7)."""
    recharging: tuple[str, ...] = ()
    """These weapons fired last turn, and so cannot in this one (A6)."""
    crew: int
    """Crew boxes aboard: its own or, on a prize, the holder's."""
    marines: int = 0
    officers: tuple[Officer, ...] = ()
    """The first commands (S14)."""
    boarders: Party = Party()
    prize: bool = False
    stations: tuple[Station, ...] = ()
    """These are the stations that are manned on a prize (B10)."""
    hits: dict[str, int] = {}
    """This counts the hits on each system that has any."""
    wrecked: dict[str, int] = {}
    """How many of those hits are past repair (W4, E6)."""
    shots: dict[str, int] = {}
    """What is left in each weapon or magazine that can run out."""
    spent_at_start: dict[str, int] = {}
    """These shots come off those that it rolls for (S10)."""
    fired: tuple[str, ...] = ()
    """The weapons and PDS used this turn (T4)."""

    shot_by_captor: bool = False
    """Whether the side that had to capture it destroyed it by fire or by a strike (V1)."""

    # Ship's Systems
    chaff: int = 0
    distortions: int = 0
    overheats: int = 0
    engine_hits: int = 0
    jury_rigs: int = 0
    officer_jury_rigs: int = 0
    """How many of its Jury Rigs an officer made free."""
    forfeited_turn: int = 0
    """The turn whose order paid for a Jury Rig (S9)."""

    @property
    def facing(self) -> int:
        """The point of the clock that its bow, and so its arcs, lie towards (M7, M8)."""
        return self.bow or nearest_point(self.course)

    @property
    def heading(self) -> float:
        """The way that is ahead for a boarder: its course, or its facing at speed 0 (M12)."""
        return self.course if self.speed else self.facing

    @property
    def layers(self) -> tuple[int, ...]:
        """The armour boxes left in each layer, the innermost first (A8)."""
        return self.armour - sum(self.outer_armour), *self.outer_armour


class Launch(Vessel, frozen=True, kw_only=True):
    design: LaunchDesign
    marines: int
    armour: int = 0
    """It has this many armour boxes left."""
    endurance: int
    shots: dict[str, int] = {}
    fired: tuple[str, ...] = ()


class Group(Vessel, frozen=True, kw_only=True):
    kind: FighterKind
    fighters: int
    maximum: int
    """The strength that it can be brought back to (S13)."""
    endurance: int
    attacked: bool = False
    """Whether it has attacked this turn (T4)."""
    torpedoes_spent: bool = False
    initiative: int = 0
    """Its best die this turn (S13)."""


class Salvo(Piece, frozen=True, kw_only=True):
    hits: int = 0
    """Scored on it by the defence (W6)."""
    single: bool = False
    """Whether it is one large missile (W11)."""


class Bolt(Piece, frozen=True, kw_only=True):
    strength: int
    """It rolls this many dice when it bursts (A6)."""


class Mine(Piece, frozen=True, kw_only=True):
    laid_turn: int
    dice: int


Unit = Ship | Launch | Group | Salvo | Bolt | Mine
Craft = Ship | Launch | Group
"""What a hangar or bay can hold."""
Gunship = Ship | Launch
"""What can fire in step 9, and be fired on."""
