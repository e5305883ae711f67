"""The broadside beam: a class-2 beam with the two arcs of one side, at half the mass (W2)."""

from game.geometry.arcs import Arc
from game.model.designs import Weapon
from game.rules.weapons.beams import BeamDice

BROADSIDES = frozenset({Arc.FS, Arc.AS}), frozenset({Arc.AP, Arc.FP})


class BroadsideBeam(BeamDice):
    """It is a kind of its own, so that a class-2 beam costs the same whichever arcs it has."""

    kind = "broadside_beam"
    noun = "broadside beam"
    rule = "W2"
    band = 12
    most_arcs = 2
    arc_choices = BROADSIDES
    screened = True

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 1

    def bands(self, weapon: Weapon) -> int:
        return 2
