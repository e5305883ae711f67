"""What every kind of mission states about itself."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.missions.draft import Draft
from game.model.scenario import Scenario

CALIBRATED = 300, 600, 1000, 2000, 3000
"""Each mission has a handicap for each of these budgets. The first and last are the limits."""


class Mission(NamedTuple):
    id: str
    summary: str
    write: Callable[[Draft], Scenario]
    handicaps: tuple[int, ...] = (100,) * len(CALIBRATED)
    """The second side's warships, as a percentage of the first's, at each calibrated budget."""

    def allowance(self, points: int) -> int:
        """The second side's points, by a handicap between those of the two nearest budgets."""
        spans = pairwise(zip(CALIBRATED, self.handicaps, strict=True))
        (low, first), (high, second) = next(span for span in spans if points <= span[1][0])
        return points * (first * (high - points) + second * (points - low)) // (100 * (high - low))
