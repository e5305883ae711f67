"""`prizecrew replay`"""

from functools import reduce
from pathlib import Path

import click

from game.cli.battle_report import battle_json, print_battle
from game.cli.options import json_option, refuse_to_overwrite, seed_option
from game.cli.output import print_json
from game.files.disk import write_atomically
from game.files.errors import FileError
from game.files.writer import write_yaml
from game.match.as_script import as_scenario
from game.match.loading import load_record
from game.match.report import after_action_report
from game.model.events import apply

_OUTPUT = click.Path(path_type=Path)


@click.command("replay")
@click.argument("source", metavar="SCENARIO|SAVE")
@seed_option
@click.option("--text", "as_text", is_flag=True, help="Print each event, with its rule and dice.")
@json_option
@click.option("--report", type=_OUTPUT, metavar="OUT.md", help="Write an after-action report.")
@click.option(
    "--scenario", type=_OUTPUT, metavar="OUT.yaml", help="Write it out as a scripted scenario."
)
def command(
    source: str,
    seed: int | None,
    as_text: bool,
    as_json: bool,
    report: Path | None,
    scenario: Path | None,
) -> None:
    """Watch a saved game, or a scenario's script."""
    if as_text and as_json:
        raise click.UsageError("choose one of --text and --json")
    outputs = list(filter(None, (report, scenario)))
    for output in outputs:
        refuse_to_overwrite(source, output)
    record = load_record(source, seed)
    if report:
        write_atomically(report, after_action_report(record).encode())
    if scenario:
        try:
            write_yaml(scenario, as_scenario(record))
        except ValueError as error:
            raise FileError(source, f"cannot be written as a script: {error}") from error
    table = reduce(apply, record.events, record.opening)
    if as_json:
        print_json(battle_json(record.scenario.name, record.seed, table, record.events))
    elif as_text or not outputs:
        print_battle(record.scenario.name, record.seed, table, record.events)
