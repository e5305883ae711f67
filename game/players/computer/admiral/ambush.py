"""Boarding by surprise (B3): any ship can come alongside one whose move it has foreseen."""

from heapq import nsmallest

import numpy as np

from game.geometry.plane import distance
from game.model.table import Table
from game.model.units import Party, Ship
from game.players.appraisal.boarding_targets import chance_to_take, quarry_of
from game.players.appraisal.move_arrays import Array
from game.players.appraisal.squadron import Squadron
from game.players.appraisal.worth import prize_worth
from game.players.computer.contact_chances import Chase
from game.rules.crew import company, strength

_MOST_STALKED = 3
"""Each ship considers only this many of the nearest enemies."""
_RISK = 0.35
"""The share of its own worth as a prize that a ship risks by sending its crew across."""
_STALKING = 0.2
_STALKING_INCHES = 4
"""Being on course for a quarry is worth that share of her, and falls off over this distance."""


def ambushes(ours: Squadron, theirs: Squadron, guesses: Array) -> Array:
    """Points for coming alongside now, or for being placed to do so next turn. Shape (options,).

    `guesses` holds the enemy's options, in shape (guesses, ships).
    """
    table, values = ours.table, np.zeros(len(ours.owner))
    later = theirs.ends.pick(guesses).ahead(1)
    for hunter, (ship, span) in enumerate(zip(ours.ships, ours.spans, strict=True)):
        gaps = [distance(ship.at, enemy.at) for enemy in theirs.ships]
        for quarry in nsmallest(_MOST_STALKED, range(len(gaps)), key=gaps.__getitem__):
            if (gain := _gain(table, ship, theirs.ships[quarry])) > 0:
                dodges = guesses[:, quarry] - theirs.firsts[quarry]
                now = Chase(ours, hunter, theirs, quarry).chances[:, dodges]
                apart = np.abs(ours.ends.pick(span).ahead(1)[:, None] - later[:, quarry])
                soon = _STALKING * np.exp(-apart / _STALKING_INCHES)
                values[span] = np.maximum(values[span], gain * np.maximum(now, soon).mean(axis=1))
    return values


def _gain(table: Table, ship: Ship, target: Ship) -> float:
    """What contact is worth, unless the expert's values already count it."""
    if ship.prize or quarry_of(table, ship) is target:
        return 0
    aboard, worth = company(table, ship), prize_worth(table, target)
    marines, all_but_one = (
        worth * chance_to_take(table, target, strength(party, table.house_rules))
        for party in (Party(aboard.marines), Party(aboard.marines, max(0, aboard.crew - 1)))
    )
    return max(marines - 0.2 * worth, all_but_one - _RISK * prize_worth(table, ship))
