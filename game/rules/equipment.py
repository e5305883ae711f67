"""The keys that name a ship's systems, and what to call them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from game.model.designs import Armed, ShipDesign, Weapon
from game.model.units import Ship
from game.rules.phrases import counted, listed
from game.rules.weapons.armoury import weapon_name, weapon_rule

# Each of these is numbered: `pds-1`, `pds-2`. So are weapons, by their kind.
PDS = "pds"
FIRE_CONTROL = "fire_control"
ADFC = "adfc"
SCREEN = "screen"
HANGAR = "hangar"
BAY = "bay"

MAGAZINE = "magazine"
DRIVE = "drive"
SHROUD = "shroud"

# Ship's Systems (S2)
THRUST = "thrust"
OVERTHRUST = "overthrust"
POINT_DEFENCE = "point_defence"
SHIELDS = "shields"

_NAMES = {
    PDS: "PDS",
    ADFC: "ADFC",
    SHROUD: "vapour shroud",
    THRUST: "Thrust",
    OVERTHRUST: "Overthrust",
    POINT_DEFENCE: "Point Defence",
    SHIELDS: "Shields",
}


@cache
def numbered(family: str, count: int) -> tuple[str, ...]:
    return tuple(f"{family}-{number}" for number in range(1, count + 1))


def unhit(ship: Ship, family: str, fitted: int) -> int:
    """How many of the systems of a numbered family have no hit on them."""
    left = fitted
    for system in numbered(family, fitted) if ship.hits else ():
        left -= system in ship.hits
    return left


def family_of(system: str) -> str:
    return system.partition("-")[0]


def magazines(design: ShipDesign) -> dict[str, int]:
    """The salvos in each magazine, by its key. Only those of a ship with several are numbered."""
    loads = design.salvo_loads
    keys = numbered(MAGAZINE, len(loads)) if len(loads) != 1 else (MAGAZINE,)
    return {key: salvos for key, salvos in zip(keys, loads, strict=True) if salvos}


def magazine_of(design: Armed, launcher: Weapon) -> str:
    """The key of the magazine that feeds a launcher (W6)."""
    number = launcher.magazine or 1
    several = isinstance(design, ShipDesign) and len(design.magazines) > 1
    return f"{MAGAZINE}-{number}" if several or number > 1 else MAGAZINE


@lru_cache(maxsize=1024)
def fitted_systems(design: ShipDesign) -> tuple[str, ...]:
    """Every system, in the order in which they roll (D2)."""
    return (
        *design.mounts,
        *numbered(PDS, design.pds),
        *numbered(FIRE_CONTROL, design.fire_controls),
        *numbered(ADFC, design.adfc),
        *numbered(SCREEN, design.screens),
        *([SHROUD] if design.shroud else []),
        *numbered(HANGAR, len(design.hangars)),
        *numbered(BAY, len(design.bays)),
        *magazines(design),
        *([DRIVE] if design.thrust else []),
    )


def system_name(design: Armed, system: str) -> str:
    """What players call a system, such as "class-2 beam", "PDS 2" or "drive"."""
    if system in design.mounts:
        return weapon_name(design.mounts[system])
    if system == DRIVE and isinstance(design, ShipDesign) and design.advanced_drive:
        return "advanced drive"
    family, _, number = system.partition("-")
    return f"{_NAMES.get(family, family.replace('_', ' '))} {number}".strip()


def guns_named(design: Armed, systems: Iterable[str]) -> str:
    """Some PDS and weapons in words, such as "2 PDS and 1 class-1 beam"."""
    names = Counter(system_name(design, key) if key in design.mounts else "" for key in systems)
    return listed(counted(n, name) if name else f"{n} PDS" for name, n in names.items())


def pds_named(design: Armed, count: int) -> str:
    """So many PDS in words. On a ship that has none, they are the guns that act as one (A5)."""
    rules = (weapon_rule(weapon) for weapon in (() if design.pds else design.weapons))
    return next((counted(count, rule.noun) for rule in rules if rule.acts_as_pds), f"{count} PDS")
