"""What guns do on average, by arc and range, in tables that can be read for many poses at once."""

from functools import cache, cached_property, lru_cache

import numpy as np

from game.geometry.arcs import ALL_ARCS, Arc
from game.model.designs import ShipDesign, Weapon
from game.model.table import Table
from game.model.units import Ship
from game.odds.fire import expected_damage
from game.players.appraisal.move_arrays import Array
from game.players.appraisal.ordnance import bolt_damage
from game.rules.capability import halved_weapons
from game.rules.construction import MOST_SCREENS
from game.rules.salvos import ready_launchers
from game.rules.targeting import arcs_open_on, ready_guns, shot_of
from game.rules.weapons.armoury import is_gun, ordnance_rule, reach
from game.rules.weapons.rule import Mark

BANDS = 121
"""A table has a band for each inch of range. The last is beyond the reach of the largest beam."""

_SALVO_DAMAGE = 2.0
"""A launcher that bears counts as this much damage: the enemy may yet dodge or shoot it down."""
_BOLT_LANDS = 0.4
"""A bolt that could be placed counts for this share of its damage."""
_UNARMED = np.zeros((len(ALL_ARCS), BANDS))


class Battery:
    """Some ready weapons. Ships that are armed alike share one, and so its tables."""

    def __init__(
        self, design: ShipDesign, aft: bool, ready: tuple[str, ...], halved: frozenset[str]
    ) -> None:
        weapons = {key: design.mounts[key] for key in ready}
        self._guns = [
            (w, key in halved, arcs_open_on(design, aft, w)) for key, w in weapons.items()
        ]
        self._tables: dict[tuple[int, Mark], Array] = {}

    def against(self, level: int, mark: Mark = Mark.SHIP) -> Array:
        """The mean damage to a target with this level of screens. Shape (6 arcs, BANDS)."""
        if (level, mark) not in self._tables:
            tables = (_gun_table(*gun, level, mark) for gun in self._guns)
            self._tables[level, mark] = sum(tables, _UNARMED)
        return self._tables[level, mark]

    @cached_property
    def round_the_bow(self) -> Array:
        """The mean damage to a ship, in the arcs from -3 to 3. Shape (levels, 7 arcs, BANDS)."""
        levels = np.array([self.against(level) for level in range(MOST_SCREENS + 1)])
        return levels.take(range(-3, 4), axis=1)

    @cached_property
    def at_best(self) -> list[float]:
        """The mean damage in each band of range, by its best arc, to a ship with no screens."""
        damage: list[float] = self.against(0).max(axis=0).tolist()
        return damage

    @cached_property
    def reach(self) -> int:
        """The inches within which it does any damage."""
        return sum(map(bool, self.at_best))


_battery = lru_cache(maxsize=1024)(Battery)


def battery_of(table: Table, ship: Ship, salvos: bool = True) -> Battery:
    ready = *ready_guns(table, ship), *(ready_launchers(table, ship) if salvos else ())
    return _battery(ship.design, ship.may_fire_aft, ready, frozenset(halved_weapons(table, ship)))


@cache
def _gun_table(
    weapon: Weapon, halved: bool, arcs: tuple[Arc, ...], level: int, mark: Mark
) -> Array:
    """The mean damage of one weapon. Shape (6 arcs, BANDS)."""
    by_range = np.zeros(BANDS)
    for inches in range(1, min(reach(weapon), BANDS) + 1):
        by_range[inches - 1] = _mean_damage(weapon, halved, inches, level, mark)
    return np.outer([arc in arcs for arc in ALL_ARCS], by_range)


def _mean_damage(weapon: Weapon, halved: bool, inches: int, level: int, mark: Mark) -> float:
    if is_gun(weapon):
        return expected_damage(shot_of("", weapon, halved, inches, level, mark, False))
    bursts = ordnance_rule(weapon).burst_range
    return _BOLT_LANDS * bolt_damage(weapon, level) if bursts else _SALVO_DAMAGE


def bands_of(offsets: Array) -> Array:
    bands: Array = np.minimum(np.abs(offsets), BANDS - 1).astype(np.intp)
    return bands


def arcs_of(offsets: Array, headings: Array | complex) -> Array:
    """The arc of each offset, clockwise from the bow, from -3 to 3, which indexes a table."""
    turned = offsets * np.conj(headings)
    arcs: Array = np.rint(np.arctan2(turned.imag, turned.real) * (-3 / np.pi)).astype(np.intp)
    return arcs
