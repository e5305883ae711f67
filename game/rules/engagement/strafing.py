"""The two ways to attack a ship's PDS: suppression (E5) and shooting to kill (E6)."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.model.answers import Task
from game.model.events import Cause, Kind, Roll
from game.model.questions import Engagement
from game.model.rolls import Purpose, RollFor
from game.model.units import Group, Launch, Ship
from game.rules.craft.fighter_losses import settle
from game.rules.dice import ONLY_A_SIX, Die, defence_die
from game.rules.engagement.jobs import Attacker
from game.rules.equipment import PDS, numbered
from game.rules.phrases import counted
from game.rules.play import Play

SUPPRESSION_DIE = defence_die()


def suppress(play: Play, engagement: Engagement, launch_dice: dict[str, int]) -> Counter[str]:
    """Returns, for each ship, how many hits of its PDS will be cancelled."""
    cancelled: Counter[str] = Counter()
    for unit, ship, roll in _rolls(play, engagement, Task.SUPPRESS, SUPPRESSION_DIE, launch_dice):
        cancelled[ship.id] += roll.total
        text = f"{unit.name} suppresses {ship.name}'s PDS: {counted(roll.total, 'hit')} to cancel"
        play.emit(
            Kind.STRAFE,
            "E5",
            text,
            cause=Cause.SUPPRESSION,
            unit=ship.id,
            source=unit.id,
            roll=roll,
            amount=roll.total,
        )
    return cancelled


def shoot_to_kill(play: Play, engagement: Engagement, launch_dice: dict[str, int]) -> None:
    for unit, ship, roll in _rolls(play, engagement, Task.SHOOT_TO_KILL, ONLY_A_SIX, launch_dice):
        working = [pds for pds in numbered(PDS, ship.design.pds) if pds not in ship.hits]
        killed = sorted(working, key=lambda pds: pds in ship.fired)[: roll.total]
        lost = dict.fromkeys(killed, 1)
        ship = replace(ship, hits=ship.hits | lost, wrecked=ship.wrecked | lost)
        text = f"{unit.name} shoots at {ship.name}'s PDS: {len(killed) or 'none'} knocked out"
        play.emit(
            Kind.STRAFE,
            "E6",
            text,
            ship,
            cause=Cause.SHOOTING_TO_KILL,
            source=unit.id,
            roll=roll,
            amount=len(killed),
        )


def _rolls(
    play: Play, engagement: Engagement, task: Task, die: Die, launch_dice: dict[str, int]
) -> Iterator[tuple[Attacker, Ship, Roll]]:
    """The roll of each survivor that has this task."""
    for unit_id, job in engagement.jobs.items():
        unit = play.table.units[unit_id]
        if job.task is not task or not unit.active:
            continue
        ship = play.table.ship(job.target)
        words = f"{unit.name}'s fire at {ship.name}'s PDS"
        purpose = Purpose(unit.id, RollFor.ATTACK, words, (ship.id,))
        if isinstance(unit, Launch):
            yield unit, ship, play.roll(die, launch_dice[unit_id], purpose)
        elif isinstance(unit, Group):
            roll = play.roll(die, unit.fighters, purpose)
            yield unit, ship, roll
            settle(play, unit_id, roll)
