"""What the designs alone prove wrong in a script."""

from collections.abc import Iterator

from game.files.document import Fault
from game.model.scenario import Scenario


def script_faults(scenario: Scenario) -> Iterator[Fault]:
    last = 0
    for index, turn in enumerate(scenario.script):
        if turn.turn <= last:
            yield Fault(
                ("script", index, "turn"),
                f"turn {turn.turn} follows turn {last}; list each turn once, in order",
            )
        last = turn.turn
