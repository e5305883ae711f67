"""What guns do on average, by arc and range, in tables that can be read for many poses at once."""

import numpy as np

from game.geometry.arcs import ALL_ARCS
from game.model.designs import Weapon
from game.model.scenario import DamageModel
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship
from game.odds.fire import expected_damage, mean_score
from game.players.computer.poses import HULK, Array
from game.rules.armoury import Effect, effect_of
from game.rules.capability import screens
from game.rules.dice import beam_die
from game.rules.salvos import ready_launchers
from game.rules.targeting import bears, ready_guns, shot_at

BAND = 6
"""Inches. Every weapon's bands of range are whole numbers of these."""
BANDS = 21
"""The last is beyond the reach of the largest beam."""

_SALVO_DAMAGE = 2.0
"""For having a launcher pointed at the enemy, who may yet dodge or shoot the missiles down."""
_UNARMED = np.zeros((len(ALL_ARCS), BANDS))
_gun_tables: dict[tuple[DamageModel, Weapon, int, bool], Array] = {}


def gun_table(table: Table, unit: Gunship, gun: str) -> Array:
    """Mean damage to an unscreened ship, by arc and band."""
    weapon, all_round = unit.design.mounts[gun], isinstance(unit, Launch)
    key = table.damage, weapon, unit.hits.get(gun, 0) if isinstance(unit, Ship) else 0, all_round
    if key not in _gun_tables:
        damage = _UNARMED.copy()
        for arc, band in np.ndindex(damage.shape):
            inches = BAND * (band + 1)
            if bears(weapon, inches, None if all_round else ALL_ARCS[arc]):
                damage[arc, band] = _mean_damage(table, unit, gun, inches)
        _gun_tables[key] = damage
    return _gun_tables[key]


def _mean_damage(table: Table, unit: Gunship, gun: str, inches: float) -> float:
    if effect_of(unit.design.mounts[gun]) is Effect.SALVO:
        return _SALVO_DAMAGE
    return expected_damage(table, unit, shot_at(table, unit, gun, HULK, inches))


def battery(table: Table, ship: Ship, salvos: bool = True) -> Array:
    """The sum of the tables of all its ready weapons."""
    weapons = ready_guns(table, ship)
    if salvos and ship.shots:
        weapons += ready_launchers(table, ship)
    return sum((gun_table(table, ship, weapon) for weapon in weapons), _UNARMED)


def softness(table: Table, target: Gunship) -> float:
    """The share of beam damage that its screens let through."""
    level = screens(table, target)
    return mean_score(beam_die(level)) / mean_score(beam_die()) if level else 1


def bands_of(offsets: Array) -> Array:
    bands: Array = np.minimum(np.abs(offsets) * (1 / BAND), BANDS - 1).astype(np.intp)
    return bands


def arcs_of(offsets: Array, headings: Array | complex) -> Array:
    """Counted clockwise from the bow, from -3 to 3, which indexes a table as it stands."""
    turned = offsets * np.conj(headings)
    arcs: Array = np.rint(np.arctan2(turned.imag, turned.real) * (-3 / np.pi)).astype(np.intp)
    return arcs
