"""Dogfights (E4)."""

from game.model.answers import Defence, Task
from game.model.events import Kind
from game.model.questions import Engagement
from game.model.rolls import Purpose, RollFor
from game.model.table import Table
from game.model.units import Group, Launch
from game.rules.craft.fighter_losses import remove_if_wiped_out, suffer_mishaps
from game.rules.craft.fighter_types import die_against_craft, pds_die
from game.rules.damage.attack import Hit
from game.rules.dice import Die
from game.rules.engagement.hits import score_hits
from game.rules.engagement.jobs import Attacker
from game.rules.play import Play


def pairings(table: Table, engagement: Engagement, defence: Defence) -> dict[str, str]:
    """Who rolls at whom. A group that was set on nobody fires back at its largest attacker."""
    set_on = {key: job.target for key, job in engagement.jobs.items() if job.task is Task.DOGFIGHT}
    for allocation in defence.allocations:
        pair = table.units[allocation.unit], table.units[allocation.target]
        if all(isinstance(unit, Group) for unit in pair):
            set_on[allocation.unit] = allocation.target
    replies: dict[str, str] = {}
    for unit_id in sorted(set_on, key=lambda key: -dice_count(_attacker(table, key))):
        if set_on[unit_id] not in set_on:
            replies.setdefault(set_on[unit_id], unit_id)
    return set_on | replies


def dice_count(unit: Attacker) -> int:
    return unit.fighters if isinstance(unit, Group) else unit.design.pds


def dogfight_die(unit: Attacker, target: Attacker) -> Die:
    return die_against_craft(unit, target) if isinstance(unit, Group) else pds_die(target)


def fight_dogfights(play: Play, engagement: Engagement, defence: Defence) -> None:
    before = play.table  # All the dice are simultaneous.
    rolls = {}
    for unit_id, target_id in pairings(before, engagement, defence).items():
        unit, target = _attacker(before, unit_id), _attacker(play.table, target_id)
        if target.active:
            words = f"{unit.name}'s dogfight with {target.name}"
            purpose = Purpose(unit.id, RollFor.ATTACK, words, (target.id,))
            roll = rolls[unit_id] = play.roll(dogfight_die(unit, target), dice_count(unit), purpose)
            deed = f"{unit.name} dogfights {target.name}"
            score_hits(play, target, roll.total, Hit(Kind.STRAFE, "E4", deed, unit.id, roll))
    for unit_id, roll in rolls.items():
        if isinstance(before.units[unit_id], Group):
            suffer_mishaps(play, unit_id, roll)
    for group in play.table.active(Group):
        remove_if_wiped_out(play, group.id)


def _attacker(table: Table, unit_id: str) -> Attacker:
    unit = table.units[unit_id]
    assert isinstance(unit, (Group, Launch))
    return unit
