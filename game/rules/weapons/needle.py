"""The needle beam (W4)."""

from game.model.designs import Weapon
from game.model.events import Kind
from game.model.house_rules import HouseRules
from game.rules.damage.blow import Blow
from game.rules.dice import Die, Roller, at_least
from game.rules.weapons.rule import Gun, Impact, Shot


class Needle(Gun):
    kind = "needle"
    noun = "needle beam"
    rule = "W4"
    look = Kind.NEEDLE
    band = 12
    has_classes = True
    most_class = 4
    names_a_system = True

    def name(self, weapon: Weapon) -> str:
        return super().name(weapon) if weapon.beam_class > 1 else self.noun

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return (
            f"{super().about(weapon, house)} A 5 takes a hull box, past screens and armour. "
            "A 6 also damages the system that it is aimed at."
        )

    def mass(self, weapon: Weapon, arcs: int) -> int:
        if weapon.beam_class == 1:
            return max(2, arcs)
        return (1 + arcs) << (weapon.beam_class - 1)

    def free_arcs(self, weapon: Weapon) -> int:
        """A class-1 needle's second arc is free too, but one that names no arcs has just F."""
        return 1

    def bands(self, weapon: Weapon) -> int:
        return weapon.beam_class

    def dice(self, weapon: Weapon, inches: float) -> int:
        return self.bands_left(weapon, inches)

    def die(self, weapon: Weapon, inches: float, screens: int) -> Die:
        return at_least(5)

    def impact(self, shot: Shot, roll: Roller) -> Impact:
        rolled = roll(shot.die, shot.dice)
        return Impact(rolled, Blow(direct=rolled.total), system_hits=rolled.faces.count(6))
