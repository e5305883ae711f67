"""The suggested defence: everything that bears, spread over the attackers by their threat."""

from collections import Counter

from msgspec.structs import replace

from game.model.answers import Allocation, Defence
from game.model.events import Step
from game.model.questions import Engagement
from game.model.table import Table
from game.model.units import Bolt, Group, Launch, Salvo
from game.odds.defensive_hits import defence_dice
from game.rules.craft.fighter_types import SmallTarget, mark_of
from game.rules.crew import heads
from game.rules.damage.hull import boxes_left
from game.rules.dice import D6, mean_score
from game.rules.engagement.allocation import Opening, check_defence, openings, small_target
from game.rules.engagement.bolts import caught_by
from game.rules.refusal import Refusal
from game.rules.weapons.scattergun import scatter_die


def suggested_defence(table: Table, engagement: Engagement) -> Defence:
    """Gives out one gun or group at a time, to the target that is least covered for its threat.

    Scatterguns fire only once, so they go last, and only where the rest are too few (A4).
    """
    threats = {
        key: _threat(table, engagement, key)
        for key in (*engagement.paths, *engagement.jobs, *engagement.bolts)
    }
    possible = [each for each in openings(table, engagement) if threats[each.target]]
    by_unit: dict[str, list[Opening]] = {}
    for opening in possible:
        by_unit.setdefault(opening.unit, []).append(opening)
    dice: Counter[str] = Counter()
    allocations: list[Allocation] = []
    # Those with the fewest targets go first, so that the others can fill the gaps.
    for choices in sorted(by_unit.values(), key=len):
        share: dict[str, Allocation] = {}
        while True:
            choices.sort(key=lambda each: (1 + dice[each.target]) / threats[each.target])
            more = (_one_more(table, choices, share, opening) for opening in choices)
            if not (added := next(filter(None, more), None)):
                break
            unit = table.units[added.unit]
            dice[added.target] += unit.fighters if isinstance(unit, Group) else 1
            share[added.target] = added
        allocations += share.values()
    if scattering := [opening for opening in possible if opening.scatterguns]:
        allocations = _with_scatterguns(table, scattering, allocations)
    return Defence(tuple(sorted(allocations, key=lambda each: -threats[each.target])))


def bolt_defence(table: Table) -> Defence:
    """What both sides would put on all the bolts on the table (A6)."""
    bolts = {
        side.id: tuple(each.id for each in table.active(Bolt, side.id)) for side in table.sides
    }
    engagements = (Engagement(side, Step.STRIKE, bolts=own) for side, own in bolts.items())
    return Defence(tuple(*suggested_defence(table, each).allocations for each in engagements))


def _with_scatterguns(
    table: Table, possible: list[Opening], allocations: list[Allocation]
) -> list[Allocation]:
    """Adds one at a time to the target that the mean hits fall furthest short of stopping."""
    targets = {each.target: small_target(table, each.target) for each in possible}
    short = {}
    for key, target in targets.items():
        dice = defence_dice(table, Defence(tuple(allocations)), target)
        short[key] = _hits_to_stop(target) - sum(n * mean_score(die) for die, n in dice)
    left = {opening.unit: opening.scatterguns for opening in possible}
    shots = {(shot.unit, shot.target): shot for shot in allocations}
    while useful := [each for each in possible if left[each.unit] and short[each.target] > 0.5]:
        best = max(useful, key=lambda each: (short[each.target], not each.covering))
        shot = shots.get(pair := (best.unit, best.target), Allocation(*pair))
        shots[pair] = replace(shot, scatterguns=shot.scatterguns + 1)
        left[best.unit] -= 1
        short[best.target] -= mean_score(scatter_die(mark_of(targets[best.target])))
    return list(shots.values())


def _hits_to_stop(target: SmallTarget) -> float:
    if isinstance(target, Bolt):
        return target.strength
    if isinstance(target, Salvo):
        return 1 if target.single else mean_score(D6)
    return boxes_left(target)


def _one_more(
    table: Table, choices: list[Opening], share: dict[str, Allocation], opening: Opening
) -> Allocation | None:
    """A defender's allocation to one target with one more gun, if the rules allow it."""
    unit, target = opening.unit, opening.target
    now = share.get(target)
    if opening.everything.guns:
        now = now or Allocation(unit, target)
        trials = [replace(now, pds=now.pds + 1), replace(now, beams=now.beams + 1)]
    else:
        trials = [] if now else [Allocation(unit, target)]
    for trial in trials:
        try:
            check_defence(table, choices, Defence(tuple((share | {target: trial}).values())))
        except Refusal:
            continue
        return trial
    return None


def _threat(table: Table, engagement: Engagement, unit_id: str) -> float:
    unit = table.units[unit_id]
    if engagement.party and unit_id in engagement.paths:
        return 3 * (1 + heads(engagement.party))
    if isinstance(unit, Bolt):
        return unit.strength * sum(each.side != unit.side for each in caught_by(table, unit.at))
    if isinstance(unit, Launch):
        flight = engagement.flights.get(unit_id)
        return (1 + unit.marines) * (3 if flight and flight.board else 0.5)
    return unit.fighters if isinstance(unit, Group) else 12
