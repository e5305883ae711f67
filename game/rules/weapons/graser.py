"""Grasers (W9) and heavy grasers (W10): beam dice to hit, and then a die of damage for each hit."""

from functools import reduce
from itertools import islice

from game.model.designs import Weapon
from game.model.events import Cause, Kind
from game.model.house_rules import HouseRules
from game.rules.damage.blow import Blow, beam_blow, in_turn
from game.rules.dice import D6, Die, Roller, beam_die, joined
from game.rules.weapons.rule import Gun, Impact, Shot, halve

D3 = Die((1, 1, 2, 2, 3, 3))


class Graser(Gun):
    kind = noun = "graser"
    rule = "W9"
    look = Kind.BEAM
    own_look = Cause.GRASER
    band = 12
    most_arcs = 6
    has_classes = True
    most_class = 4
    screened = True
    rolls_together = True
    damage = D3
    """Each hit rolls this die."""

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        again = ", and rolls again" * bool(self.die(weapon, 0, 0).extra)
        return (
            f"{super().about(weapon, house)} A 4 or 5 is one hit; a 6 is two{again}. Each hit does "
            f"d{max(self.damage.scores)}, and only half falls on armour. "
            "Screens and Shields weaken it."
        )

    def mass(self, weapon: Weapon, arcs: int) -> int:
        if weapon.beam_class == 1:
            return 1 if arcs <= 3 else 2
        if weapon.beam_class == 2:
            return 4 if arcs <= 3 else 6
        return (3 + arcs) << (weapon.beam_class - 2)

    def free_arcs(self, weapon: Weapon) -> int:
        return 3 if weapon.beam_class <= 2 else 1

    def bands(self, weapon: Weapon) -> int:
        return weapon.beam_class

    def dice(self, weapon: Weapon, inches: float) -> int:
        return self.bands_left(weapon, inches)

    def die(self, weapon: Weapon, inches: float, screens: int) -> Die:
        return beam_die(screens)

    def odd_die(self, die: Die) -> Die:
        """A 5 or 6 is one hit, which is half a beam die's mean. A 6 rolls again if it would."""
        scores = 0, 0, 0, 0, 1, 1
        return Die(scores, scores if die.extra else ())

    def impact(self, shot: Shot, roll: Roller) -> Impact:
        """The hits of one die, with those of its extra dice, land together."""
        to_hit = roll(shot.die, shot.dice)
        if not to_hit.total:
            return Impact(to_hit, Blow())
        wounds = roll(self.damage, to_hit.total)
        scores = iter(wounds.scores)
        by_die = beam_blow(to_hit, screened=True).hits
        blows = [reduce(with_hit, islice(scores, hits.total), Blow()) for hits in by_die]
        return Impact(joined(to_hit, wounds), in_turn(blows))


class HeavyGraser(Graser):
    kind = "heavy_graser"
    noun = "heavy graser"
    rule = "W10"
    own_look = Cause.HEAVY_GRASER
    band = 18
    most_class = 3
    damage = D6

    def mass(self, weapon: Weapon, arcs: int) -> int:
        if weapon.beam_class == 1:
            return 2 if arcs == 1 else 3 if arcs <= 3 else 4
        return 6 + 3 * arcs if weapon.beam_class == 2 else 18 + 6 * arcs

    def free_arcs(self, weapon: Weapon) -> int:
        return 1

    def die(self, weapon: Weapon, inches: float, screens: int) -> Die:
        return Die(beam_die(screens).scores)


def with_hit(blow: Blow, points: int) -> Blow:
    """Adds a hit, split as a torpedo's is. Shields stop only the half that armour would (W9)."""
    outer = halve(points)
    return Blow(screened=blow.screened + outer, deeper=(sum(blow.deeper) + points - outer,))
