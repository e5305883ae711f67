"""A ship as the boarder, before orders: which of its own would bring it within reach (B3)."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product

from msgspec.structs import replace

from game.geometry.plane import Path, Point, distance, within
from game.model.answers import Defence
from game.model.data import Data
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Party, Ship
from game.odds.attempt import fire_on, party_arrival
from game.odds.boarding import Odds, fight_odds
from game.odds.hazards import crossed
from game.odds.salvos import after_salvos
from game.odds.what_if import after_coasting, with_units
from game.rules.boarding.approach import contact_range, ship_approach
from game.rules.crew import company
from game.rules.damage.armour import with_layers
from game.rules.orders import after_order, legal_orders, one_for_each_path, orders_towards
from game.rules.ruleset import ruleset

_MARKS = 4


class Intercept(Data, frozen=True):
    order: Order
    track: Path
    share: float
    """This share of the target's legal orders would leave it in reach."""
    reached: tuple[Order, ...] = ()
    """These are the target's orders that leave it in reach."""
    odds: Odds = Odds()
    """If it is in reach: the mean over those orders."""


def usual_party(table: Table, ship: Ship) -> Party:
    """All the marines go or, with none, the crew, less a box to keep the ship if it has several."""
    aboard = company(table, ship)
    return Party(aboard.marines) if aboard.marines else Party(crew=aboard.crew - (aboard.crew > 1))


def intercepts(
    table: Table, ship: Ship, target: Ship, party: Party | None = None, orders: Iterable[Order] = ()
) -> list[Intercept]:
    """Gives an intercept for each of these orders, or else for all that are worth weighing.

    The likeliest to end in a capture comes first.

    Every defender that bears fires on it, once the other ships have coasted. Either ship may
    first be damaged or wrecked by the terrain that it crosses.
    """
    party = usual_party(table, ship) if party is None else party
    replies = [(order, after_order(table, target, order)) for order in legal_orders(table, target)]
    staying = [
        (order, quarry, holders)
        for order, quarry in replies
        if table.holds(quarry.at) and (holders := _holders(table, target, quarry))  # M5
    ]
    margin = after_salvos(table, target, Defence()).margin
    later = after_coasting(table)
    found = []
    arrivals: dict[object, tuple[float, dict[Party, float]]] = {}  # Most pairs of moves are alike.
    for order in orders or _worth_weighing(table, ship, [quarry.at for _, quarry in replies]):
        moved = after_order(table, ship, order)
        fates = crossed(table, moved)[0] if table.holds(moved.at) else []
        reached = {
            reply: (quarry, holders, approach)
            for reply, quarry, holders in (staying if fates else ())
            if within(distance(moved.at, quarry.at), contact_range(table))
            and (approach := ship_approach(table, moved, quarry))
        }
        odds, survive, meetings = Odds(), 0.0, defaultdict[tuple[Party, Party | None], float](float)
        for (quarry, holders, approach), (fate, likely) in product(reached.values(), fates):
            met, weight = with_units(later, fate, quarry), likely / len(reached)
            hits = fire_on(met, fate)[1]
            alike = fate.layers, fate.hull_lost, hits, approach.automatic, approach.difference
            if alike not in arrivals:
                arrivals[alike] = party_arrival(met, fate, approach, hits, party)
            alive, parties = arrivals[alike]
            survive += weight * alive
            for (left, chance), (held, share) in product(parties.items(), holders.items()):
                meetings[left, held] += weight * chance * share
        if reached:
            odds = fight_odds(table.house_rules, ship.side, target, survive, meetings, margin)
        share = len(reached) / len(replies)
        found.append(Intercept(order, moved.track, share, tuple(reached), odds))
    return sorted(found, key=lambda each: (-round(each.share * each.odds.capture, 12), -each.share))


def _worth_weighing(table: Table, ship: Ship, marks: list[Point]) -> Iterable[Order]:
    """The legal orders, and any others that end nearest where the target's most often do.

    Of those that differ only in a facing that is apart from the course, the gentlest will do.
    """
    orders = orders_towards(table, ship, (at for at, _ in Counter(marks).most_common(_MARKS)))
    faces_its_course = ruleset(table).movement.faces_its_course
    return orders if faces_its_course else one_for_each_path(table, ship, orders)


def _holders(table: Table, target: Ship, moved: Ship) -> dict[Party | None, float]:
    """Who holds the target in step 10, after a move. The rest is the chance that it is wrecked."""
    holders: dict[Party | None, float] = defaultdict(float)
    for fate, likely in crossed(table, moved)[0]:
        battered = replace(
            with_layers(target, fate.layers), hull_lost=fate.hull_lost, crew=fate.crew
        )
        for held, share in after_salvos(table, battered, Defence()).holders.items():
            holders[held] += likely * share
    return holders
