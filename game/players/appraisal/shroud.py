"""Whether a ship does better behind its vapour shroud than with its guns (A7)."""

import numpy as np
from msgspec.structs import replace

from game.model.data import kept_for_last
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.boarding_targets import wave_of
from game.players.appraisal.cover import exposure
from game.players.appraisal.firepower import arcs_of, bands_of, battery_of
from game.players.appraisal.move_arrays import Array, heading_of
from game.players.appraisal.objectives import box_worth
from game.players.appraisal.squadron import Squadron, squadron_of
from game.players.appraisal.worth import stake
from game.rules.capability import SHROUD_SCREENS, has_shroud, screens
from game.rules.damage.hull import boxes_left
from game.rules.orders import after_order, has_forfeited
from game.rules.salvos import ready_launchers
from game.rules.weapons.armoury import ordnance_rule

_WORTH_THE_TROUBLE = 0.3
"""It is not raised to save less damage than this."""


def with_shroud(table: Table, ship: Ship, order: Order) -> Order:
    """The same order, with the shroud raised if that saves more points than the guns would win."""
    if not has_shroud(ship) or order.release or order.mines or has_forfeited(table, ship):
        return order
    if not (theirs := _gunners(table, table.enemy_of(ship.side))):
        return order
    saved, won = _trade(table, ship, after_order(table, ship, order), theirs)
    worth = box_worth(table, ship) or stake(table, ship) / boxes_left(ship)
    return replace(order, shroud=saved > _WORTH_THE_TROUBLE and saved * worth > won)


@kept_for_last
def _gunners(table: Table, side: str) -> Squadron | None:
    """A side's ships, unless it has boarders or salvos to send, which call for point defence."""
    theirs = squadron_of(table, side)
    launchers = (s.design.mounts[key] for s in theirs.ships for key in ready_launchers(table, s))
    salvos = any(not ordnance_rule(weapon).burst_range for weapon in launchers)
    return theirs if theirs.ships and not (salvos or wave_of(table, side)) else None


def _trade(table: Table, ship: Ship, moved: Ship, theirs: Squadron) -> tuple[float, float]:
    """The damage that the shroud saves, and the points that the guns win, over all enemy moves."""
    here = complex(*moved.at)
    offsets, owner = theirs.ends.at - here, theirs.owner
    bands, clear = bands_of(offsets), exposure(table, here, theirs.ends.at)

    def by_enemy(damage: Array) -> Array:
        return np.bincount(owner, damage * clear) / np.bincount(owner)

    bare, veiled = map(theirs.guns_against, (screens(table, ship), SHROUD_SCREENS))
    saved = by_enemy((bare - veiled)[owner, arcs_of(-offsets, theirs.ends.bow), bands]).sum()
    guns = np.array(list(map(battery_of(table, moved).against, theirs.screens)))
    dealt = by_enemy(guns[owner, arcs_of(offsets, heading_of(moved.facing)), bands])
    # With friends about, the enemy's fire may never have been meant for this ship.
    share = len(table.active(Ship, ship.side)) ** -0.5
    return float(saved * share), float((dealt * theirs.worth).max())
