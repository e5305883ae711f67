"""A script: the decisions, and perhaps the dice, that make a scenario a replay.

These are also the shapes in a scenario file. Lines are keyed by unit, and where a side acts a unit
at a time, it takes its units in the order of their lines. An empty line means "do nothing".
"""

from msgspec import field

from game.geometry.plane import Point
from game.model.answers import Allocation, Flight, Task
from game.model.corrections import Corrections
from game.model.data import Data
from game.model.orders import Order
from game.model.rolls import TypedDice
from game.model.units import Station


class Landing(Data, frozen=True):
    land: str


class Guns(Data, frozen=True):
    pds: int = 0
    beams: int = 0
    """Class-1 beams and K-guns that stand in (W8, A2)."""
    scatterguns: int = 0


class BoardingParty(Data, frozen=True):
    target: str
    marines: int = 0
    crew: int = 0
    jobs: dict[str, dict[Task, str]] | None = None
    """If given, these are all of its escorts, and it takes none from the turn's `jobs`."""


class NeedleAim(Data, frozen=True):
    target: str
    system: str


class Concession(Data, frozen=True):
    side: str
    after: int = 0
    """How many decisions the side makes in the turn before it gives up."""


Guard = str | dict[str, int | Guns]
"""A line names one target for the whole group or every ready PDS, or PDS for each target."""

Fire = str | dict[str, str | NeedleAim]
"""A line names one target for every weapon that bears, or a target for each weapon."""


class ScriptTurn(Data, frozen=True, kw_only=True):
    """A plain list under `defence` or `strike_defence` is all that both sides do in that step,
    in order: no unit that it leaves out takes the suggested answer."""

    turn: int
    note: str = ""
    """The viewer and the report show it with the turn."""
    corrections: Corrections = field(name="set", default_factory=dict)
    """These put units right, to match a real table, before the orders."""
    orders: dict[str, Order] = {}
    release: dict[str, tuple[str, ...]] = {}
    mines: dict[str, int] = {}
    shroud: dict[str, bool] = {}
    """Whether each of these ships raises its vapour shroud (A7)."""
    initiative: str | None = None
    """The side that wins it, with no roll."""
    moves: dict[str, Point | None] = {}
    """The keys are the ids of the groups that move in step 3."""
    salvos: dict[str, dict[str, Point]] = {}
    """The keys are ships' ids, and then their launchers' or racks'. Bolts go here too."""
    second_moves: dict[str, Point | Landing | None] = {}
    flights: dict[str, Flight] = {}
    jobs: dict[str, dict[Task, str]] = {}
    """Groups and armed launches do these in step 7, with the wave or covering a boarder."""
    defence: dict[str, Guard] | tuple[Allocation, ...] = {}
    board: dict[str, str | BoardingParty] = {}
    """The keys are ships' ids. A target alone sends every marine."""
    strikes: dict[str, str | dict[Task, str]] = {}
    """Each group names a target to strike in step 8, or another job."""
    strike_defence: dict[str, Guard] | tuple[Allocation, ...] = {}
    fire: dict[str, Fire] = {}
    banks: dict[str, tuple[str, ...]] = {}
    """By the ship that is hit: the weapon to choose each time that there is a choice (S7)."""
    stations: dict[str, tuple[Station, ...]] = {}
    repairs: dict[str, dict[str, int]] = {}
    """Each ship says how many parties work on each system (D4)."""
    jury_rig: dict[str, tuple[str, ...]] = {}
    concede: str | Concession | None = None
    dice: TypedDice = ()
    """Faces to use before the seed's."""
