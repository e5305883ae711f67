"""The suggested defence: everything that bears, spread over the attackers by their threat."""

from collections import Counter

from msgspec.structs import replace

from game.model.answers import Allocation, Defence
from game.model.questions import Engagement
from game.model.table import Table
from game.model.units import Group, Launch
from game.rules.crew import heads
from game.rules.engagement.allocation import Opening, check_defence, openings
from game.rules.refusal import Refusal


def suggested_defence(table: Table, engagement: Engagement) -> Defence:
    """Gives out one gun or group at a time, to the target that is least covered for its threat."""
    by_unit: dict[str, list[Opening]] = {}
    for opening in openings(table, engagement):
        by_unit.setdefault(opening.unit, []).append(opening)
    threats = {
        key: _threat(table, engagement, key)
        for key in (*engagement.paths, *engagement.jobs, *engagement.bolts)
    }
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
    return Defence(tuple(sorted(allocations, key=lambda each: -threats[each.target])))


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
    if isinstance(unit, Launch):
        flight = engagement.flights.get(unit_id)
        return (1 + unit.marines) * (3 if flight and flight.board else 0.5)
    return unit.fighters if isinstance(unit, Group) else 12
