"""How a battle is set up. These are also the shapes in a scenario file."""

from enum import StrEnum

from msgspec import field

from game.geometry.plane import Point, distance, within
from game.model.data import Data
from game.model.designs import (
    Designs,
    FighterKind,
    LaunchDesign,
    Officer,
    Setting,
    ShipDesign,
    by_id,
)
from game.model.house_rules import BY_THE_BOOK, HouseRules
from game.model.rolls import TypedDice
from game.model.script import ScriptTurn


class DamageModel(StrEnum):
    THRESHOLDS = "thresholds"
    SYSTEMS = "systems"


class MovementModel(StrEnum):
    CINEMATIC = "cinematic"
    VECTOR = "vector"


class Edge(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"


class TableSize(Data, frozen=True):
    width: float = 72
    height: float = 48

    @property
    def in_words(self) -> str:
        return f'{self.width:g}" × {self.height:g}"'


class Terrain(Data, frozen=True):
    """A disc that stays still (N1)."""

    kind: str
    """This is one of the kinds in `game.rules.terrain`, such as `asteroid`."""
    at: Point
    radius: float
    name: str = ""


class Area(Data, frozen=True):
    at: Point
    radius: float
    name: str = ""


class Zone(Data, frozen=True):
    """A rectangle between two opposite corners."""

    start: Point = field(name="from")
    end: Point = field(name="to")

    def clamp(self, point: Point) -> Point:
        """The nearest point that is in the zone."""
        (left, right), (low, high) = map(sorted, zip(self.start, self.end, strict=True))
        return min(max(point[0], left), right), min(max(point[1], low), high)

    def holds(self, point: Point) -> bool:
        return within(distance(point, self.clamp(point)), 0)


class Goal(Data, frozen=True):
    """One thing that a side must do. It sets exactly one of the five aims (V2)."""

    capture: str | None = None
    destroy: str | None = None
    escape: str | None = None
    edge: Edge | None = None
    """The ship must escape by this edge."""
    protect: str | None = None
    hold: Area | None = None

    @property
    def ship(self) -> str:
        """The id of the ship that it names, which is empty if it names none."""
        return self.capture or self.destroy or self.escape or self.protect or ""


class Objective(Goal, frozen=True):
    """It is one goal, or else a list of which all, or any, must be met (V2)."""

    all: tuple[Goal, ...] = ()
    any: tuple[Goal, ...] = ()

    @property
    def goals(self) -> tuple[Goal, ...]:
        return self.all or self.any or (self,)


class PrizeCrew(Data, frozen=True):
    marines: int = 0
    crew: int = 0
    kept: bool = False
    """She was taken in an earlier battle, so she scores as one of her holder's own ships (V3)."""


class ShipSetup(Data, frozen=True, kw_only=True):
    id: str
    name: str = ""
    design: str
    at: Point
    course: float | int = 12
    facing: int | None = None
    """Under vector movement it may differ from the course. It defaults to the nearest point."""
    speed: int = 0
    arrives: int = 0
    """It appears as this turn begins. At 0 it is there from the start (T6)."""
    settings: dict[str, Setting] = {}
    """The range that each of its pulsers is set to, in place of the design's (A5)."""
    hull_lost: int = 0
    armour_lost: int | tuple[int, ...] = 0
    """So many boxes from the outside in, or so many from each layer, the innermost first (A8)."""
    crew_lost: int = 0
    marines_lost: int = 0
    damaged: dict[str, int] = {}
    """This counts the hits that each system has already taken."""
    shots_spent: dict[str, int] = {}
    """This counts the shots already fired from each weapon, or from the magazine."""
    empty: tuple[str, ...] = ()
    """These hangars and bays have lost their craft."""
    craft_lost: dict[str, int] = {}
    """This counts the fighters or marines that the craft in each hangar or bay has lost."""
    prize: PrizeCrew | None = None
    """If this is given, the ship has been taken from the enemy, and only these are aboard."""


class LaunchSetup(Data, frozen=True, kw_only=True):
    id: str
    name: str = ""
    design: str
    at: Point
    arrives: int = 0


class GroupSetup(Data, frozen=True, kw_only=True):
    id: str
    name: str = ""
    type: FighterKind = FighterKind.STANDARD
    at: Point
    fighters: int = 6
    arrives: int = 0


class SideSetup(Data, frozen=True, kw_only=True):
    id: str
    name: str = ""
    officers: tuple[str, ...] = ()
    objective: Objective | None = None
    deploy: Zone | None = None
    """The side may place any ship that starts in this zone anywhere in it (T5)."""
    ships: tuple[ShipSetup, ...] = ()
    launches: tuple[LaunchSetup, ...] = ()
    fighters: tuple[GroupSetup, ...] = ()
    posts: dict[str, str] = {}
    """For an officer's id, the ship to serve in. The other officers are dealt out (S14)."""

    @property
    def goals(self) -> tuple[Goal, ...]:
        return self.objective.goals if self.objective else ()


Aftermath = str | dict[str, str]
"""What is told with the result: one text, or one for each winning side, `DRAW` and `OTHERWISE`."""
DRAW, OTHERWISE = "draw", "otherwise"


class Scenario(Data, frozen=True, kw_only=True):
    """Once loaded it is self-contained: it holds every design and officer that it uses."""

    format: int = 1
    name: str
    briefing: str = ""
    aftermath: Aftermath = ""
    table: TableSize = TableSize()
    terrain: tuple[Terrain, ...] = ()
    damage: DamageModel = DamageModel.THRESHOLDS
    movement: MovementModel = MovementModel.CINEMATIC
    house_rules: HouseRules = BY_THE_BOOK
    turns: int = 30
    seed: int | None = None
    designs: tuple[ShipDesign, ...] = ()
    launch_designs: tuple[LaunchDesign, ...] = ()
    officers: tuple[Officer, ...] = ()
    sides: tuple[SideSetup, ...]
    dice: TypedDice = ()
    """Faces for the rolls before turn 1 (S10, S11)."""
    script: tuple[ScriptTurn, ...] = ()

    @property
    def designs_by_id(self) -> Designs:
        return by_id(*self.designs, *self.launch_designs)
