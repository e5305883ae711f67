"""What placed salvos and bolts do to a ship, between the contact roll and the fight (W6, A6)."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.model.answers import Attack, Defence
from game.model.events import Step
from game.model.questions import Engagement
from game.model.table import Table
from game.model.units import Bolt, Party, Salvo, Ship
from game.odds.bolts import after_burst, bolts_over, burst_damage, strengths
from game.odds.defensive_hits import hits_on
from game.odds.hazards import struck
from game.odds.sampling import answered, played_out
from game.odds.spreads import Spread, added, certain, margin_of, scores
from game.odds.suggested_defence import bolt_defence, suggested_defence
from game.odds.what_if import rehearsal, with_units
from game.rules.craft.fighter_types import pds_die
from game.rules.crew import company, marine_carriers
from game.rules.damage.blow import warhead_blow
from game.rules.dice import D6
from game.rules.engagement.allocation import by_defender
from game.rules.engagement.jobs import declared
from game.rules.engagement.sequence import burst_bolts, declare, spend
from game.rules.ruleset import ruleset
from game.rules.salvos import salvo_target
from game.rules.weapons.heavy_missile import WARHEAD_DICE

_SAMPLES = 400
"""Fewer than for a wave, since one path's odds are wanted within a frame or two."""
_MOST_MISSILES = max(D6.scores)
_MOST_DAMAGE = _MOST_MISSILES * max(D6.scores)
_ANY_SALVO = Salvo(id="", name="", side="", at=(0, 0))


class AfterSalvos(NamedTuple):
    holders: dict[Party | None, float]
    """The chance of each company that is left to hold the ship. None is for its destruction."""
    margin: float = 0.0
    """0 if the chances are exact."""


_recent: deque[tuple[Table, tuple[Ship, Defence], AfterSalvos]] = deque(maxlen=8)
"""A planner asks the same thing many times, and a table cannot be hashed."""


def salvos_seeking(table: Table, ship: Ship) -> list[Salvo]:
    """Lists the salvos that will attack the ship in step 8."""
    enemy = table.enemy_of(ship.side)
    found = ((each, salvo_target(table, enemy, each.at)) for each in table.active(Salvo, enemy))
    return [salvo for salvo, target in found if target and target.id == ship.id]


def ordnance_on(table: Table, ship: Ship) -> list[Salvo | Bolt]:
    """All that is placed, and will hit the ship in step 8 unless it is stopped."""
    return [*bolts_over(table, ship), *salvos_seeking(table, ship)]


def after_salvos(table: Table, ship: Ship, spent: Defence) -> AfterSalvos:
    """The guns and groups that step 7 has not `spent` meet the salvos as suggested (B8)."""
    if not ordnance_on(table, ship):
        return AfterSalvos({company(table, ship): 1.0})
    for known, asked, found in _recent:
        if known is table and asked == (ship, spent):
            return found
    play = rehearsal(with_units(table, ship))
    for unit_id, allocations in by_defender(table, spent).items():
        spend(play, unit_id, allocations)
    found = _worked_out(play.table, play.table.ship(ship.id))
    _recent.append((table, (ship, spent), found))
    return found


def played_holders(table: Table, ship: Ship, samples: int, first: int) -> Iterator[Party | None]:
    """Who is left to hold a ship after each playing of the salvos, on seeds from `first`."""
    table = replace(table, initiative=table.initiative or ship.side)  # S7 asks who has it.
    if table.active(Bolt):
        tables: Iterator[Table] = (_with_bolts(table, ship, first + n) for n in range(samples))
    else:
        tables = played_out(table, *_attack(table, ship), samples, first)
    for after in tables:
        yield company(after, left) if (left := after.ship(ship.id)).active else None


def _with_bolts(table: Table, ship: Ship, seed: int) -> Table:
    """The table once the bolts have burst, and the salvos that they spare have struck."""
    play = rehearsal(table, seed, Step.STRIKE)
    burst_bolts(play)
    play.then(declare, Attack(), table.enemy_of(ship.side))
    return answered(play.run()[0], suggested_defence)


def _attack(table: Table, ship: Ship) -> tuple[Engagement, Defence]:
    engagement = declared(table, Step.STRIKE, table.enemy_of(ship.side), Attack())
    return engagement, suggested_defence(table, engagement)


def _worked_out(table: Table, ship: Ship) -> AfterSalvos:
    """Sampled if a bay of marines can be lost (D2), or one roll can change the next (S12, A6)."""
    bolts, salvos = bolts_over(table, ship), salvos_seeking(table, ship)
    defence = _attack(table, ship)[1] if salvos else bolt_defence(table)
    shots = defence.allocations
    guns = [shot.unit for shot in shots if shot.pds]
    overheats = ruleset(table).damage.pds_fires_at_each_target and len(set(guns)) < len(guns)
    strays = salvos and any(shot.scatterguns and shot.unit != ship.id for shot in shots)
    weakened = table.active(Bolt) and (salvos or (len(bolts) > 1 and ship.design.screens))
    if overheats or strays or weakened or marine_carriers(table, ship):
        seen = Counter(played_holders(table, ship, _SAMPLES, 0))
        return AfterSalvos({key: n / _SAMPLES for key, n in seen.items()}, margin_of(_SAMPLES))
    states = [(ship, 1.0)]
    for bolt in bolts:
        damage = burst_damage(table, ship, strengths(table, bolt, defence))
        states = after_burst(table, states, damage)
    for salvo in salvos:
        hits = hits_on(table, defence, salvo, _MOST_MISSILES)
        damage = damage_of(salvo.single, added(hits, certain(salvo.hits, _MOST_MISSILES)))
        blows = ((warhead_blow(total), share) for total, share in enumerate(damage) if share)
        states = struck(table, states, blows)
    holders: dict[Party | None, float] = defaultdict(float)
    for left, chance in states:
        holders[company(table, left) if left.hull_lost < left.hull else None] += chance
    return AfterSalvos(dict(holders))


def damage_of(single: bool, hits: Spread) -> Spread:
    """The damage of a salvo or a single missile (W11), given the hits scored on it."""
    if not single:
        return salvo_damage(hits)
    _, *warhead = scores(D6, WARHEAD_DICE, _MOST_DAMAGE)
    return 1 - hits[0], *(hits[0] * share for share in warhead)


@lru_cache(maxsize=256)
def salvo_damage(hits: Spread) -> Spread:
    """The damage of a salvo, given the hits that the defence scores on it."""
    damage = [0.0] * (_MOST_DAMAGE + 1)
    for shot_down, chance in enumerate(hits):
        for lock in D6.scores:
            for total, share in enumerate(scores(D6, max(0, lock - shot_down), _MOST_DAMAGE)):
                damage[total] += chance * share / len(D6.scores)
    return tuple(damage)


@lru_cache(maxsize=256)
def mean_salvo_damage(pds: int, most: int = _MOST_DAMAGE, single: bool = False) -> float:
    """What one salvo or missile does through so many PDS, counting no more than `most` points."""
    die = pds_die(replace(_ANY_SALVO, single=single))
    damage = damage_of(single, scores(die, pds, _MOST_MISSILES))
    return math.fsum(min(total, most) * chance for total, chance in enumerate(damage))
