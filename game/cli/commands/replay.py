"""`prizecrew replay`"""

import click

from game.cli.battle_report import battle_json, print_battle
from game.cli.options import json_option, seed_option
from game.cli.output import print_json
from game.files.errors import FileError
from game.files.scenarios import load_scenario, seed_for
from game.match.scripted import faces_checked, run_script


@click.command("replay")
@click.argument("source", metavar="SCENARIO")
@seed_option
@click.option("--text", "as_text", is_flag=True, help="Print each event, with its rule and dice.")
@json_option
def command(source: str, seed: int | None, as_text: bool, as_json: bool) -> None:
    """Play out a scenario's script."""
    if as_text and as_json:
        raise click.UsageError("choose one of --text and --json")
    scenario = load_scenario(source)
    if not scenario.script:
        raise FileError(source, "has no script to replay; add one, or use `prizecrew play`")
    seed = seed_for(scenario, seed)
    with faces_checked(source, scenario):
        table, events, _ = run_script(scenario, seed)
    if as_json:
        print_json(battle_json(scenario.name, seed, table, events))
    else:
        print_battle(scenario.name, seed, table, events)
