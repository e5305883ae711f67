"""From the contact roll to the prize crew: what comes of those who try to cross (B6, B9, B10)."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from game.model.answers import Defence
from game.model.data import Data
from game.model.designs import ShipDesign
from game.model.house_rules import HouseRules
from game.model.table import Table
from game.model.units import Party, Ship, Station
from game.odds.melee import mixed_melee_odds
from game.odds.salvos import after_salvos
from game.odds.spreads import NEGLIGIBLE, Spread, chance_to_beat
from game.rules.boarding.approach import Approach, contact_score
from game.rules.crew import stations_manned, strength, survivors
from game.rules.dice import melee_die

Crossings = Mapping[Party, float]
"""The chance that just this party gets aboard. What is left over is the chance of no contact."""
Meetings = Mapping[tuple[Party, Party | None], float]
"""The keys are the party and who still holds the ship in step 10, or None if it is destroyed."""
_NO_FIRE = Defence()
_MOST_APART = 24


class Odds(Data, frozen=True):
    """Each counts from the start of the run, so each of the four is at most the one before."""

    survive: float = 0.0
    contact: float = 0.0
    capture: float = 0.0
    """Contact, and then the ship held with someone aboard: so too for reinforcing a prize."""
    full_crew: float = 0.0
    crossing: Spread = ()
    """The index is the number of marine boxes that get aboard. It adds up to `contact`."""
    marines: Spread = ()
    """By the marine boxes that are left after the fight. It adds up to `capture`."""
    stations: Spread = ()
    """By the stations that can be manned. It adds up to `capture`."""
    destroyed: float = 0.0
    """Contact, and then the ship destroyed by salvos that are already placed (W6)."""
    margin: float = 0.0
    """A sampled chance may be out by this much either way. It is 0 if they are exact."""

    @property
    def rank(self) -> tuple[float, float]:
        return ranked(self.capture, self.full_crew)


def ranked(capture: float, full_crew: float) -> tuple[float, float]:
    """Greater is better. The chances are rounded, so that a sum's order cannot break a tie."""
    return round(capture, 12), round(full_crew, 12)


def contact_chance(table: Table, approach: Approach, dice: int) -> float:
    """The chance that a boarder with so many contact dice makes contact (B6)."""
    if approach.automatic:
        return 1.0
    return chance_to_beat(approach.difference, dice, contact_score(table.house_rules))


def boarding_odds(
    table: Table,
    side: str,
    target: Ship,
    survive: float,
    crossings: Crossings,
    spent: Defence = _NO_FIRE,
) -> Odds:
    """The salvos strike before the fight. `spent` is what the defence fires in step 7."""
    after = after_salvos(table, target, spent)
    meetings = {
        (party, holders): chance * share
        for party, chance in crossings.items()
        for holders, share in after.holders.items()
    }
    return fight_odds(table.house_rules, side, target, survive, meetings, after.margin)


def fight_odds(
    house: HouseRules,
    side: str,
    target: Ship,
    survive: float,
    meetings: Meetings,
    margin: float = 0.0,
) -> Odds:
    """Those who cross join any of their side who are aboard already (B9, B11)."""
    friendly = target.side == side
    crossing = [0.0] * (1 + max((party.marines for party, _ in meetings), default=0))
    own = (holders.marines for _, holders in meetings if holders)
    marines = [0.0] * (
        len(crossing) + (max(own, default=0) if friendly else target.boarders.marines)
    )
    stations = [0.0] * (1 + len(Station))
    destroyed = 0.0
    fights = defaultdict[tuple[int, int, int], defaultdict[int, float]](lambda: defaultdict(float))
    for (party, holders), chance in meetings.items():
        crossing[party.marines] += chance
        destroyed += chance * (holders is None)
        if holders is None or chance < NEGLIGIBLE:
            continue
        ours, theirs = (holders, target.boarders) if friendly else (target.boarders, holders)
        ours += party
        # Small fights are each remembered. Large ones are slow, and so are followed together.
        apart = min(ours.marines, _MOST_APART)
        fights[ours.crew, strength(theirs, house), apart][ours.marines] += chance
    for (crew, enemy, _), parties in fights.items():
        chance = math.fsum(parties.values())
        shares = tuple((boxes, share / chance) for boxes, share in parties.items())
        wins, fight_margin = _wins(house, target.design, crew, shares, enemy)
        margin = max(margin, fight_margin)
        for left, manned, share in wins:
            marines[left] += chance * share
            stations[manned] += chance * share
    # Rounding in the last digit must not put the four out of order.
    survive = min(1.0, survive)
    contact = min(survive, math.fsum(crossing))
    capture = min(contact, math.fsum(stations))
    full_crew = min(capture, stations[-1])
    spreads = tuple(crossing), tuple(marines), tuple(stations)
    return Odds(survive, contact, capture, full_crew, *spreads, destroyed, margin)


@lru_cache(maxsize=4096)
def _wins(
    house: HouseRules,
    design: ShipDesign,
    crew: int,
    marines: tuple[tuple[int, float], ...],
    enemy: int,
) -> tuple[tuple[tuple[int, int, float], ...], float]:
    """Each way to win a ship, as marine boxes left, stations manned and chance; and the margin.

    `marines` pairs each number of boxes that may fight with its chance. Both sides of a combat
    fight alike, so it does not matter which of them holds the ship.
    """
    attacks = {strength(Party(boxes, crew), house): share for boxes, share in marines}
    melee = mixed_melee_odds(attacks, enemy, melee_die(house))
    ways = []
    for strength_left, chance in enumerate(melee.attackers_left):
        if chance:
            left = survivors(Party(crew=crew), strength_left, house)
            ways.append((left.marines, stations_manned(design, left), chance))
    return tuple(ways), melee.margin
