"""Standing orders: the kinds of question that a side leaves to its officers, and their aims."""

from enum import StrEnum

from game.model.data import Data

MOST_TARGETS = 3


class Duty(StrEnum):
    """A kind of question that can be delegated, in the turn's order. Ships' orders never are."""

    FIGHTERS = "fighters"
    SALVOS = "salvos"
    BOARDING = "boarding"
    DEFENCE = "defence"
    FIRE = "fire"
    BANKS = "banks"
    STATIONS = "stations"
    REPAIRS = "repairs"


class StandingOrders(Data, frozen=True):
    """These are as secret as a ship's order. A ship that is no enemy in play is passed over."""

    duties: tuple[Duty, ...] = ()
    """The side is not asked these kinds of question."""
    targets: tuple[str, ...] = ()
    """The ships to fire at before any other, the first before the second. Three count at most."""
    board: str | None = None
    """The only enemy ship to board. With none, it is whichever pays best."""

    @property
    def delegates_all(self) -> bool:
        return set(self.duties) == set(Duty)
