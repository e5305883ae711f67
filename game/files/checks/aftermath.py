"""Whether each aftermath is for an ending that the battle can have."""

from collections.abc import Iterator

from game.files.checks.ids import unknown
from game.files.document import Fault
from game.model.scenario import DRAW, OTHERWISE, Scenario


def aftermath_faults(scenario: Scenario) -> Iterator[Fault]:
    endings = [*(side.id for side in scenario.sides), DRAW, OTHERWISE]
    for ending in scenario.aftermath if isinstance(scenario.aftermath, dict) else ():
        yield from unknown(("aftermath", ending), ending, endings, "ending", in_key=True)
