"""The hits that a defence scores on a salvo or a bolt (W8, A2, A4, A6)."""

from collections.abc import Iterator
from functools import reduce

from game.model.answers import Defence
from game.model.table import Table
from game.model.units import Bolt, Group, Gunship, Salvo
from game.odds.spreads import Spread, added, certain, scores
from game.rules.capability import ready_scatterguns
from game.rules.craft.fighter_types import SmallTarget, die_against_craft, mark_of, pds_die
from game.rules.dice import Die, mean_score
from game.rules.engagement.allocation import by_defender, stand_in_die, stand_ins
from game.rules.weapons.scattergun import scatter_die


def defence_dice(table: Table, defence: Defence, target: SmallTarget) -> Iterator[tuple[Die, int]]:
    """Each die that the defence rolls at a target, and how many of it, if no PDS overheats."""
    for unit_id, allocations in by_defender(table, defence).items():
        for shot in (each for each in allocations if each.target == target.id):
            if isinstance(unit := table.units[unit_id], Group):
                yield die_against_craft(unit, target), unit.fighters
                continue
            yield pds_die(target), shot.pds
            yield scatter_die(mark_of(target)), shot.scatterguns
            for key in stand_ins(table, allocations).get(shot, ()):
                if die := stand_in_die(table.gunship(unit_id), key, target):
                    yield die, 1


def hits_on(table: Table, defence: Defence, target: Salvo | Bolt, cap: int) -> Spread:
    dice = defence_dice(table, defence, target)
    return reduce(added, (scores(die, n, cap) for die, n in dice if n), certain(0, cap))


def scatter_hits(table: Table, unit: Gunship, target: SmallTarget) -> float:
    """The mean hits of all its ready scatterguns on one target."""
    guns = ready_scatterguns(table, unit)
    return len(guns) * mean_score(scatter_die(mark_of(target))) if guns else 0
