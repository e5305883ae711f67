"""The minelayer (W7)."""

from game.model.designs import Weapon
from game.model.events import Step
from game.model.house_rules import HouseRules
from game.rules.weapons.rule import WeaponRule

MINE_RANGE = 3
"""A mine goes off when an enemy ship's path comes within this many inches."""
MINE_DICE = 4
ABOUT_A_MINE = (
    f"From the turn after it is laid, a mine rolls {MINE_DICE} beam dice at the first enemy ship "
    f'to pass within {MINE_RANGE}" (W7).'
)


class Minelayer(WeaponRule):
    kind = noun = "minelayer"
    rule = "W7"
    step = Step.MOVE
    most_arcs = 0
    holds_mines = True
    stocked = True

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return f"Lays one mine a turn, by order, where the ship begins its move. {ABOUT_A_MINE}"

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 2 + weapon.mines

    def points(self, weapon: Weapon, mass: int) -> int:
        return 6 + 2 * weapon.mines

    def shots(self, weapon: Weapon) -> int:
        return weapon.mines
