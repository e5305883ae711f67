"""`prizecrew join`"""

import click

from game.cli.remote import check_player, play_out, player_options, remote_errors
from game.players.computer.levels import Level
from game.remote.opening import join


@click.command("join")
@click.argument("source", metavar="INVITATION|LETTER")
@player_options
def command(source: str, level: Level | None, as_json: bool) -> None:
    """Join a friend's game, or rejoin it.

    INVITATION is the line that the host gave you, or a file that holds it. LETTER is a .pcletter
    file, and the reply is written beside it.
    """
    check_player(level, as_json)
    with remote_errors():
        play_out(join(source), level, as_json)
