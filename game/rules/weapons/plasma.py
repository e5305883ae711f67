"""The plasma bolt launcher, and the dice that a bolt rolls when it bursts (A6)."""

from functools import cache

from game.geometry.plane import Point
from game.model.designs import Weapon
from game.model.house_rules import HouseRules
from game.model.units import Bolt
from game.rules.damage.blow import Blow
from game.rules.dice import D6, Die
from game.rules.weapons.rule import Ordnance

BURST_RANGE = 6
"""A bolt bursts on everything within this many inches."""
ABOUT_A_BOLT = (
    f'After the move, a bolt bursts on everything within {BURST_RANGE}", friends too, for a d6 '
    "for each point of strength. Defences that roll a 6 first take a point off (A6)."
)


class BoltLauncher(Ordnance):
    kind = "bolt_launcher"
    noun = "bolt launcher"
    missile = "bolt"
    rule = "A6"
    band = 30
    has_classes = True
    most_class = 6
    recharges = True
    burst_range = BURST_RANGE

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return (
            f'Places a plasma bolt of strength {weapon.beam_class} within {self.reach(weapon)}" '
            f"before ships move, but never two turns running. {ABOUT_A_BOLT}"
        )

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return weapon.beam_class * (2 + arcs)

    def free_arcs(self, weapon: Weapon) -> int:
        return 1

    def placed(self, weapon: Weapon, unit_id: str, name: str, side: str, at: Point) -> Bolt:
        return Bolt(id=unit_id, name=name, side=side, at=at, strength=weapon.beam_class)


@cache
def burst_die(screens: int) -> Die:
    """Screens 1 cancel each 6, and screens 2 each 5 and 6."""
    return Die(tuple(face * (face <= 6 - screens) for face in D6.scores))


def burst_blow(damage: int) -> Blow:
    return Blow(screened=damage)
