"""Ship's Systems: each system's rating, and what hits do to it (S2, S8)."""

from game.model.units import Ship
from game.rules.equipment import OVERTHRUST, PDS, POINT_DEFENCE, SHIELDS, THRUST, unhit
from game.rules.weapons.armoury import weapon_rule
from game.rules.weapons.rule import halve

RATED = (THRUST, OVERTHRUST, POINT_DEFENCE, SHIELDS)
HITS_TO_ZERO = 2


def reduced(full: int, hits: int) -> int:
    """The first hit halves a rating, rounded up, and the second makes it zero."""
    return (full, halve(full), 0)[hits]


def full_rating(ship: Ship, system: str) -> int:
    """The unhit rating of a RATED system.

    PDS shot off (E6) and spent chaff (S11) are gone for good.
    """
    design = ship.design
    if system == THRUST:
        return design.thrust
    if system == OVERTHRUST:
        return design.thrust // 2
    if system == POINT_DEFENCE:
        return unhit(ship, PDS, design.pds)
    return 2 * design.screens if ship.chaff else 0


def rating(ship: Ship, system: str) -> int:
    return reduced(full_rating(ship, system), ship.hits.get(system, 0))


def bank_works(ship: Ship, weapon: str) -> bool:
    """A missile launcher or rack is unusable after its first hit."""
    hits = ship.hits.get(weapon, 0)
    fragile = hits and weapon_rule(ship.design.mounts[weapon]).fragile
    return hits < HITS_TO_ZERO and not fragile


def live_banks(ship: Ship) -> list[str]:
    """Those that can still fire (S7)."""
    return [key for key in ship.design.mounts if bank_works(ship, key) and ship.shots.get(key, 1)]


def live_systems(ship: Ship) -> list[str]:
    """The systems that a hit would not be wasted on."""
    return live_banks(ship) + [system for system in RATED if rating(ship, system)]
