"""What each kind of weapon says for itself: its price, its reach, its dice and its name."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.plane import round_up
from game.model.data import Data
from game.model.designs import Weapon
from game.model.events import Kind, Roll, Step
from game.model.house_rules import HouseRules
from game.rules.damage.blow import Blow
from game.rules.dice import Die, Roller


class WeaponRule(ABC):
    """One kind of weapon. A subclass overrides only what differs from the usual."""

    kind: str
    """Files name it by this word."""
    noun: str
    rule: str
    """The log cites this rule for its attacks."""
    step: Step
    """It is used in this step of the turn."""
    band = 0
    """Each band of its range is this many whole inches deep."""
    most_arcs = 3
    has_classes = False
    holds_mines = False
    uses_magazine = False
    fragile = False
    """Whether its first hit under Ship's Systems makes it unusable (S8)."""

    def name(self, weapon: Weapon) -> str:
        return f"class-{weapon.beam_class} {self.noun}" if self.has_classes else self.noun

    @abstractmethod
    def about(self, weapon: Weapon, house: HouseRules) -> str:
        """What it does, in a sentence or two for a player who points at it on a sheet."""

    @abstractmethod
    def mass(self, weapon: Weapon, arcs: int) -> int:
        """What it weighs when it is built with so many arcs (C2)."""

    def points(self, weapon: Weapon, mass: int) -> int:
        return 3 * mass

    def free_arcs(self, weapon: Weapon) -> int:
        """How many arcs cost no extra mass."""
        return self.most_arcs

    def bands(self, weapon: Weapon) -> int:
        return 1

    def reach(self, weapon: Weapon) -> int:
        return self.band * self.bands(weapon)

    def band_at(self, inches: float) -> int:
        """Which band of range a distance is in, counting from 1."""
        return round_up(inches, self.band) or 1

    def shots(self, weapon: Weapon) -> int | None:
        """How many shots it starts with, if it carries its own and can run out."""
        return None

    def stands_in_for_pds(self, weapon: Weapon) -> bool:
        """Whether this weapon may fire in place of a PDS (W8)."""
        return False


class Shot(Data, frozen=True):
    """What one gun would roll at one target."""

    weapon: str
    """This is its key on the ship, such as `beam-2`."""
    mount: Weapon
    dice: int
    die: Die
    halved: bool = False
    """Whether its bank has taken a hit under Ship's Systems (S8)."""
    odd_die: Die | None = None
    """If halving its dice left half of one over, the last of them scores on this (S8)."""
    obscured: bool = False
    """Whether it is fired only if its ship first finds the target through dust (N4)."""

    def handfuls(self) -> tuple[Shot, ...]:
        """Its dice, as shots that each roll only one sort."""
        if not self.odd_die:
            return (self,)
        whole = replace(self, dice=self.dice - 1, odd_die=None)
        odd = replace(whole, dice=1, die=self.odd_die)
        return (whole, odd) if whole.dice else (odd,)


class Impact(NamedTuple):
    """What came of a shot."""

    roll: Roll
    blow: Blow
    hits_system: bool = False
    """Whether it also damages the system that it was aimed at (W4)."""


class Gun(WeaponRule):
    """A weapon that is fired at a target in step 9."""

    step = Step.FIRE
    look: Kind
    """Its events are of this kind, which chooses their animation."""
    screened = False
    """Whether screens and Shields work against it."""
    rolls_together = False
    """Whether all of a ship's guns of this kind roll as one handful."""
    names_a_system = False
    """Whether it is aimed at one of the target's systems."""

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        counts = ", ".join(str(self.dice(weapon, inches)) for inches in self.band_ends(weapon))
        dice = "1 die" if counts == "1" else f"{counts} dice"
        return f"Rolls {dice} {self.within(weapon)} ({self.rule})."

    def band_ends(self, weapon: Weapon) -> range:
        """The far end of each band of range, in inches."""
        return range(self.band, self.reach(weapon) + 1, self.band)

    def within(self, weapon: Weapon) -> str:
        return "within " + ", ".join(f'{inches}"' for inches in self.band_ends(weapon))

    def dice(self, weapon: Weapon, inches: float) -> int:
        """How many dice it rolls at a range. Beyond its reach it rolls none."""
        return int(self.band_at(inches) <= self.bands(weapon))

    @abstractmethod
    def die(self, weapon: Weapon, inches: float, screens: int) -> Die:
        """The die that it rolls first, at a target with this level of screens."""

    def odd_die(self, die: Die) -> Die | None:
        """Half of a die, for a halved bank: the lower half of its scoring faces miss (S8).

        A gun whose `impact` halves its damage instead returns None.
        """
        scoring = [face for face, score in enumerate(die.scores) if score]
        missing = scoring[: len(scoring) // 2]
        scores = tuple(score * (face not in missing) for face, score in enumerate(die.scores))
        return replace(die, scores=scores)

    @abstractmethod
    def impact(self, shot: Shot, roll: Roller) -> Impact:
        """Rolls one handful. The odds call this too, so it must depend on nothing but the dice."""


def halve(full: int) -> int:
    """What one hit leaves of a rating: half, rounded up (S8)."""
    return math.ceil(full / 2)
