"""The pulser: beam dice at a range that is set before the battle, or a PDS (A5)."""

from game.model.designs import Setting, Weapon
from game.model.events import Cause
from game.model.house_rules import HouseRules
from game.rules.weapons.beams import BeamDice

_DICE_AND_BANDS = {Setting.SHORT: (6, 1), Setting.MEDIUM: (2, 2), Setting.LONG: (1, 3)}


def setting_of(weapon: Weapon) -> Setting:
    return weapon.setting or Setting.MEDIUM


class Pulser(BeamDice):
    kind = noun = "pulser"
    rule = "A5"
    own_look = Cause.PULSER
    band = 12
    most_arcs = 6
    has_settings = True
    screened = True
    acts_as_pds = True

    def name(self, weapon: Weapon) -> str:
        return f"{setting_of(weapon)} pulser"

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return f"{super().about(weapon, house)} It may act as a PDS instead, all round."

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 2 + (arcs > 1) + (arcs > 3)

    def points(self, weapon: Weapon, mass: int) -> int:
        return 5 * mass

    def free_arcs(self, weapon: Weapon) -> int:
        return 1

    def bands(self, weapon: Weapon) -> int:
        return _DICE_AND_BANDS[setting_of(weapon)][1]

    def band_ends(self, weapon: Weapon) -> range:
        """It rolls the same dice all the way out."""
        return super().band_ends(weapon)[-1:]

    def dice(self, weapon: Weapon, inches: float) -> int:
        dice, bands = _DICE_AND_BANDS[setting_of(weapon)]
        return dice if self.band_at(inches) <= bands else 0
