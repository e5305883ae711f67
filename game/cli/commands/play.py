"""`prizecrew play`"""

from pathlib import Path

import click
from msgspec.structs import replace

from game.cli.options import seed_option
from game.cli.seats import computer_option, seated
from game.cli.window import window
from game.files.saves import is_save, read_save
from game.files.scenarios import load_scenario, seed_for
from game.players.computer.levels import Level
lazy from game.ui.start import play, play_on


@click.command("play")
@click.argument("source", metavar="SCENARIO|SAVE")
@seed_option
@computer_option("Give a side to the computer: quick, expert (the default) or admiral. Repeatable.")
@click.option("--own-dice", is_flag=True, help="Ask for each roll, to be made with real dice.")
def command(source: str, seed: int | None, seats: tuple[str, ...], own_dice: bool) -> None:
    """Play a scenario or a saved game. SCENARIO is a path, or a name that `scenarios` lists."""
    if is_save(source):
        _play_on(Path(source), seed, seats, own_dice)
        return
    scenario = load_scenario(source)
    computers = seated(scenario, seats, Level.EXPERT)
    with window():
        play(scenario, seed_for(scenario, seed), computers, own_dice)


def _play_on(path: Path, seed: int | None, seats: tuple[str, ...], own_dice: bool) -> None:
    if seed is not None:
        raise click.UsageError("a saved game keeps its own dice, so leave out --seed")
    record = read_save(path)
    if levels := seated(record.scenario, seats, Level.EXPERT):
        record = replace(record, computers=dict(levels))
    with window():
        play_on(replace(record, own_dice=record.own_dice or own_dice), path.absolute())
