"""`prizecrew host`"""

from pathlib import Path

import click

from game.cli.output import print_error
from game.cli.remote import check_player, play_out, player_options, remote_errors
from game.files.disk import is_file, write_atomically
from game.files.errors import FileError, advice, quote
from game.files.saves import GAME_SUFFIX
from game.files.scenarios import load_scenario
from game.model.scenario import Scenario
from game.players.computer.levels import Level
from game.remote.courier import Courier
from game.remote.errors import LinkError
from game.remote.invitation import Invitation, default_listen, read_invitation
from game.remote.opening import host_by_letter, host_live, hosted_before, reopen

_PATH = click.Path(path_type=Path)


@click.command("host")
@click.argument("source", metavar="SCENARIO|GAME")
@click.option("--side", metavar="SIDE", help="The side that you play.")
@click.option("--listen", metavar="HOST:PORT", help="Where to listen. Default: 0.0.0.0:7447.")
@click.option("--invitation", "file", type=_PATH, metavar="FILE", help="Write the invitation here.")
@click.option("--letters", type=_PATH, metavar="FOLDER", help="Play by letter, in this folder.")
@player_options
def command(
    source: str,
    side: str | None,
    listen: str | None,
    file: Path | None,
    letters: Path | None,
    level: Level | None,
    as_json: bool,
) -> None:
    """Host a game for a friend, or carry on a remote GAME from its .pcgame file.

    If FILE holds the invitation to your unfinished game of this scenario and side, that game
    carries on.
    """
    check_player(level, as_json)
    if letters and (listen or file):
        raise click.UsageError("a game by letter has no --listen and no --invitation")
    earlier = _invitation_in(file) if file else None
    with remote_errors():
        courier: Courier
        if source.lower().endswith(GAME_SUFFIX):
            courier = reopen(Path(source), listen)
        else:
            scenario = load_scenario(source)
            side = _checked(scenario, side)
            if letters:
                courier = host_by_letter(scenario, side, letters)
            elif earlier and (path := hosted_before(earlier, scenario, side)):
                print_error(f"Carrying on the game in {file}. For a new one, delete that file.")
                courier = reopen(path, listen)
            else:
                courier = host_live(scenario, side, listen or default_listen())
        play_out(courier, level, as_json, lambda: _invite(courier, file))


def _checked(scenario: Scenario, side: str | None) -> str:
    sides = [each.id for each in scenario.sides]
    if side is None:
        raise click.UsageError(f"say which side you play: --side {' or --side '.join(sides)}")
    if side not in sides:
        problem = f"there is no side {quote(side)}; {advice(side, sides)}"
        raise click.BadParameter(problem, param_hint="--side")
    return side


def _invitation_in(file: Path) -> Invitation | None:
    """Refuses a file that holds anything else, which writing the invitation would destroy."""
    if not (is_file(file) and file.stat().st_size):
        return None
    try:
        return read_invitation(file, alone=True)
    except LinkError as error:
        raise FileError(file, "is not an invitation, so it is left as it is") from error


def _invite(courier: Courier, file: Path | None) -> None:
    game = courier.stored
    if game.listen:
        if file:
            write_atomically(file, f"{game.invitation}\n".encode())
        print_error(f"Listening on {game.listen}. The invitation is {file or game.invitation}")
