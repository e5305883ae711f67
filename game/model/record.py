"""The record of a battle. Its events show it again for good; its answers let it be resumed."""

from functools import reduce

from game.model.answers import Answer
from game.model.data import Data
from game.model.events import Event, apply
from game.model.scenario import Scenario
from game.model.standing_orders import StandingOrders
from game.model.table import Table


class Decision(Data, frozen=True):
    turn: int
    side: str
    answer: Answer
    events_before: int
    """How many events the battle had when it was made."""


class Record(Data, frozen=True, kw_only=True):
    """Saves hold these and all that is in them, so a field is only ever added, with a default."""

    scenario: Scenario
    """The scenario is kept without its script."""
    seed: int
    opening: Table
    """The table onto which the events fold."""
    events: tuple[Event, ...] = ()
    decisions: tuple[Decision, ...] = ()
    waiting: bool = False
    """Whether it stopped at a question, and not at the end of the battle or of a script."""
    computers: dict[str, str] = {}
    """The level of each side that the computer plays."""
    standing_orders: dict[str, StandingOrders] = {}
    """Each side's are kept as they last stood. The answers they gave are among the decisions."""
    own_dice: bool = False
    """Whether the players are asked for each roll."""
    notes: dict[int, str] = {}
    """What the players wrote about each turn, by its number."""

    def last_table(self) -> Table:
        return reduce(apply, self.events, self.opening)
