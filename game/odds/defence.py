"""The defender's side: what a PDS buys if it fires now, and what it is kept from (B8)."""

import math
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.model.answers import Allocation, Defence, Task
from game.model.data import Data
from game.model.events import Step
from game.model.questions import Engagement
from game.model.table import Table
from game.model.units import Group, Launch, Salvo, Ship, Unit
from game.odds.fire import mean_score, mean_stopped, stoppable
from game.odds.salvos import damage_of, salvos_seeking
from game.odds.sampling import BATCH, SAMPLES, played_out
from game.odds.spreads import DEVIATIONS, Spread, mean, scores
from game.odds.wave import wave_odds
from game.rules.capability import ready_pds, shield_room
from game.rules.craft.fighter_types import die_against_ship, has_torpedoes, pds_die
from game.rules.dice import D6
from game.rules.engagement.allocation import Opening
from game.rules.engagement.jobs import why_not_job
from game.rules.ruleset import ruleset
from game.rules.targeting import screens_against


class PdsValues(Data, frozen=True):
    captures: tuple[float, ...]
    """How many ships the wave takes on average, by the number of PDS on the target, from 0."""
    margin: float = 0.0
    """0 if they are exact."""


class KeptPds(Data, frozen=True):
    attackers: tuple[str, ...]
    """The groups and salvos that could attack a ship in step 8, from where they are."""
    damage: tuple[float, ...]
    """Their mean damage if they all do, by the number of PDS kept for them, from 0."""


class StrikeLosses(Data, frozen=True):
    boxes: dict[str, float]
    """The mean armour and hull, or marines, lost by each ship and launch that is attacked."""
    fighters: dict[str, float]
    """The mean fighters lost by each group, of either side."""
    samples: int
    margin: float
    """The sum of all the boxes may be out by this much either way."""


def pds_values(
    table: Table, engagement: Engagement, defence: Defence, opening: Opening
) -> Iterator[PdsValues]:
    """Values one ship's PDS on one target in step 7, with the rest of the defence as it is.

    Any PDS that the ship is short of come off its other targets, the last first.
    """
    captures: list[float] = []
    margin = 0.0
    for pds in range(opening.pds + 1):
        for odds in wave_odds(table, engagement, _with_pds(table, defence, opening, pds)):
            taken = math.fsum(target.capture for target in odds.targets.values())
            yield PdsValues((*captures, taken), max(margin, odds.margin))
        captures.append(taken)
        margin = max(margin, odds.margin)


def kept_from(table: Table, ship: Ship) -> KeptPds:
    """What a ship's ready PDS could do in the fire phase instead, each where it saves the most.

    The damage is what gets past Shields. It leaves out overheating and other defenders.
    """
    enemy = table.enemy_of(ship.side)
    attackers: list[Group | Salvo] = [
        group
        for group in table.active(Group, enemy)
        if not why_not_job(table, Step.STRIKE, group, Task.STRIKE, ship, {})
    ]
    attackers += salvos_seeking(table, ship)
    counts = range(len(ready_pds(table, ship)) + 1)
    # By the number of PDS kept: the least damage before Shields, and the PDS on each attacker.
    plans: list[tuple[float, tuple[int, ...]]] = [(0.0, ()) for _ in counts]
    shared = not ruleset(table).damage.pds_fires_at_each_target  # S12
    for each in attackers:
        curve = [_damage(table, each, ship, pds) for pds in counts]
        plans = [
            min(
                (plans[pds - on * shared][0] + curve[on], (*plans[pds - on * shared][1], on))
                for on in range(pds + 1)
            )
            for pds in counts
        ]
    through = (damage - _stopped(table, ship, attackers, guns) for damage, guns in plans)
    return KeptPds(tuple(each.id for each in attackers), tuple(through))


def strike_losses(
    table: Table, engagement: Engagement, defence: Defence, samples: int = SAMPLES
) -> Iterator[StrikeLosses]:
    """An ever better estimate of what an attack in step 8 costs each side."""
    struck = dict.fromkeys(
        job.target for job in engagement.jobs.values() if job.task is Task.STRIKE
    )
    watched = [*struck, *(group.id for group in table.active(Group))]
    lost: Counter[str] = Counter()
    squares = 0
    for done, after in enumerate(played_out(table, engagement, defence, samples), 1):
        losses = {key: _left(table.units[key]) - _left(after.units[key]) for key in watched}
        lost.update(losses)
        squares += sum(losses[key] for key in struck) ** 2
        if not done % BATCH or done == samples:
            boxes = {key: lost[key] / done for key in struck}
            fighters = {key: lost[key] / done for key in watched if key not in struck}
            variance = max(0, squares / done - sum(boxes.values()) ** 2)
            yield StrikeLosses(boxes, fighters, done, DEVIATIONS * math.sqrt(variance / done))


def _with_pds(table: Table, defence: Defence, opening: Opening, pds: int) -> Defence:
    shots = {(shot.unit, shot.target): shot for shot in defence.allocations}
    changed = opening.unit, opening.target
    shots[changed] = replace(shots.get(changed, Allocation(*changed)), pds=pds)
    spare = opening.pds - pds
    for key, shot in shots.items():
        shared = shot.unit == opening.unit and not ruleset(table).damage.pds_fires_at_each_target
        if shared and key != changed:
            shots[key] = replace(shot, pds=min(shot.pds, spare))
            spare -= shots[key].pds
    return Defence(tuple(shots.values()))


def _damage(table: Table, attacker: Group | Salvo, ship: Ship, pds: int) -> float:
    if isinstance(attacker, Salvo):  # W6
        return mean(damage_of(attacker.single, scores(pds_die(attacker), pds, max(D6.scores))))
    fighters = attacker.fighters - mean(scores(pds_die(attacker), pds, attacker.fighters))
    return fighters * mean_score(
        die_against_ship(attacker, screens_against(table, attacker.at, ship))
    )


def _stopped(
    table: Table, ship: Ship, attackers: list[Group | Salvo], guns: tuple[int, ...]
) -> float:
    """The mean damage that Shields stop, with so many PDS on each attacker (S5)."""
    room = shield_room(table, ship)

    def screened(group: Group, pds: int) -> Spread:
        die = die_against_ship(group, screens_against(table, group.at, ship))
        parts = (
            [chance * share for share in stoppable(die, group.fighters - lost, room)]
            for lost, chance in enumerate(scores(pds_die(group), pds, group.fighters))
        )
        return tuple(map(math.fsum, zip(*parts, strict=True)))

    strafing = (
        screened(each, pds)
        for each, pds in zip(attackers, guns, strict=True)
        if isinstance(each, Group) and not has_torpedoes(each)
    )
    return mean_stopped(strafing, room) if room else 0.0


def _left(unit: Unit) -> int:
    """Its boxes, or its fighters."""
    if isinstance(unit, Ship):
        return unit.armour + unit.hull - unit.hull_lost
    if isinstance(unit, Launch):
        return unit.armour + unit.marines
    return unit.fighters if isinstance(unit, Group) and unit.active else 0
