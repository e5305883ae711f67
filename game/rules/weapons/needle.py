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
    most_arcs = 1
    names_a_system = True

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return (
            f"{super().about(weapon, house)} A 5 takes a hull box, past screens and armour. "
            "A 6 also damages the system that it is aimed at."
        )

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 2

    def die(self, weapon: Weapon, inches: float, screens: int) -> Die:
        return at_least(5)

    def impact(self, shot: Shot, roll: Roller) -> Impact:
        rolled = roll(shot.die, 1)
        return Impact(rolled, Blow(direct=rolled.total), hits_system=6 in rolled.faces)
