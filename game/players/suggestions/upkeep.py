"""Suggestions that turn on what each system is worth: banks, stations and repairs."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.geometry.plane import distance
from game.model.answers import Bank, Repair, Repairs, Stations
from game.model.questions import AskBank, AskJuryRigs, AskRepairs, AskStations
from game.model.table import Table
from game.model.units import Ship, Station
from game.players.appraisal.hazards import can_coast
from game.players.appraisal.objectives import exits
from game.players.lookahead import mended
from game.players.suggestions.systems import VITAL, mending_worth, system_worth
from game.rules.capability import overthrust, thrust
from game.rules.damage.ships_systems import free_jury_rigs
from game.rules.damage.thresholds import MOST_PARTIES, repair_parties
from game.rules.repairs import repairable

_WORTH_A_FREE_ONE = 0.35
_WORTH_AN_ORDER = 0.5
"""A Jury Rig must add this much damage a turn, or its like."""
_OUT_OF_THE_FIGHT = 40
"""Inches from the enemy at which a ship can spare an order for any repair."""

OrderTest = Callable[[Ship, float], bool]
"""Says whether a ship that can safely coast should, for a Jury Rig of this worth."""


def suggest_bank(table: Table, question: AskBank) -> Bank:
    """The hit goes on the best of an enemy's weapons, or on the least of one's own (S7)."""
    ship = table.ship(question.ship)
    pick = min if ship.side == question.side else max
    return Bank(pick(question.weapons, key=lambda weapon: system_worth(table, ship, weapon)))


def suggest_stations(table: Table, question: AskStations) -> Stations:
    """A prize's drives are manned first, to steer her away (B10)."""
    design = table.ship(question.ship).design
    useful = {Station.DRIVES: design.thrust, Station.WEAPONS: design.weapons, Station.SUPPORT: True}
    ranked = sorted(useful, key=lambda station: not useful[station])
    return Stations(tuple(ranked[: question.count]))


def suggest_repairs(table: Table, question: AskRepairs) -> Repairs:
    ships = map(table.ship, question.ships)
    return Repairs(tuple(repair for ship in ships for repair in _parties(table, ship)))


def suggest_jury_rigs(table: Table, question: AskJuryRigs) -> Repairs:
    return best_jury_rigs(table, question, partial(_is_worth_an_order, table))


def best_jury_rigs(table: Table, question: AskJuryRigs, pays: OrderTest) -> Repairs:
    ships = map(table.ship, question.ships)
    return Repairs(tuple(Repair(s.id, key) for s in ships for key in _jury_rigs(table, s, pays)))


def most_missed(table: Table, ship: Ship) -> dict[str, float]:
    """What mending each system would add, the most first, for those that would add anything."""
    gains = ((key, mending_worth(table, ship, key)) for key in repairable(table, ship))
    return dict(sorted((each for each in gains if each[1] > 0), key=lambda each: -each[1]))


def _parties(table: Table, ship: Ship) -> list[Repair]:
    """As many parties as can help go to the system most missed, and the rest to the next."""
    batches = range(repair_parties(table, ship), 0, -MOST_PARTIES)
    systems = repairable(table, ship)
    if len(systems) > 1 and 0 < batches.start < len(systems) * MOST_PARTIES:  # They compete.
        systems = list(most_missed(table, ship))
    return [
        Repair(ship.id, system, min(left, MOST_PARTIES))
        for system, left in zip(systems, batches, strict=False)
    ]


def _jury_rigs(table: Table, ship: Ship, pays: OrderTest) -> list[str]:
    """The free ones that are worth using, and one more if the ship can spare its order (S9)."""
    gains, free = most_missed(table, ship), free_jury_rigs(ship)
    ranked = list(gains)
    # A free one is kept for a real loss, unless one more volley could disable the ship and void it.
    lapsing = 4 * ship.hull_lost >= ship.hull
    chosen = [key for key in ranked[:free] if lapsing or gains[key] >= _WORTH_A_FREE_ONE]
    if not len(chosen) == free < len(ranked):
        return chosen
    rigged = replace(mended(ship, chosen), forfeited_turn=0)
    adrift = not (thrust(table, rigged) or overthrust(table, rigged))
    if adrift or (can_coast(table, rigged) and pays(ship, gains[ranked[free]])):
        chosen.append(ranked[free])
    return chosen


def _is_worth_an_order(table: Table, ship: Ship, gain: float) -> bool:
    if exits(table, ship):  # A ship that is running stops only for its drive.
        return gain >= VITAL / 2
    gaps = (distance(ship.at, enemy.at) for enemy in table.active(Ship, table.enemy_of(ship.side)))
    return gain >= _WORTH_AN_ORDER or min(gaps, default=0) > _OUT_OF_THE_FIGHT
