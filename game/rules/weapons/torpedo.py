"""The pulse torpedo, in its three ranges (W3)."""

from game.model.designs import Weapon
from game.model.events import Cause, Kind
from game.model.house_rules import HouseRules
from game.rules.damage.blow import Blow, warhead_blow
from game.rules.dice import D6, Die, Roller, at_least, joined
from game.rules.weapons.rule import Gun, Impact, Shot, halve


class AimedGun(Gun):
    """It rolls one die to hit, which needs one more for each band of range (W3)."""

    band = 6

    def hits_on(self, weapon: Weapon) -> str:
        dice = (self.die(weapon, inches, 0) for inches in self.band_ends(weapon))
        needs = ", ".join(f"{die.scores.index(1) + 1}+" for die in dice)
        return f"Hits on {needs} {self.within(weapon)}"

    def bands(self, weapon: Weapon) -> int:
        return 5

    def die(self, weapon: Weapon, inches: float, screens: int) -> Die:
        return at_least(1 + self.band_at(inches))

    def odd_die(self, die: Die) -> None:
        """A halved one rolls to hit as ever, and its `impact` halves the damage (S8)."""


class PulseTorpedo(AimedGun):
    kind = "pulse_torpedo"
    noun = "pulse torpedo"
    rule = "W3"
    look = Kind.TORPEDO

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return (
            f"{self.hits_on(weapon)}, for d6 damage (W3). "
            "It ignores screens, and only half falls on armour."
        )

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 3 + arcs

    def free_arcs(self, weapon: Weapon) -> int:
        return 1

    def impact(self, shot: Shot, roll: Roller) -> Impact:
        to_hit = roll(shot.die, 1)
        if not to_hit.total:
            return Impact(to_hit, Blow())
        warhead = roll(D6, 1)
        damage = halve(warhead.total) if shot.halved else warhead.total
        return Impact(joined(to_hit, warhead), warhead_blow(damage))


class LongTorpedo(PulseTorpedo):
    kind = "long_torpedo"
    noun = "long-range torpedo"
    own_look = Cause.LONG_TORPEDO
    band = 9

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 6 + 2 * arcs


class ShortTorpedo(PulseTorpedo):
    kind = "short_torpedo"
    noun = "short-range torpedo"
    own_look = Cause.SHORT_TORPEDO
    band = 4

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 2 if arcs == 1 else 3
