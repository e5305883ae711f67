"""A draft defence, changed one gun or group at a time. The rules say what fits (E2)."""

from msgspec.structs import replace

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

    def with_guns(self, opening: Opening, pds: int, beams: int) -> Defence:
        """The draft with other counts on one target, whether or not the rules allow them."""
        share = Allocation(opening.unit, opening.target, pds, beams)
        return _with(self.defence, opening, share if pds or beams else None)

    def set_guns(self, opening: Opening, pds: int, beams: int) -> Refusal | None:
        """Once the defender has no gun to spare, one is taken from another of its targets."""
        return self._adopt(opening, self.with_guns(opening, pds, beams))

    def add(self, opening: Opening) -> Refusal | None:
        """The group, or one more PDS, or else one more class-1 beam."""
        if isinstance(self.table.units[opening.unit], Group):
            whole = Allocation(opening.unit, opening.target)
            return self._adopt(opening, _with(self.defence, opening, whole))
        pds, beams = self.counts(opening)
        if pds == opening.pds and beams < opening.beams:
            return self.set_guns(opening, pds, beams + 1)
        return self.set_guns(opening, pds + 1, beams)

    def one_fewer(self, opening: Opening) -> Defence:
        """Beams go first, since they can still fire in step 9."""
        pds, beams = self.counts(opening)
        return self.with_guns(opening, pds if beams else max(pds - 1, 0), max(beams - 1, 0))

    def counts(self, opening: Opening) -> tuple[int, int]:
        share = self.share(opening)
        return (share.pds, share.beams) if share else (0, 0)

    def _adopt(self, opening: Opening, wanted: Defence) -> Refusal | None:
        trials = [wanted]
        for other in self.options[opening.unit]:
            if other != opening and (share := self.share(other)):
                fewer = replace(share, pds=share.pds - 1), replace(share, beams=share.beams - 1)
                trials += [_with(wanted, other, s) for s in fewer if s.pds + s.beams > 0]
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


def _with(defence: Defence, opening: Opening, share: Allocation | None) -> Defence:
    """A share keeps its place, since targets are shot at in that order."""
    shares = {(each.unit, each.target): each for each in defence.allocations}
    changed = shares | {(opening.unit, opening.target): share}
    return Defence(tuple(each for each in changed.values() if each is not None))
