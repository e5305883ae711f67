"""What the engine can ask. A question holds nothing that is secret from either side."""

from game.geometry.plane import Path
from game.model.answers import Flight, Job
from game.model.data import Data
from game.model.events import Step
from game.model.rolls import Purpose
from game.model.table import Table
from game.model.units import Party


class Ask(Data, frozen=True):
    side: str
    """This side must answer."""
    step: Step


class AskDeployment(Ask, frozen=True):
    """Takes a `Deployment`, which is secret until both sides have given theirs (T5)."""

    ships: tuple[str, ...]


class AskOrders(Ask, frozen=True):
    """Takes `Orders`."""

    ships: tuple[str, ...]
    """Those that can do more than coast."""


class AskGroupMove(Ask, frozen=True):
    """Takes a `GroupMove` for any one of the groups, in step 3 or 6."""

    groups: tuple[str, ...]


class AskSalvos(Ask, frozen=True):
    """Takes `Salvos` for any one of the ships."""

    ships: tuple[str, ...]


class AskAttack(Ask, frozen=True):
    """Takes an `Attack`: the wave in step 7, or the fighters' jobs in step 8."""


class Engagement(Data, frozen=True):
    """An attack as it was declared (E1), or a ship's try for contact (B3)."""

    attacker: str
    step: Step
    flights: dict[str, Flight] = {}
    paths: dict[str, Path] = {}
    """Each launch of the wave, or the one ship, has a path from its start to where it stops."""
    jobs: dict[str, Job] = {}
    """The keys are the ids of groups, launches and salvos. A salvo's job is a strike."""
    party: Party = Party()
    """Those who will cross from a ship. It is empty unless this is a ship's try."""
    bolts: tuple[str, ...] = ()
    """Plasma bolts are engaged on their own, before any of them bursts (A6)."""


class AskDefence(Ask, frozen=True):
    """Takes a `Defence`."""

    engagement: Engagement


class AskAttempt(Ask, frozen=True):
    """Takes an `Attempt`."""

    ship: str
    targets: tuple[str, ...]
    """The ships in its reach."""


class AskVolley(Ask, frozen=True):
    """Takes a `Volley` for any one of the ships and launches."""

    units: tuple[str, ...]


class AskBank(Ask, frozen=True):
    """Takes a `Bank`: which of a ship's weapons is hit (S7)."""

    ship: str
    weapons: tuple[str, ...]
    hit: int = 1
    hits: int = 1
    """This is roll number `hit` of the `hits` that one attack brought."""


class AskStations(Ask, frozen=True):
    """Takes `Stations`."""

    ship: str
    count: int


class AskRepairs(Ask, frozen=True):
    """Takes `Repairs`, which share out each ship's repair parties (D4)."""

    ships: tuple[str, ...]


class AskJuryRigs(AskRepairs, frozen=True):
    """Takes `Repairs`, each of which is a Jury Rig (S9)."""


class AskRoll(Ask, frozen=True):
    """Takes `Rolled`. It is asked only in a battle whose players roll their own dice."""

    purpose: Purpose
    """It has a part for each die that is wanted."""
    scores: tuple[int, ...]
    """What each face of these dice will score, counting from 1."""
    so_far: tuple[int, ...] = ()
    """If these are extra dice, the faces of the roll whose sixes have earned them."""

    @property
    def count(self) -> int:
        return len(self.purpose.parts)

    @property
    def sides(self) -> int:
        return len(self.scores)


Question = (
    AskDeployment
    | AskOrders
    | AskGroupMove
    | AskSalvos
    | AskAttack
    | AskDefence
    | AskAttempt
    | AskVolley
    | AskBank
    | AskStations
    | AskRepairs
    | AskRoll
)


class View(Data, frozen=True):
    """All that a player is given to decide on: no seed, and none of the enemy's orders (T2)."""

    table: Table
    question: Question

    @property
    def occasion(self) -> tuple[object, ...]:
        """It is the same for each of a side's units that act one at a time in a step."""
        return self.table.turn, self.question.step, self.question.side, type(self.question)
