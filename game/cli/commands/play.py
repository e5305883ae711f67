"""`prizecrew play`"""

from pathlib import Path

import click
from msgspec.structs import replace

from game.cli.options import seed_option
from game.cli.window import window
from game.files.saves import is_save, read_save
from game.files.scenarios import load_scenario, seed_for
from game.model.scenario import Scenario
from game.players.computer.levels import Level


@click.command("play")
@click.argument("source", metavar="SCENARIO|SAVE")
@seed_option
@click.option(
    "--computer",
    "seats",
    multiple=True,
    metavar="SIDE[=LEVEL]",
    help="Give a side to the computer: quick (the default) or expert. Repeat it for both sides.",
)
def command(source: str, seed: int | None, seats: tuple[str, ...]) -> None:
    """Play a scenario or a saved game. SCENARIO is a path, or a name that `scenarios` lists."""
    if is_save(source):
        _play_on(Path(source), seed, seats)
        return
    scenario = load_scenario(source)
    computers = _computers(scenario, seats)
    with window():
        from game.ui.start import play

        play(scenario, seed_for(scenario, seed), computers)


def _play_on(path: Path, seed: int | None, seats: tuple[str, ...]) -> None:
    if seed is not None:
        raise click.UsageError("a saved game keeps its own dice, so leave out --seed")
    record = read_save(path)
    record = replace(record, computers=_computers(record.scenario, seats) or record.computers)
    with window():
        from game.ui.start import play_on

        play_on(record, path.absolute())


def _computers(scenario: Scenario, seats: tuple[str, ...]) -> dict[str, str]:
    sides, computers = [side.id for side in scenario.sides], {}
    for seat in seats:
        side, _, level = seat.partition("=")
        computers[side] = level or Level.QUICK.value
        for given, known in ((side, sides), (computers[side], list(Level))):
            if given not in known:
                problem = f"{given!r} is not {' or '.join(known)}"
                raise click.BadParameter(problem, param_hint="--computer")
    return computers
