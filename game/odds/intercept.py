"""A ship as the boarder, before orders: which of its own would bring it within reach (B3)."""

from collections import defaultdict

from game.geometry.plane import Path, distance, within
from game.model.data import Data
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Party, Ship
from game.odds.attempt import fire_on, party_arrival
from game.odds.boarding import Odds, boarding_odds
from game.odds.what_if import after_coasting, with_units
from game.rules.boarding.approach import contact_range, ship_approach
from game.rules.crew import company
from game.rules.orders import after_order, legal_orders


class Intercept(Data, frozen=True):
    order: Order
    track: Path
    share: float
    """Of the target's legal orders, those that would leave it in reach."""
    reached: tuple[Order, ...] = ()
    """Those orders."""
    odds: Odds = Odds()
    """If it is in reach: the mean over those orders."""


def usual_party(table: Table, ship: Ship) -> Party:
    """All the marines or, with none, the crew: less a box to keep the ship, if it has several."""
    aboard = company(table, ship)
    return Party(aboard.marines) if aboard.marines else Party(crew=aboard.crew - (aboard.crew > 1))


def intercepts(
    table: Table, ship: Ship, target: Ship, party: Party | None = None
) -> list[Intercept]:
    """One for each legal order, the likeliest to end in a capture first.

    Every defender that bears fires on it, once the other ships have coasted.
    """
    party = usual_party(table, ship) if party is None else party
    replies = [(order, after_order(table, target, order)) for order in legal_orders(table, target)]
    staying = [(order, quarry) for order, quarry in replies if table.holds(quarry.at)]  # M5
    later = after_coasting(table)
    found = []
    for order in legal_orders(table, ship):
        moved = after_order(table, ship, order)
        reached = {
            reply: (quarry, approach)
            for reply, quarry in (staying if table.holds(moved.at) else ())
            if within(distance(moved.at, quarry.at), contact_range(table))
            and (approach := ship_approach(table, moved, quarry))
        }
        odds, survive, crossings = Odds(), 0.0, defaultdict[Party, float](float)
        for quarry, approach in reached.values():
            met = with_units(later, moved, quarry)
            alive, parties = party_arrival(met, moved, approach, fire_on(met, moved)[1], party)
            survive += alive / len(reached)
            for left, chance in parties.items():
                crossings[left] += chance / len(reached)
        if reached:
            odds = boarding_odds(table, ship.side, target, survive, crossings)
        share = len(reached) / len(replies)
        found.append(Intercept(order, moved.track, share, tuple(reached), odds))
    return sorted(found, key=lambda each: (-round(each.share * each.odds.capture, 12), -each.share))
