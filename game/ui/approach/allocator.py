"""A draft defence, changed one gun or group at a time. The rules say what fits (E2)."""

from game.model.answers import Allocation, Defence
from game.model.questions import Engagement
from game.model.table import Table
from game.model.units import Group
from game.rules.engagement.allocation import Opening, check_defence, openings, pds_used
from game.rules.refusal import Refusal


class Allocator:
    def __init__(self, table: Table, engagement: Engagement, defence: Defence) -> None:
        self.table = table
        self.defence = defence
        self.options: dict[str, list[Opening]] = {}
        """The keys are the defenders' ids."""
        self._possible = openings(table, engagement)
        for opening in self._possible:
            self.options.setdefault(opening.unit, []).append(opening)

    def opening(self, unit_id: str, target_id: str) -> Opening | None:
        return next((o for o in self.options.get(unit_id, ()) if o.target == target_id), None)

    def shares(self, unit_id: str) -> list[Allocation]:
        return [share for share in self.defence.allocations if share.unit == unit_id]

    def share(self, opening: Opening) -> Allocation | None:
        return next((s for s in self.shares(opening.unit) if s.target == opening.target), None)

    def pds_kept(self, unit_id: str) -> int:
        shares = self.shares(unit_id)
        ready = max(opening.pds for opening in self.options[unit_id])
        return ready - (pds_used(self.table, shares) if shares else 0)

    def with_guns(self, opening: Opening, *counts: int) -> Defence:
        """The draft with other counts on one target, whether or not the rules allow them."""
        share = Allocation(opening.unit, opening.target, *counts)
        return _with(self.defence, opening, share if share.guns else None)

    def set_guns(self, opening: Opening, *counts: int) -> Refusal | None:
        """Once the defender has no gun to spare, one is taken from another of its targets."""
        return self._adopt(opening, self.with_guns(opening, *counts))

    def add(self, opening: Opening) -> Refusal | None:
        """The group, or one more PDS, or else a class-1 beam, or else a scattergun."""
        if isinstance(self.table.units[opening.unit], Group):
            whole = Allocation(opening.unit, opening.target)
            return self._adopt(opening, _with(self.defence, opening, whole))
        counts, most = list(self.counts(opening)), opening.everything.counts
        counts[next((sort for sort, n in enumerate(counts) if n < most[sort]), 0)] += 1
        return self.set_guns(opening, *counts)

    def one_fewer(self, opening: Opening) -> Defence:
        """Scatterguns and then beams go first, since they have other uses."""
        return self.with_guns(opening, *[(), *_less_one(self.counts(opening))][-1])

    def counts(self, opening: Opening) -> tuple[int, ...]:
        return (self.share(opening) or Allocation(opening.unit, opening.target)).counts

    def _adopt(self, opening: Opening, wanted: Defence) -> Refusal | None:
        trials = [wanted]
        for other in self.options[opening.unit]:
            if other != opening and (share := self.share(other)):
                fewer = (Allocation(share.unit, share.target, *n) for n in _less_one(share.counts))
                trials += [_with(wanted, other, each) for each in fewer if each.guns]
                trials.append(_with(wanted, other, None))
        refusals = []
        for trial in trials:
            try:
                check_defence(self.table, self._possible, trial)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                self.defence = trial
                return None
        return refusals[0]


def _less_one(counts: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each way to take one gun away."""
    sorts = [sort for sort, count in enumerate(counts) if count]
    return [tuple(n - (each == sort) for each, n in enumerate(counts)) for sort in sorts]


def _with(defence: Defence, opening: Opening, share: Allocation | None) -> Defence:
    """A share keeps its place, since targets are shot at in that order."""
    shares = {(each.unit, each.target): each for each in defence.allocations}
    changed = shares | {(opening.unit, opening.target): share}
    return Defence(tuple(each for each in changed.values() if each is not None))
