"""What `host` and `join` share: their options, and playing with no window."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import click

from game.cli.battle_report import battle_json, print_battle
from game.cli.options import json_option
from game.cli.output import BAD_INPUT, print_error, print_json
from game.cli.window import window
from game.model.answers import Orders
from game.players.computer.levels import Level
from game.remote.courier import Courier, Sight
from game.remote.errors import RemoteError
from game.remote.letters import Postbox
from game.remote.position import is_idle
lazy from game.players.computer.player import decide
lazy from game.ui.start import play_remotely

STOPPED = 3
"""The exit status of a game that a disagreement has stopped."""
_LINGER_SECONDS = 15
"""A finished game stays open for up to this long, until the friend has its last entry."""


def player_options(command: Callable[..., None]) -> Any:
    computer = click.option(
        "--computer",
        "level",
        type=click.Choice(Level, case_sensitive=False),
        help="Let the computer play this end, with no window.",
    )
    return computer(json_option(command))


def check_player(level: Level | None, as_json: bool) -> None:
    if as_json and not level:
        raise click.UsageError("--json goes with --computer")


@contextmanager
def remote_errors() -> Iterator[None]:
    try:
        yield
    except RemoteError as error:
        print_error(error)
        raise click.exceptions.Exit(BAD_INPUT) from error


def play_out(
    courier: Courier, level: Level | None, as_json: bool, opened: Callable[[], object] = str
) -> None:
    """Plays in the window, or by computer. `opened` is called once the game is on disk."""
    courier.start()
    with closing(courier):
        while not courier.sight:
            _await_news(courier)
        if courier.unsaved:
            raise courier.unsaved
        opened()
        if not level:
            with window():
                play_remotely(courier)
            return
        sight = _played(courier, level)
        record, table = sight.record, sight.state.table
        if as_json:
            print_json(battle_json(record, table))
        else:
            print_battle(record, table)
        deadline = time.monotonic() + _LINGER_SECONDS
        while not courier.stored.closed and time.monotonic() < deadline:
            _await_news(courier)
            _exit_if_stopped(courier)
    print_error(f"The battle is saved as {courier.save_path}")


def _played(courier: Courier, level: Level) -> Sight:
    answered, told = None, ""
    while True:
        sight = courier.sight
        assert sight
        _exit_if_stopped(courier)
        if sight.over:
            return sight
        if (view := sight.asked) and view is not answered:
            answered = view
            seed = courier.private_seed
            courier.decide(Orders() if is_idle(view.question) else decide(level, view, seed))
        if (trouble := courier.trouble) != told and (told := trouble):
            print_error(trouble)
        while isinstance(courier, Postbox) and courier.refused:
            print_error(courier.refused.popleft())
        _await_news(courier)


def _await_news(courier: Courier) -> None:
    courier.changed.wait(0.2)  # On Windows, Ctrl-C does not end a wait.
    courier.changed.clear()
    if courier.failure:
        raise courier.failure


def _exit_if_stopped(courier: Courier) -> None:
    if courier.stopped:
        print_error(f"{courier.stopped} This end's record is kept in {courier.path}")
        raise click.exceptions.Exit(STOPPED)
