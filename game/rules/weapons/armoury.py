"""Every kind of weapon, and the arcs that a mount has (C2, W1)."""

from functools import cache

from game.geometry.arcs import ALL_ARCS, Arc
from game.model.designs import Weapon
from game.rules.weapons.beams import Beam, Submunition
from game.rules.weapons.broadside import BroadsideBeam
from game.rules.weapons.graser import Graser, HeavyGraser
from game.rules.weapons.heavy_missile import Missile
from game.rules.weapons.k_gun import KGun
from game.rules.weapons.minelayer import Minelayer
from game.rules.weapons.missiles import SalvoLauncher, SalvoRack
from game.rules.weapons.mkp import MkpPack
from game.rules.weapons.needle import Needle
from game.rules.weapons.plasma import BoltLauncher
from game.rules.weapons.pulser import Pulser
from game.rules.weapons.rule import Gun, Ordnance, WeaponRule
from game.rules.weapons.scattergun import Scattergun
from game.rules.weapons.torpedo import LongTorpedo, PulseTorpedo, ShortTorpedo

ARMOURY: dict[str, WeaponRule] = {
    rule.kind: rule
    for rule in (
        Beam(),
        BroadsideBeam(),
        Graser(),
        HeavyGraser(),
        PulseTorpedo(),
        LongTorpedo(),
        ShortTorpedo(),
        Needle(),
        Submunition(),
        SalvoLauncher(),
        SalvoRack(),
        Missile(),
        Minelayer(),
        KGun(),
        MkpPack(),
        Scattergun(),
        Pulser(),
        BoltLauncher(),
    )
}
"""The rule of each kind of weapon. Files, the shipyard and the schema offer just these kinds."""

_FROM_THE_BOW = (Arc.F, Arc.FP, Arc.FS, Arc.AP, Arc.AS, Arc.A)


def weapon_rule(weapon: Weapon) -> WeaponRule:
    return ARMOURY[weapon.kind]


@cache
def is_gun(weapon: Weapon) -> bool:
    """Whether it is fired at a target in step 9."""
    return isinstance(ARMOURY[weapon.kind], Gun)


@cache
def gun_rule(weapon: Weapon) -> Gun:
    """The rule of a weapon that the caller knows to be a gun."""
    rule = ARMOURY[weapon.kind]
    assert isinstance(rule, Gun)
    return rule


def ordnance_rule(weapon: Weapon) -> Ordnance:
    """The rule of a weapon that the caller knows to be used in step 4."""
    rule = ARMOURY[weapon.kind]
    assert isinstance(rule, Ordnance)
    return rule


def weapon_name(weapon: Weapon) -> str:
    return ARMOURY[weapon.kind].name(weapon)


@cache
def reach(weapon: Weapon) -> int:
    return ARMOURY[weapon.kind].reach(weapon)


@cache
def mounted_arcs(weapon: Weapon) -> tuple[Arc, ...]:
    """The arcs that it is built with, clockwise from the bow."""
    rule = weapon_rule(weapon)
    usual = rule.arc_choices[0] if rule.arc_choices else _FROM_THE_BOW[: rule.free_arcs(weapon)]
    arcs = weapon.arcs or usual
    return tuple(arc for arc in ALL_ARCS if arc in arcs)


@cache
def firing_arcs(weapon: Weapon, aft: bool = False) -> tuple[Arc, ...]:
    """Its own arcs, without A unless its ship may fire aft this turn (W1)."""
    if weapon_rule(weapon).all_round:
        return ALL_ARCS
    return tuple(arc for arc in mounted_arcs(weapon) if aft or arc is not Arc.A)
