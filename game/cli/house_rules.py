"""The `--rule KEY=VALUE` option, and what a report says of house rules."""

import click
from msgspec.structs import replace

from game.cli.output import print_line
from game.files import scalars
from game.model.house_rules import HOUSE_RULES, HouseRules
from game.model.scenario import Scenario
from game.rules.house_rules import house_rules_note

Changes = dict[str, object]


def _changes(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> Changes:
    changes: Changes = {}
    for text in typed:
        name, equals, value = text.partition("=")
        try:
            key = scalars.read_choice(name, "the house rules", HOUSE_RULES)
            if not equals or key in changes:
                raise ValueError(f"give {key} one value, as {key}=VALUE")
            changes[key] = scalars.read_plain(value, key, HOUSE_RULES[key].values)
        except ValueError as error:
            raise click.BadParameter(str(error)) from error
    return changes


rule_option = click.option(
    "--rule",
    "changes",
    multiple=True,
    callback=_changes,
    metavar="KEY=VALUE",
    help=f"Set a house rule: {', '.join(HOUSE_RULES)}. Repeat it for more.",
)


def with_changes(scenario: Scenario, changes: Changes) -> Scenario:
    return replace(scenario, house_rules=replace(scenario.house_rules, **changes))


def print_house_rules(house: HouseRules) -> None:
    if note := house_rules_note(house):
        print_line(note)
