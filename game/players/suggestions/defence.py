"""The suggested defence: the one that the odds assume, less guns that have better work to do."""

from functools import partial

from msgspec.structs import replace

from game.model.answers import Allocation, Defence
from game.model.questions import AskDefence
from game.model.table import Table
from game.model.units import Bolt, Salvo, Ship
from game.odds.defence import kept_from
from game.odds.fire import expected_damage, mean_score
from game.odds.salvos import mean_salvo_damage
from game.odds.suggested_defence import suggested_defence
from game.rules.capability import ready_pds, screens
from game.rules.craft.fighter_types import pds_die
from game.rules.dice import D6
from game.rules.engagement.allocation import stand_in_beams
from game.rules.engagement.bolts import caught_by
from game.rules.targeting import shots_at
from game.rules.weapons.plasma import burst_die

_BEAMS_TO_A_PDS = 2
"""It takes this many class-1 beams to score as many hits as one PDS (W8)."""


def suggest_defence(table: Table, question: AskDefence) -> Defence:
    spared = (
        _sparing_guns(table, allocation)
        for allocation in suggested_defence(table, question.engagement).allocations
    )
    return Defence(tuple(filter(None, spared)))


def _sparing_guns(table: Table, allocation: Allocation) -> Allocation | None:
    ship, target = table.units[allocation.unit], table.units[allocation.target]
    if not (isinstance(ship, Ship) and isinstance(target, (Salvo, Bolt))):
        return allocation
    if isinstance(target, Bolt):
        allocation = _against_bolt(table, ship, target, allocation)
    else:
        allocation = _against_salvo(table, ship, target, allocation)
    return allocation if allocation.guns else None


def _forgone(table: Table, ship: Ship, key: str) -> float:
    """The most damage that a gun could do in step 9 instead. A PDS could do none."""
    enemies = table.active(Ship, table.enemy_of(ship.side)) if key in ship.design.mounts else []
    shots = (shot for enemy in enemies for shot in shots_at(table, ship, enemy, [key]))
    return max(map(expected_damage, shots), default=0)


def _against_bolt(table: Table, ship: Ship, bolt: Bolt, allocation: Allocation) -> Allocation:
    """A die seldom weakens a bolt, so it is kept for any strike, salvo or better shot (A6)."""
    if kept_from(table, ship).attackers:
        return replace(allocation, pds=0, beams=0)
    caught = [each for each in caught_by(table, bolt.at) if each.side == ship.side]
    dice = (burst_die(screens(table, each)) if isinstance(each, Ship) else D6 for each in caught)
    saved = mean_score(pds_die(bolt)) * sum(map(mean_score, dice))
    pds, beams = (
        sum(_forgone(table, ship, key) <= saved for key in guns)
        for guns in (ready_pds(table, ship), stand_in_beams(table, ship))
    )
    return replace(allocation, pds=min(pds, allocation.pds), beams=min(beams, allocation.beams))


def _against_salvo(table: Table, ship: Ship, salvo: Salvo, allocation: Allocation) -> Allocation:
    """A pulser or a beam fires only if it saves more damage than it could do in step 9 (A5, W8)."""
    costs = sorted(_forgone(table, ship, key) for key in ready_pds(table, ship))[: allocation.pds]
    pds = sum(_saved(salvo, before) >= cost for before, cost in enumerate(costs))
    forgone = max(
        (_forgone(table, ship, key) for key in stand_in_beams(table, ship)[:1]), default=0
    )
    savings = (_saved(salvo, pds + n // _BEAMS_TO_A_PDS) for n in range(allocation.beams))
    beams = sum(saved / _BEAMS_TO_A_PDS >= forgone for saved in savings)
    return replace(allocation, pds=pds, beams=beams)


def _saved(salvo: Salvo, pds: int) -> float:
    """The damage that one more PDS saves."""
    damage = partial(mean_salvo_damage, single=salvo.single)
    return max(0, damage(pds) - damage(pds + 1))
