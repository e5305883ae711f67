"""The missile (W11): one shot, placed as a salvo is, which a single hit kills."""

from game.model.designs import Weapon
from game.model.house_rules import HouseRules
from game.rules.damage.blow import warhead_blow
from game.rules.dice import D6, Die, Roller, at_least
from game.rules.weapons.missiles import SalvoMount
from game.rules.weapons.rule import Impact

WARHEAD_DICE = 3
PDS_AT_A_MISSILE: Die = at_least(5)
ABOUT_A_MISSILE = (
    f"After the move it seeks as a salvo does, for {WARHEAD_DICE}d6 damage, half of it on armour. "
    "A PDS kills it on 5+, and anything else on a 6 (W11)."
)


class Missile(SalvoMount):
    kind = noun = missile = "missile"
    rule = "W11"
    stocked = False
    single = True

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return f'Placed once, within {self.reach(weapon)}", before ships move. {ABOUT_A_MISSILE}'

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 2

    def shots(self, weapon: Weapon) -> int:
        return 1


def missile_impact(roll: Roller) -> Impact:
    warhead = roll(D6, WARHEAD_DICE)
    return Impact(warhead, warhead_blow(warhead.total))
