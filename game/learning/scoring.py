"""The chance that a choice takes some ships, against the suggested defence."""

import math
from collections import deque
from collections.abc import Collection, Iterator
from itertools import product

from msgspec.structs import replace

from game.learning.exercise import Choice
from game.model.answers import Attack, Attempt, Defence, Task
from game.model.questions import AskAttempt, Engagement
from game.model.table import Table
from game.model.units import Group
from game.odds.spreads import added, certain, scores
from game.odds.suggested_defence import suggested_defence
from game.odds.wave import WaveOdds, wave_odds
from game.odds.what_if import with_units
from game.rules.craft.fighter_types import die_against_craft
from game.rules.engagement.dogfights import pairings
from game.rules.engagement.jobs import attempted, declared


def chance_to_take(choice: Choice, ships: Collection[str]) -> float:
    """The chance that a wave, or a ship's try, ends with every one of these ships held."""
    return math.fsum(
        share * math.prod(odds.targets[key].capture if key in odds.targets else 0 for key in ships)
        for share, odds in outcomes(choice)
    )


def outcomes(choice: Choice) -> Iterator[tuple[float, WaveOdds]]:
    """The odds after each result of the dogfights, with its chance. Taken apart, all are exact."""
    (table, question), answer = (choice.view.table, choice.view.question), choice.answer
    if isinstance(answer, Attack):
        engagement = declared(table, question.step, question.side, answer)
    elif isinstance(answer, Attempt) and isinstance(question, AskAttempt) and answer.target:
        engagement = attempted(table, table.ship(question.ship), answer)
    else:
        return
    defence = suggested_defence(table, engagement)
    for share, groups in _dogfight_results(table, engagement, defence):
        lost = {group.id for group in groups if not group.fighters}
        jobs = {
            key: job
            for key, job in engagement.jobs.items()
            if job.task is not Task.DOGFIGHT and key not in lost
        }
        shots = tuple(
            shot
            for shot in defence.allocations
            if shot.unit not in lost and shot.target in engagement.paths
        )
        odds = wave_odds(with_units(table, *groups), replace(engagement, jobs=jobs), Defence(shots))
        yield share, deque(odds, maxlen=1)[0]


def _dogfight_results(
    table: Table, engagement: Engagement, defence: Defence
) -> Iterator[tuple[float, list[Group]]]:
    """Each way in which dogfights between groups can leave them, with its chance (E4)."""
    losses: dict[str, tuple[float, ...]] = {}
    for shooter_id, target_id in pairings(table, engagement, defence).items():
        shooter, target = table.get(Group, shooter_id), table.get(Group, target_id)
        hits = scores(die_against_craft(shooter, target), shooter.fighters, target.fighters)
        losses[target_id] = added(losses.get(target_id, certain(0, target.fighters)), hits)
    groups = [table.get(Group, key) for key in losses]
    for result in product(*map(enumerate, losses.values())):
        left = [
            replace(group, fighters=group.fighters - lost)
            for group, (lost, _) in zip(groups, result, strict=True)
        ]
        yield math.prod(share for _, share in result), left
