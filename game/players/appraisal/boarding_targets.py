"""Which ship is worth boarding, and by whom."""

from heapq import nlargest

from game.geometry.plane import distance
from game.model.data import kept_for_last
from game.model.table import Table
from game.model.units import Group, Launch, Party, Ship, Station, Status
from game.odds.defensive_hits import scatter_hits
from game.odds.fire import mean_score
from game.odds.melee import melee_odds
from game.players.appraisal.worth import prize_worth, stake
from game.rules.capability import pds_rating, thrust
from game.rules.craft.berths import releasable
from game.rules.craft.fighter_types import FIGHTER_TYPES
from game.rules.crew import company, stations_manned, strength
from game.rules.dice import defence_die, melee_die
from game.rules.objectives import is_named, wants_captured
from game.rules.ruleset import ruleset

PDS_HITS = mean_score(defence_die())
_LARGEST_FIGHT = 48
"""Larger fights are scaled down to this, which makes them look a little less certain."""
_MOST_WEIGHED = 10
"""At most this many launches are weighed, and this many ships that they might board."""
_IN_PLAY = Status.ACTIVE, Status.ABOARD
_INTERCEPTING = 0.7
"""The share of a side's spare fighters that will be in the right place."""
_FAIR_CHANCE = 0.55
_LAST_HOPE = 0.1
"""The least chances for which it boards: any ship, and one that the battle turns on."""


def win_chance(table: Table, attack: float, defence: int) -> float:
    scale = min(1, _LARGEST_FIGHT / max(1, attack, defence))
    boarders, defenders = round(attack * scale), round(defence * scale)
    if boarders <= 0 or not defenders:
        return float(boarders > 0)
    return melee_odds(boarders, defenders, melee_die(table.house_rules)).attacker


def chance_to_take(table: Table, target: Ship, attack: float) -> float:
    return win_chance(
        table,
        attack + strength(target.boarders, table.house_rules),
        strength(company(table, target), table.house_rules),
    )


def pays(table: Table, target: Ship, chance: float) -> bool:
    return chance >= (_LAST_HOPE if is_named(table, target) else _FAIR_CHANCE)


def _boarding_party(table: Table, ship: Ship, target: Ship) -> Party:
    """Its marines, and for the ship that the battle turns on, all the crew that it can spare."""
    aboard = company(table, ship)
    return Party(aboard.marines, max(0, aboard.crew - 1) if is_named(table, target) else 0)


def grapple_worth(table: Table, ship: Ship, target: Ship) -> float:
    """What it would gain by making contact."""
    party = _boarding_party(table, ship, target)
    return prize_worth(table, target) * chance_to_take(
        table, target, strength(party, table.house_rules)
    )


@kept_for_last
def wave_of(table: Table, side: str) -> list[Launch]:
    """A side's launches that could still board, in flight or in their bays."""
    return [
        launch
        for launch in table.every(Launch)
        if launch.side == side and launch.endurance and launch.marines
        if launch.status in _IN_PLAY
    ]


@kept_for_last
def wave_quarry(table: Table, side: str) -> Ship | None:
    """The ship that a side's launches are after. It may be a prize that needs more hands."""
    wave = wave_of(table, side)
    if not wave:
        return None
    starts = [
        (launch if launch.active else table.units[launch.carrier or ""]).at
        for launch in wave[:_MOST_WEIGHED]
    ]

    def nearness(ship: Ship) -> float:
        return 1 / (1 + min(distance(start, ship.at) for start in starts) / 20)

    def worth(ship: Ship) -> float:
        if ship.side == side:
            return _is_short_handed(table, ship) * stake(table, ship)
        chance = wave_chance(table, wave, ship)
        return pays(table, ship, chance) * chance * prize_worth(table, ship) * nearness(ship)

    enemies = table.active(Ship, table.enemy_of(side))
    richest = nlargest(_MOST_WEIGHED, enemies, key=lambda s: prize_worth(table, s) * nearness(s))
    prizes = (ship for ship in table.active(Ship, side) if ship.prize)
    best = max((*richest, *prizes), key=worth, default=None)
    return best if best and worth(best) else None


def wave_chance(table: Table, wave: list[Launch], target: Ship) -> float:
    """The rough chance that these launches would take a ship, if they all came in well.

    A good path avoids half the fire of its escorts.
    """
    guards = table.near(Ship, target.side, target.at, table.house_rules.pds_range)
    pds = (pds_rating(table, target) + sum(pds_rating(table, ship) for ship in guards)) / 2
    if ruleset(table).damage.pds_fires_at_each_target:
        pds *= len(wave)
    # Fighters tie each other up (E4). Those left over intercept, or else suppress (E5).
    spare = _fighters_of(table, target.side) - _fighters_of(table, table.enemy_of(target.side)) / 2
    hits = PDS_HITS * max(0.3 * pds, pds + _INTERCEPTING * spare)
    hits += sum(scatter_hits(table, target, launch) for launch in wave[:1])
    hits -= sum(launch.armour for launch in wave) / 2
    marines = sum(launch.marines for launch in wave) - max(0, hits)
    return chance_to_take(table, target, table.house_rules.marine_strength * marines)


@kept_for_last
def _fighters_of(table: Table, side: str) -> int:
    """The fighters that could meet a wave or escort one, in flight or in their hangars."""
    return sum(
        group.fighters
        for group in table.every(Group)
        if group.side == side and group.endurance and group.status in _IN_PLAY
        if not FIGHTER_TYPES[group.kind].poor_dogfighter
    )


def _is_short_handed(table: Table, prize: Ship) -> bool:
    """Whether a prize lacks hands for her drives or, if the battle turns on her, at all (B10)."""
    needed = len(Station) if is_named(table, prize) else 1
    return stations_manned(prize.design, company(table, prize)) < needed


def launch_stake(table: Table, launch: Launch) -> float:
    """What its enemy would gain by destroying it."""
    if not (launch.endurance and (quarry := wave_quarry(table, launch.side))):
        return launch.points
    share = launch.marines / sum(each.marines for each in wave_of(table, launch.side))
    return launch.points + 0.6 * share * prize_worth(table, quarry)


def has_launches_ready(table: Table, ship: Ship) -> bool:
    return any(isinstance(craft, Launch) and craft.marines for craft in releasable(table, ship))


def quarry_of(table: Table, ship: Ship) -> Ship | None:
    """The enemy that a ship means to board, by its launches or else alongside."""
    if ship.design.bays and has_launches_ready(table, ship):
        return wave_quarry(table, ship.side)
    if not ship.marines or ship.prize:
        return None
    aim = table.side(ship.side).objective
    # A warship's marines are there to defend it, and its guns are better used than its grapples.
    specialist = ship.marines > 2 * len(ship.design.weapons)

    def worth(target: Ship) -> float:
        catchable = specialist and thrust(table, ship) >= thrust(table, target)
        if not (catchable or wants_captured(table, ship.side, target)):
            return 0
        gain = grapple_worth(table, ship, target)
        worthwhile = pays(table, target, gain / prize_worth(table, target))
        return worthwhile * gain / (1 + distance(ship.at, target.at) / 24)

    if not (specialist or aim):
        return None
    best = max(table.active(Ship, table.enemy_of(ship.side)), key=worth, default=None)
    return best if best and worth(best) else None
