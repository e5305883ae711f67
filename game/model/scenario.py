"""How a battle is set up. These are also the shapes in a scenario file."""

from enum import StrEnum

from game.geometry.plane import Point
from game.model.data import Data
from game.model.designs import Designs, FighterKind, LaunchDesign, Officer, ShipDesign, by_id
from game.model.house_rules import BY_THE_BOOK, HouseRules
from game.model.script import ScriptTurn


class DamageModel(StrEnum):
    THRESHOLDS = "thresholds"
    SYSTEMS = "systems"


class Edge(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"


class TableSize(Data, frozen=True):
    width: float = 72
    height: float = 48


class Objective(Data, frozen=True):
    """Names one ship, under one of the three aims (V2)."""

    capture: str | None = None
    destroy: str | None = None
    escape: str | None = None
    edge: Edge | None = None
    """The edge to escape by."""

    @property
    def ship(self) -> str:
        return self.capture or self.destroy or self.escape or ""


class ShipSetup(Data, frozen=True, kw_only=True):
    id: str
    name: str = ""
    design: str
    at: Point
    course: int = 12
    speed: int = 0
    hull_lost: int = 0
    damaged: dict[str, int] = {}
    """Hits already taken, by system, under Ship's Systems."""


class LaunchSetup(Data, frozen=True, kw_only=True):
    id: str
    name: str = ""
    design: str
    at: Point


class GroupSetup(Data, frozen=True, kw_only=True):
    id: str
    name: str = ""
    type: FighterKind = FighterKind.STANDARD
    at: Point
    fighters: int = 6


class SideSetup(Data, frozen=True, kw_only=True):
    id: str
    name: str = ""
    officers: tuple[str, ...] = ()
    objective: Objective | None = None
    ships: tuple[ShipSetup, ...] = ()
    launches: tuple[LaunchSetup, ...] = ()
    fighters: tuple[GroupSetup, ...] = ()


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
    damage: DamageModel = DamageModel.THRESHOLDS
    house_rules: HouseRules = BY_THE_BOOK
    turns: int = 30
    seed: int | None = None
    designs: tuple[ShipDesign, ...] = ()
    launch_designs: tuple[LaunchDesign, ...] = ()
    officers: tuple[Officer, ...] = ()
    sides: tuple[SideSetup, ...]
    dice: tuple[int, ...] = ()
    """Faces for the rolls before turn 1 (S10, S11)."""
    script: tuple[ScriptTurn, ...] = ()

    @property
    def designs_by_id(self) -> Designs:
        return by_id(*self.designs, *self.launch_designs)
