"""The interface behind which the two damage rules differ."""

from abc import ABC, abstractmethod

from game.model.answers import Repair
from game.model.events import Roll
from game.model.table import Table
from game.model.units import Group, Ship
from game.rules.play import Play


class DamageRule(ABC):
    """Ratings here take no account of a prize's stations: see `capability` for those."""

    knock_out_rule: str
    """The rule to cite for a system that does not work."""
    repair_rule: str
    pds_fires_at_each_target = False  # S12
    replaces_fighters = False  # S13

    # What a ship has left

    @abstractmethod
    def systems(self, ship: Ship) -> tuple[str, ...]:
        """All that can be damaged on it."""

    @abstractmethod
    def works(self, ship: Ship, system: str) -> bool: ...

    @abstractmethod
    def thrust(self, ship: Ship) -> int: ...

    @abstractmethod
    def point_defence(self, ship: Ship) -> int:
        """How many PDS work, before any overheat."""

    def overthrust(self, ship: Ship) -> int:
        return 0

    def screens(self, ship: Ship) -> int:
        return 0

    def shields(self, ship: Ship) -> int:
        return 0

    def weakened(self, ship: Ship, weapon: str, full: int) -> int:
        """The dice, or the torpedo damage, that a weapon still manages."""
        return full

    # Damage

    @abstractmethod
    def after_attack(self, play: Play, ship: Ship, lost_before: int) -> None:
        """Damages the systems of a ship that has lost hull boxes and survived."""

    def after_hull_loss(self, play: Play, ship: Ship, lost_before: int) -> None:  # noqa: B027
        """Follows any loss of hull that a ship survives, whether by attack or not."""

    @abstractmethod
    def needle_targets(self, ship: Ship) -> list[str]: ...

    @abstractmethod
    def needle(self, play: Play, ship: Ship, system: str) -> None:
        """A needle beam's 6 (W4)."""

    # Repair

    @abstractmethod
    def repairable(self, ship: Ship) -> list[str]: ...

    @abstractmethod
    def repair(self, play: Play, ship_id: str, repairs: list[Repair]) -> None:
        """Makes one ship's repairs, once they have been checked."""

    @abstractmethod
    def check_repairs(self, table: Table, ship: Ship, repairs: list[Repair]) -> None:
        """Raises a Refusal if a ship cannot make all these repairs to damaged systems."""

    # Expendables

    def stock(self, play: Play, ship: Ship) -> None:  # noqa: B027
        """Settles a ship's ammunition before turn 1."""

    def overheats(self, roll: Roll) -> int:
        return 0

    def fighters_lost(self, roll: Roll) -> int:
        """How many fighters their own dice cost."""
        return 0

    def fighter_initiative(self, play: Play, group: Group) -> Roll | None:
        return None
