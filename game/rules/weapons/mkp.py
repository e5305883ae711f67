"""The MKP pack: a cluster of kinetic penetrators, fired once (A3)."""

from game.model.designs import Weapon
from game.model.events import Cause, Kind
from game.model.house_rules import HouseRules
from game.rules.damage.blow import Blow, in_turn
from game.rules.dice import ONE_OR_TWO, Die, Roller
from game.rules.weapons.rule import Gun, Impact, Shot, halve

_DAMAGE = 4


class MkpPack(Gun):
    kind = "mkp"
    noun = "MKP pack"
    rule = "A3"
    look = Kind.TORPEDO
    own_look = Cause.MKP
    band = 12
    most_arcs = 1

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return (
            f"{super().about(weapon, house)} A 4 or 5 is one hit, and a 6 is two. Each does "
            f"{_DAMAGE} damage past screens, and each layer of armour stops only one point."
        )

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 1

    def points(self, weapon: Weapon, mass: int) -> int:
        return 4

    def shots(self, weapon: Weapon) -> int:
        return 1

    def die(self, weapon: Weapon, inches: float, screens: int) -> Die:
        return ONE_OR_TWO

    def odd_die(self, die: Die) -> None:
        """A halved pack hits as often as ever, for half the damage (S8)."""

    def impact(self, shot: Shot, roll: Roller) -> Impact:
        rolled = roll(shot.die, 1)
        hit = Blow(piercing=halve(_DAMAGE) if shot.halved else _DAMAGE)
        return Impact(rolled, in_turn([hit] * rolled.total))
