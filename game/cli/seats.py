"""The `--computer SIDE[=LEVEL]` option."""

from collections.abc import Callable
from typing import Any

import click

from game.files.errors import advice, quote
from game.model.scenario import Scenario
from game.players.computer.levels import Level


def computer_option(text: str) -> Callable[[Any], Any]:
    return click.option("--computer", "seats", multiple=True, metavar="SIDE[=LEVEL]", help=text)


def seated(scenario: Scenario, seats: tuple[str, ...], default: Level) -> dict[str, Level]:
    """The level of each side that is named."""
    sides, levels = [side.id for side in scenario.sides], {}
    for seat in seats:
        side, _, level = (seat, "", "") if seat in sides else seat.partition("=")
        level = level.lower() or default
        for what, typed, known in (("side", side, sides), ("level", level, list(Level))):
            if typed not in known:
                problem = f"there is no {what} {quote(typed)}; {advice(typed, map(str, known))}"
                raise click.BadParameter(problem, param_hint="--computer")
        if side in levels:
            raise click.BadParameter(f"{quote(side)} is named twice", param_hint="--computer")
        levels[side] = Level(level)
    return levels
