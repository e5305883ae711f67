"""What happens in a battle. Events are the only way in which the table changes."""

from enum import IntEnum, StrEnum

from msgspec.structs import replace

from game.geometry.plane import Path
from game.model.corrections import Correction
from game.model.data import Data
from game.model.table import Outcome, Table
from game.model.units import Unit


class Phase(StrEnum):
    SETUP = "setup"
    MOVEMENT = "movement"
    FIRE = "fire"
    REPAIR = "repair"


class Step(IntEnum):
    """The steps of a turn, by their numbers in T1."""

    SETUP = 0
    ORDERS = 1
    INITIATIVE = 2
    FIGHTERS = 3
    SALVOS = 4
    MOVE = 5
    SECOND_MOVE = 6
    APPROACH = 7
    STRIKE = 8
    FIRE = 9
    MELEE = 10
    STATIONS = 11
    REPAIR = 12
    END = 13

    @property
    def phase(self) -> Phase:
        if self is Step.SETUP:
            return Phase.SETUP
        if self <= Step.APPROACH:
            return Phase.MOVEMENT
        return Phase.FIRE if self <= Step.FIRE else Phase.REPAIR


class Kind(StrEnum):
    """What sort of thing happened, for readers that draw or count events."""

    TURN = "turn"
    """A turn begins. The table and the dice rolled so far are then the whole battle."""
    NOTE = "note"
    """Bookkeeping, with nothing to draw."""
    SKIPPED = "skipped"
    """A line of a script could not be obeyed, or its dice were too many or too few."""
    CORRECTION = "correction"
    """The players have put `unit` right, to match a real table, before the turn's orders."""
    DEPLOY = "deploy"
    """A ship is put in its place before turn 1."""
    ARRIVE = "arrive"
    INITIATIVE = "initiative"
    MOVE = "move"
    """A ship moves along `path`. All the ships of a turn move at once."""
    HAZARD = "hazard"
    """`unit` meets terrain at the first point of `path`, and takes `amount` from it."""
    LEAVE = "leave"
    RELEASE = "release"
    FLY = "fly"
    """A launch or a group moves along `path`."""
    LAND = "land"
    PLACE = "place"
    """`source` puts a salvo, a bolt or a mine on the table."""
    SIGHTING = "sighting"
    """`source` looks for `unit` through dust, and finds it if `amount` is 1."""
    BEAM = "beam"
    """`source` fires on `unit` for `amount`, as in each kind down to BLAST."""
    TORPEDO = "torpedo"
    NEEDLE = "needle"
    DEFENCE = "defence"
    STRAFE = "strafe"
    """Fighters, or a launch on a job, have fired."""
    BLAST = "blast"
    """A salvo, a bolt or a mine has gone off."""
    SYSTEMS = "systems"
    """A roll for damage to systems, or its result."""
    DESTROYED = "destroyed"
    CONTACT = "contact"
    """The boarder `unit` makes contact with the ship `source`."""
    MISS = "miss"
    """The boarder `unit` fails to."""
    MELEE = "melee"
    """A boarding combat opens, or one side has rolled in a round of it. It gives `strengths`."""
    CAPTURE = "capture"
    REPULSE = "repulse"
    """The ship stays with its holder."""
    STATIONS = "stations"
    REPAIR = "repair"
    END = "end"


class Cause(StrEnum):
    """Tells apart events of one kind, so that no reader has to go by a rule's number."""

    SCREENED_FIRE = "screened_fire"
    """A gun that screens work against has fired."""
    K_GUN = "k_gun"
    """This cause, and each down to MISSILE, names the weapon, which has a look of its own."""
    MKP = "mkp"
    SCATTERGUN = "scattergun"
    PULSER = "pulser"
    PLASMA = "plasma"
    GRASER = "graser"
    HEAVY_GRASER = "heavy_graser"
    LONG_TORPEDO = "long_torpedo"
    SHORT_TORPEDO = "short_torpedo"
    MISSILE = "missile"
    BURST = "burst"
    """A bolt has burst. What it does to each victim follows."""
    SHROUD = "shroud"
    """A ship has raised its vapour shroud."""
    SUPPRESSION = "suppression"
    """The amount is hits of the ship's PDS that will be cancelled, and not damage."""
    SHOOTING_TO_KILL = "shooting_to_kill"
    """The amount is PDS knocked out, and not damage."""
    STRAIN = "strain"
    """Overthrust has strained the hull."""
    DAMAGE_TABLE = "damage_table"
    """A d10 has been rolled to see which system is hit."""
    SYSTEM_HIT = "system_hit"
    """A system has been halved or knocked out under Ship's Systems."""


class Roll(Data, frozen=True):
    faces: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    """What each face achieved: 0 for a die that did nothing."""
    sides: int = 6
    extras: int = 0
    """How many of the faces, at the end, were earned by a 6."""
    invented: int = 0
    """How many of the faces, at the end, the game rolled because a script's typed dice ran out."""
    expected: float = 0
    """What these dice score in all on average, their sixes' extra dice included; 0 if unknown."""
    labels: tuple[str, ...] = ()
    """The key of the system that each die was rolled for, in a threshold check (D2)."""
    blanks: tuple[int, ...] = ()
    """The indexes of the faces that the game rolled because the players gave none for them."""

    @property
    def total(self) -> int:
        return sum(self.scores)

    def is_invented(self, index: int) -> bool:
        return index >= len(self.faces) - self.invented or index in self.blanks

    @property
    def untyped(self) -> int:
        """How many of its dice the game rolled in place of the players'."""
        return self.invented + len(self.blanks)


class Event(Data, frozen=True, kw_only=True):
    turn: int
    step: Step
    kind: Kind
    cause: Cause | None = None
    rule: str
    """The log shows this number to players. No code should depend on it."""
    text: str
    unit: str | None = None
    """The ship or craft that it happens to."""
    source: str | None = None
    """The other party, if there is one."""
    roll: Roll = Roll()
    amount: int = 0
    path: Path = ()
    strengths: tuple[int, ...] = ()
    """The boarders' and the defenders', once this event's hits are taken."""
    correction: Correction | None = None
    """This is what the players gave, in an event that corrects a unit."""

    # What changes
    units: tuple[Unit, ...] = ()
    """These are the units that it changes, as they stand afterwards."""
    initiative: str | None = None
    outcome: Outcome | None = None


def apply(table: Table, event: Event) -> Table:
    """The table after an event. No rule is run, so old records play back for good."""
    if event.units:
        table = replace(table, units=table.units | {unit.id: unit for unit in event.units})
    if event.kind is Kind.TURN:
        return replace(table, turn=event.turn, initiative=None)
    if event.initiative:
        return replace(table, initiative=event.initiative)
    if event.outcome:
        return replace(table, outcome=event.outcome)
    return table
