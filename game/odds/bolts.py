"""What plasma bolts do, once the defence has worn them down (A6)."""

import math
from functools import partial, reduce

from game.model.answers import Defence
from game.model.table import Table
from game.model.units import Bolt, Craft, Group, Launch, Ship
from game.odds.defensive_hits import hits_on
from game.odds.hazards import Fates, struck
from game.odds.spreads import Spread, added, capped, mean, scores
from game.rules.capability import screens
from game.rules.damage.hull import boxes_left
from game.rules.dice import D6
from game.rules.engagement.bolts import is_caught
from game.rules.weapons.plasma import burst_blow, burst_die


def bolts_over(table: Table, unit: Craft) -> list[Bolt]:
    """The bolts of either side that would burst on a unit where it stands."""
    return [bolt for bolt in table.active(Bolt) if is_caught(table, bolt.at, unit.at)]


def strengths(table: Table, bolt: Bolt, defence: Defence) -> Spread:
    """The chance of each strength that a bolt has left when it bursts."""
    return hits_on(table, defence, bolt, bolt.strength)[::-1]


def burst_damage(table: Table, unit: Craft, strength: Spread) -> Spread:
    """The points that a bolt rolls against a unit, given the chance of each strength."""
    die = D6 if isinstance(unit, Group) else burst_die(screens(table, unit))
    most = (len(strength) - 1) * max(D6.scores)
    parts = ([chance * p for p in scores(die, n, most)] for n, chance in enumerate(strength))
    return tuple(map(math.fsum, zip(*parts, strict=True)))


def after_burst(table: Table, fates: Fates, damage: Spread) -> Fates:
    """Each state that a ship can be in after a burst, even with no hull left."""
    return struck(table, fates, ((burst_blow(n), p) for n, p in enumerate(damage) if p))


def burst_losses(table: Table, defence: Defence) -> dict[str, float]:
    """The mean boxes or fighters that each unit under a bolt loses.

    It is exact if no PDS overheats, and no system fails between one burst and the next.
    """
    losses = {}
    units: list[Craft] = [*table.active(Ship), *table.active(Launch), *table.active(Group)]
    for unit in units:
        bolts = bolts_over(table, unit)
        damage = [burst_damage(table, unit, strengths(table, each, defence)) for each in bolts]
        if damage:
            losses[unit.id] = _mean_loss(table, unit, damage)
    return losses


def _mean_loss(table: Table, unit: Craft, damage: list[Spread]) -> float:
    boxes = boxes_left(unit)
    if not isinstance(unit, Ship):
        return mean(reduce(added, (capped(each, boxes) for each in damage)))
    fates = reduce(partial(after_burst, table), damage, [(unit, 1.0)])
    return boxes - math.fsum(chance * boxes_left(left) for left, chance in fates)
