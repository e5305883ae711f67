"""The K-gun (A2)."""

from functools import reduce

from game.model.designs import Weapon
from game.model.events import Cause, Kind
from game.model.house_rules import HouseRules
from game.rules.damage.blow import Blow
from game.rules.dice import D6, ONLY_A_SIX, STAND_IN, Die, Roller, at_least, joined
from game.rules.weapons.rule import Impact, Mark, Shot
from game.rules.weapons.torpedo import AimedGun

_HALVED_GUN_FIRES = at_least(4)


class KGun(AimedGun):
    kind = "k_gun"
    noun = "K-gun"
    rule = "A2"
    look = Kind.TORPEDO
    own_look = Cause.K_GUN
    most_arcs = 6
    has_classes = True
    most_class = 6

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        size, doubling = weapon.beam_class, sum(_doubling(weapon).scores)
        guards = " It may stand in for a PDS." * self.stands_in_for_pds(weapon)
        return (
            f"{self.hits_on(weapon)}, for {size} damage, or {2 * size} on a second roll of "
            f"{doubling} or less (A2). It ignores screens, and each layer of armour stops only "
            f"one point.{guards}"
        )

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return {1: 2, 2: 2 + arcs}.get(weapon.beam_class, 3 * weapon.beam_class - 4)

    def points(self, weapon: Weapon, mass: int) -> int:
        return 4 * mass

    def most_arcs_of(self, weapon: Weapon) -> int:
        return {1: 6, 2: 2}.get(weapon.beam_class, 1)

    def free_arcs(self, weapon: Weapon) -> int:
        return 6 if weapon.beam_class == 1 else 1

    def stands_in_for_pds(self, weapon: Weapon) -> bool:
        return weapon.beam_class == 1

    def defence_die(self, mark: Mark) -> Die | None:
        if mark is Mark.MISSILE:
            return ONLY_A_SIX
        return None if mark is Mark.BOLT else Die(STAND_IN.scores)

    def impact(self, shot: Shot, roll: Roller) -> Impact:
        """A halved gun's hit counts only on a further 4+, since one point cannot be halved."""
        rolls = []
        for die in (shot.die, *[_HALVED_GUN_FIRES] * shot.halved):
            rolls.append(roll(die, 1))
            if not rolls[-1].total:
                return Impact(reduce(joined, rolls), Blow())
        doubled = roll(_doubling(shot.mount), 1)
        damage = shot.mount.beam_class * (1 + doubled.total)
        return Impact(reduce(joined, [*rolls, doubled]), Blow(piercing=damage))


def _doubling(weapon: Weapon) -> Die:
    """The class or less doubles a hit, but a 6 never does."""
    return Die(tuple(int(face <= min(weapon.beam_class, 5)) for face in D6.scores))
