"""Changes to a design that keep the rest of it legal."""

from msgspec.structs import replace

from game.files import limits
from game.model.designs import Designs, ShipDesign, Weapon
from game.rules import construction
from game.rules.weapons.armoury import weapon_rule


def with_class(weapon: Weapon, size: int) -> Weapon:
    """If it has more arcs than that class can, it goes back to the usual ones."""
    weapon = replace(weapon, beam_class=size)
    fits = len(weapon.arcs) <= weapon_rule(weapon).most_arcs_of(weapon)
    return weapon if fits else replace(weapon, arcs=())


def with_magazines[D: ShipDesign](design: D, loads: tuple[int, ...]) -> D:
    """A launcher whose magazine is taken out goes back to the first."""
    weapons = tuple(
        weapon if weapon.magazine <= len(loads) else replace(weapon, magazine=0)
        for weapon in design.weapons
    )
    if len(loads) > 1:
        return replace(design, weapons=weapons, magazine=0, magazines=loads)
    return replace(design, weapons=weapons, magazine=sum(loads), magazines=())


def with_least_mass(design: ShipDesign, designs: Designs) -> ShipDesign | None:
    """Finds the least mass that holds its parts, and adds hull if that mass needs it (C1)."""
    for mass in range(design.hull, limits.COUNT + 1):
        fitted = replace(design, mass=mass, hull=max(design.hull, construction.least_hull(mass)))
        if construction.price_ship(fitted, designs).mass <= mass:
            return fitted
    return None
