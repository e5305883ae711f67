"""The interface behind which the two damage rules differ."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from game.model.answers import Repair
from game.model.events import Roll
from game.model.questions import AskRepairs
from game.model.table import Table
from game.model.units import Group, Ship
from game.rules.dice import Die
from game.rules.fact import Fact
from game.rules.play import Play


class DamageRule(ABC):
    """Ratings here take no account of a prize's stations: see `capability` for those."""

    title: str
    summary: str
    """This sentence tells a player who is choosing a rule what it is like."""
    initiative_name = "initiative"
    initiative_note = ""
    """This tells a player whatever else the initiative brings under this rule."""
    most_ships: int | None = None
    """A side may start with at most this many ships, and must have one, if the rule says so."""
    script_keys: tuple[str, ...]
    """These keys of a script answer questions that only this rule asks."""
    repair_question: type[AskRepairs]
    knock_out_rule: str
    """The rule to cite for a system that does not work."""
    repair_rule: str
    officer_jury_rig: str
    """This tells a player what an officer's free Jury Rig is worth under this rule."""
    pds_fires_at_each_target = False  # S12
    replaces_fighters = False  # S13

    # What a ship has left

    @abstractmethod
    def systems(self, ship: Ship) -> tuple[str, ...]:
        """All that can be damaged on it."""

    @abstractmethod
    def works(self, ship: Ship, system: str) -> bool: ...

    @abstractmethod
    def most_hits(self, system: str) -> int:
        """How many hits a system can take, after which it does nothing."""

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

    def halved(self, ship: Ship) -> Collection[str]:
        """The weapons that have only half their strength, if they work."""
        return ()

    # On a sheet

    def facts(self, table: Table, ship: Ship) -> list[Fact]:
        """What this rule adds to a sheet."""
        return []

    @abstractmethod
    def about_hull(self, ship: Ship) -> str:
        """What the loss of hull boxes does to a ship's systems, for a player."""

    @abstractmethod
    def about_system(self, ship: Ship, system: str) -> str:
        """What this rule has to say of a system, beyond what it does under every rule."""

    # On paper

    def blank(self, ship: Ship) -> Ship:
        """The ship as a printed sheet shows it, without whatever is rolled at the table."""
        return ship

    def stages(self, ship: Ship, system: str) -> tuple[str, ...]:
        """What a system comes to after each hit, if there is more to say than that it is out."""
        return ()

    @abstractmethod
    def tallies(self, ship: Ship) -> tuple[tuple[str, int], ...]:
        """The label and length of each row of boxes that a player crosses off."""

    # Damage

    @abstractmethod
    def after_attack(self, play: Play, ship: Ship, lost_before: int) -> None:
        """Damages the systems of a ship that has lost hull boxes and survived."""

    def threshold(self, ship: Ship, lost_before: int) -> Die | None:
        """The die on which each system, a bay too, fails after an attack, if any is rolled (D2)."""
        return None

    def after_hull_loss(self, play: Play, ship: Ship, lost_before: int) -> None:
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

    def most_shots(self, ship: Ship) -> dict[str, int]:
        """The most that each weapon or magazine of a new ship can hold."""
        return ship.shots

    def stock(self, play: Play, ship: Ship) -> None:
        """Settles a ship's ammunition before turn 1."""

    def overheats(self, roll: Roll) -> int:
        return 0

    def fighters_lost(self, roll: Roll) -> int:
        """How many fighters their own dice cost."""
        return 0

    def fighter_initiative(self, play: Play, group: Group) -> Roll | None:
        return None
