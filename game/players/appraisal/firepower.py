"""What guns do on average, by arc and range, in tables that can be read for many poses at once."""

from functools import lru_cache

import numpy as np

from game.geometry.arcs import ALL_ARCS, Arc
from game.model.designs import Weapon
from game.model.table import Table
from game.model.units import Gunship, Ship
from game.odds.fire import expected_damage
from game.players.appraisal.move_arrays import Array
from game.players.appraisal.ordnance import bolt_damage
from game.rules.capability import is_halved, screens
from game.rules.salvos import ready_launchers
from game.rules.targeting import open_arcs, ready_guns, shot_at
from game.rules.weapons.armoury import is_gun, ordnance_rule, reach

BANDS = 121
"""A table has a band for each inch of range. The last is beyond the reach of the largest beam."""

_SALVO_DAMAGE = 2.0
"""A launcher that bears counts as this much damage: the enemy may yet dodge or shoot it down."""
_BOLT_LANDS = 0.4
"""A bolt that could be placed counts for this share of its damage."""
_UNARMED = np.zeros((len(ALL_ARCS), BANDS))
_gun_tables: dict[tuple[Weapon, bool, tuple[Arc, ...], int, type], Array] = {}


def _gun_table(table: Table, unit: Gunship, gun: str, target: Gunship) -> Array:
    """Points of damage to a target with these screens, on average. Shape (6 arcs, BANDS)."""
    weapon, arcs = unit.design.mounts[gun], open_arcs(unit, gun)
    key = weapon, is_halved(table, unit, gun), arcs, screens(table, target), type(target)
    if key not in _gun_tables:
        by_range = [
            _mean_damage(table, unit, gun, target, inches) if inches <= reach(weapon) else 0
            for inches in range(1, BANDS + 1)
        ]
        _gun_tables[key] = np.outer([arc in arcs for arc in ALL_ARCS], by_range)
    return _gun_tables[key]


def _mean_damage(table: Table, unit: Gunship, gun: str, target: Gunship, inches: float) -> float:
    weapon = unit.design.mounts[gun]
    if is_gun(weapon):
        return expected_damage(shot_at(table, unit, gun, target, inches))
    bursts = ordnance_rule(weapon).burst_range
    return _BOLT_LANDS * bolt_damage(table, weapon, target) if bursts else _SALVO_DAMAGE


class Battery:
    """All of a ship's ready weapons. Ships that are armed alike share their tables."""

    def __init__(self, table: Table, ship: Ship, salvos: bool = True) -> None:
        self._table, self._ship = table, ship
        self._weapons = ready_guns(table, ship)
        if salvos:
            self._weapons += ready_launchers(table, ship)
        mounts = ship.design.mounts
        armament = tuple((mounts[key], is_halved(table, ship, key)) for key in self._weapons)
        self._by_screens = _tables_of(armament, ship.may_fire_aft, ship.design.station)

    def against(self, target: Gunship, level: int) -> Array:
        """The mean damage to a target with this level of screens. Shape (6 arcs, BANDS)."""
        if (sort := (level, type(target))) not in self._by_screens:
            guns = (_gun_table(self._table, self._ship, key, target) for key in self._weapons)
            self._by_screens[sort] = sum(guns, _UNARMED)
        return self._by_screens[sort]


@lru_cache(maxsize=1024)
def _tables_of(
    armament: tuple[tuple[Weapon, bool], ...], aft: bool, station: bool
) -> dict[tuple[int, type], Array]:
    """The place where an armament's tables are kept, by level of screens and sort of target."""
    return {}


def bands_of(offsets: Array) -> Array:
    bands: Array = np.minimum(np.abs(offsets), BANDS - 1).astype(np.intp)
    return bands


def arcs_of(offsets: Array, headings: Array | complex) -> Array:
    """The arc of each offset, clockwise from the bow, from -3 to 3, which indexes a table."""
    turned = offsets * np.conj(headings)
    arcs: Array = np.rint(np.arctan2(turned.imag, turned.real) * (-3 / np.pi)).astype(np.intp)
    return arcs
