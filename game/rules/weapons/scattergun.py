"""The scattergun: one cloud of shot, against craft or against a ship (A4)."""

from game.model.designs import Weapon
from game.model.events import Cause, Kind
from game.model.house_rules import HouseRules
from game.rules.damage.blow import Blow
from game.rules.dice import D6, ONE_OR_TWO, ONLY_A_SIX, Die, Roller
from game.rules.weapons.rule import Gun, Impact, Mark, Shot, halve

STRAY_FACE = 1
"""On this face, a scattergun that covers a friend does it a point of damage."""
_DICE = {Mark.LIGHT: D6, Mark.HEAVY: Die(tuple(map(halve, D6.scores))), Mark.MISSILE: ONLY_A_SIX}


def scatter_die(mark: Mark) -> Die:
    return _DICE.get(mark, ONE_OR_TWO)


class Scattergun(Gun):
    kind = noun = "scattergun"
    rule = "A4"
    look = Kind.BEAM
    own_look = Cause.SCATTERGUN
    band = 6
    most_arcs = 0
    rolls_together = True
    fragile = True
    needs_fire_control = False
    all_round = True
    scatters = True

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return (
            f"Fires once, all round, {self.within(weapon)}, with no fire control (A4). It scores "
            "d6 hits on fighters, a salvo or a launch, or half that if heavy. On a ship or a bolt "
            "a 4 or 5 scores one, and a 6 two. It may cover a friend, which a 1 also damages."
        )

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 1

    def points(self, weapon: Weapon, mass: int) -> int:
        return 5

    def shots(self, weapon: Weapon) -> int:
        return 1

    def die(self, weapon: Weapon, inches: float, screens: int) -> Die:
        return scatter_die(Mark.SHIP)

    def defence_die(self, mark: Mark) -> Die:
        return scatter_die(mark)

    def impact(self, shot: Shot, roll: Roller) -> Impact:
        rolled = roll(shot.die, shot.dice)
        return Impact(rolled, Blow(armoured=rolled.total))
