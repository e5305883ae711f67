"""A ship's try for contact, through the defenders' fire (B3)."""

import math
from collections import defaultdict

from game.model.answers import Defence
from game.model.table import Table
from game.model.units import Party, Ship
from game.odds.boarding import Odds, boarding_odds, contact_chance
from game.odds.run import Jobs, all_firing, all_hits, hits_from, suppression_dice
from game.odds.spreads import NEGLIGIBLE, Spread
from game.rules.boarding.approach import Approach, contact_dice
from game.rules.boarding.contact import party_left
from game.rules.damage.attack import struck_ship
from game.rules.damage.blow import Blow
from game.rules.engagement.allocation import path_openings
from game.rules.engagement.jobs import ship_paths


def party_odds(table: Table, ship: Ship, target: Ship, approach: Approach, party: Party) -> Odds:
    """The odds of a ship with no escort, if every defender that bears fires on it."""
    defence, hits = fire_on(table, ship)
    survive, crossings = party_arrival(table, ship, approach, hits, party)
    return boarding_odds(table, ship.side, target, survive, crossings, defence)


def fire_on(table: Table, ship: Ship, jobs: Jobs | None = None) -> tuple[Defence, Spread]:
    """All that bears on a ship that has moved, and the hits that it scores past any suppression."""
    path, suppression = ship_paths(ship)[ship.id], suppression_dice(table, jobs or {})
    bearing = path_openings(table, table.enemy_of(ship.side), ship.id, path)
    fire = (hits_from(table, ship, x.unit, x.pds, suppression[x.unit]) for x in bearing)
    return all_firing(bearing), all_hits(ship, fire)


def party_arrival(
    table: Table, ship: Ship, approach: Approach, hits: Spread, party: Party
) -> tuple[float, dict[Party, float]]:
    """The chance that a ship survives these hits, and that each part of its party then crosses."""
    crossings: dict[Party, float] = defaultdict(float)
    for damage, chance in enumerate(hits[:-1]):
        if chance < NEGLIGIBLE:
            continue
        struck, _ = struck_ship(table, ship, Blow(armoured=damage))
        contact = contact_chance(table, approach, contact_dice(table, struck, struck.armour))
        if left := party_left(table, struck, party):
            crossings[left] += chance * contact
    return math.fsum(hits[:-1]), dict(crossings)
