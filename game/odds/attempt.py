"""A ship's try for contact, through the defenders' fire (B3)."""

import math
from collections import defaultdict

from msgspec.structs import replace

from game.model.answers import Defence
from game.model.table import Table
from game.model.units import Party, Ship, Status
from game.odds.boarding import contact_chance
from game.odds.run import Jobs, all_firing, all_hits, hits_from, suppression_dice
from game.odds.spreads import NEGLIGIBLE, Spread, mean, scores
from game.odds.what_if import with_units
from game.rules.boarding.approach import Approach, contact_dice
from game.rules.boarding.contact import party_left
from game.rules.crew import marine_carriers
from game.rules.damage.attack import struck_ship
from game.rules.damage.blow import Blow
from game.rules.engagement.allocation import path_openings
from game.rules.engagement.jobs import ship_paths
from game.rules.ruleset import ruleset


def fire_on(table: Table, ship: Ship, jobs: Jobs | None = None) -> tuple[Defence, Spread]:
    """All that bears on a ship that has moved, and the hits that it scores past any suppression."""
    path, suppression = ship_paths(ship)[ship.id], suppression_dice(table, jobs or {})
    bearing = path_openings(table, table.enemy_of(ship.side), ship.id, path)
    fire = (hits_from(table, ship, x.everything, suppression[x.unit]) for x in bearing)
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
        for after, share in _bays_checked(table, struck, ship.hull_lost):
            if left := party_left(after, struck, party):
                crossings[left] += chance * share * contact
    return math.fsum(hits[:-1]), dict(crossings)


def _bays_checked(table: Table, ship: Ship, lost_before: int) -> list[tuple[Table, float]]:
    """Each way in which an attack can leave the marines in a ship's bays, with its chance (D2)."""
    die = ruleset(table).damage.threshold(ship, lost_before)
    carriers = marine_carriers(table, ship)
    if not (die and carriers):
        return [(table, 1.0)]
    fails = mean(scores(die, 1, 1))
    ways = {0: (table, 1.0)}  # Those that lose the same number of marines are one way.
    for craft in carriers:
        wreck, before = replace(craft, status=Status.DESTROYED), ways
        ways = {lost: (held, chance * (1 - fails)) for lost, (held, chance) in before.items()}
        for lost, (held, chance) in before.items():
            _, already = ways.get(lost + craft.marines, (held, 0.0))
            ways[lost + craft.marines] = with_units(held, wreck), already + chance * fails
    return list(ways.values())
