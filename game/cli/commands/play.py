"""`prizecrew play`"""

import click

from game.cli.options import seed_option
from game.cli.window import window
from game.files.scenarios import load_scenario, seed_for


@click.command("play")
@click.argument("source", metavar="SCENARIO")
@seed_option
def command(source: str, seed: int | None) -> None:
    """Play a scenario hot-seat. SCENARIO is a path, or a name that `scenarios` lists."""
    scenario = load_scenario(source)
    with window():
        from game.ui.start import play

        play(scenario, seed_for(scenario, seed))
