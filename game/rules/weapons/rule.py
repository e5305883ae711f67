"""What each kind of weapon says for itself: its price, its reach, its dice and its name."""

import math
from abc import ABC, abstractmethod
from enum import StrEnum, auto

from msgspec.structs import replace

from game.geometry.arcs import Arc
from game.geometry.plane import Point, round_up
from game.model.data import Data
from game.model.designs import Weapon
from game.model.events import Cause, Kind, Roll, Step
from game.model.house_rules import HouseRules
from game.model.units import Bolt, Salvo
from game.rules.damage.blow import Blow
from game.rules.dice import ONLY_A_SIX, STAND_IN, Die, Roller


class Mark(StrEnum):
    """The sorts of target that defensive fire tells apart."""

    LIGHT = auto()
    """A fighter group, a launch or a salvo."""
    HEAVY = auto()
    """A heavy group or a heavy launch."""
    SHIP = auto()
    BOLT = auto()
    MISSILE = auto()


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
    arc_choices: tuple[frozenset[Arc], ...] = ()
    """If there are any, it has just one of these sets of arcs: the first, unless it says."""
    has_classes = False
    most_class = 10
    has_settings = False
    """Whether its range is set before the battle (A5)."""
    holds_mines = False
    uses_magazine = False
    fragile = False
    """Whether its first hit under Ship's Systems makes it unusable (S8)."""
    stocked = False
    """Whether it rolls for its shots under Ship's Systems (S10)."""
    recharges = False
    """Whether it never fires two turns running (A6)."""
    needs_fire_control = True
    all_round = False
    """Whether it fires through A too, whatever the rules say of other weapons (A4)."""
    acts_as_pds = False
    """Whether it may be one of its ship's PDS, instead of firing in step 9 (A5)."""
    scatters = False
    """Whether it defends as a scattergun does (A4)."""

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

    def most_arcs_of(self, weapon: Weapon) -> int:
        """How many arcs one of this class can have."""
        return self.most_arcs

    def free_arcs(self, weapon: Weapon) -> int:
        """How many arcs cost no extra mass."""
        return self.most_arcs_of(weapon)

    def bands(self, weapon: Weapon) -> int:
        return 1

    def reach(self, weapon: Weapon) -> int:
        return self.band * self.bands(weapon)

    def band_at(self, inches: float) -> int:
        """Which band of range a distance is in, counting from 1."""
        return round_up(inches, self.band) or 1

    def bands_left(self, weapon: Weapon, inches: float) -> int:
        """How many bands of its range lie at or beyond a distance."""
        return max(0, self.bands(weapon) - self.band_at(inches) + 1)

    def shots(self, weapon: Weapon) -> int | None:
        """How many shots it starts with, if it carries its own and can run out."""
        return None

    def stands_in_for_pds(self, weapon: Weapon) -> bool:
        """Whether this weapon may fire in place of a PDS (W8)."""
        return False

    def defence_die(self, mark: Mark) -> Die | None:
        """What it rolls if it stands in or scatters. It is None if it cannot take this target."""
        return ONLY_A_SIX if mark in (Mark.BOLT, Mark.MISSILE) else STAND_IN


class Ordnance(WeaponRule):
    """A weapon that puts something on the table in step 4, to attack in step 8."""

    step = Step.SALVOS
    fragile = True
    missile: str
    """What it places is called this."""
    single = False
    """Whether that is one large missile (W11)."""
    burst_range = 0
    """That bursts on everything within so many inches. If this is 0, it seeks one enemy ship."""

    @abstractmethod
    def placed(
        self, weapon: Weapon, unit_id: str, name: str, side: str, at: Point
    ) -> Salvo | Bolt: ...


class Shot(Data, frozen=True, cache_hash=True):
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


class Impact(Data, frozen=True):
    """What came of a shot."""

    roll: Roll
    blow: Blow
    system_hits: int = 0
    """How many times it also damages the system that it was aimed at (W4)."""


class Gun(WeaponRule):
    """A weapon that is fired at a target in step 9."""

    step = Step.FIRE
    look: Kind
    """Its events are of this kind, which chooses their animation."""
    own_look: Cause | None = None
    """Its events have this cause, if it looks and sounds like no other gun of their kind."""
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
