"""Weapons that roll beam dice: beams (W2) and submunition packs (W5)."""

from game.model.designs import Weapon
from game.model.events import Kind
from game.model.house_rules import HouseRules
from game.rules.damage.blow import beam_blow
from game.rules.dice import STAND_IN, Die, Roller, beam_die
from game.rules.weapons.rule import Gun, Impact, Shot


class BeamDice(Gun):
    """It rolls a beam die for each band of range that is left, counting the target's."""

    look = Kind.BEAM
    rolls_together = True

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        screens = "Screens and Shields weaken it." if self.screened else "It ignores screens."
        scores = "A 4 or 5 does one point; a 6 does two, and rolls again past armour."
        guards = " It may stand in for a PDS (W8)." * self.stands_in_for_pds(weapon)
        return f"{super().about(weapon, house)} {scores} {screens}{guards}"

    def dice(self, weapon: Weapon, inches: float) -> int:
        return self.bands_left(weapon, inches)

    def die(self, weapon: Weapon, inches: float, screens: int) -> Die:
        return beam_die(screens)

    def odd_die(self, die: Die) -> Die:
        """A 5 or 6 does one point and a 6 rolls again, which is just half a beam die's mean."""
        return STAND_IN

    def impact(self, shot: Shot, roll: Roller) -> Impact:
        rolled = roll(shot.die, shot.dice)
        return Impact(rolled, beam_blow(rolled, self.screened))


class Beam(BeamDice):
    kind = noun = "beam"
    rule = "W2"
    band = 12
    most_arcs = 6
    has_classes = True
    screened = True

    def mass(self, weapon: Weapon, arcs: int) -> int:
        if weapon.beam_class <= 2:
            return weapon.beam_class + (weapon.beam_class == 2 and arcs > 3)
        quarter = 1 << (weapon.beam_class - 3)
        return quarter * (3 + arcs)

    def free_arcs(self, weapon: Weapon) -> int:
        return {1: 6, 2: 3}.get(weapon.beam_class, 1)

    def bands(self, weapon: Weapon) -> int:
        return weapon.beam_class

    def stands_in_for_pds(self, weapon: Weapon) -> bool:
        return weapon.beam_class == 1


class Submunition(BeamDice):
    kind = "submunition"
    noun = "submunition pack"
    rule = "W5"
    band = 6

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 1

    def bands(self, weapon: Weapon) -> int:
        return 3

    def shots(self, weapon: Weapon) -> int:
        return 1
