"""The `prizecrew` command. A subcommand's module is imported only when it is run."""

from importlib import import_module
from keyword import iskeyword
from typing import Any

import click

from game.cli.output import BAD_INPUT, print_error, set_encoding
from game.cli.window import window
from game.files.errors import FileError, advice, quote
lazy from game.ui.start import open_menu

COMMANDS = {
    "play": "Play a scenario, or a saved game.",
    "campaign": "Play a cruise: a run of battles in which prizes are kept.",
    "host": "Host a game for a friend who is elsewhere.",
    "join": "Join a friend's game, by its invitation or its letter.",
    "replay": "Watch or export a saved game, or a scenario's script.",
    "approach": "Study a boarding approach: its odds, and the best path.",
    "odds": "Work out the exact odds of a boarding combat.",
    "simulate": "Play many games, computer against computer.",
    "generate": "Make a scenario for a mission, from a budget and a seed.",
    "scenarios": "List the bundled scenarios, and your own.",
    "check": "Check scenarios, campaigns, files of designs and saves.",
    "cost": "Price every design in a file, line by line.",
    "import": "Convert ftLibShip ships and fleets to designs.",
    "sheets": "Print record sheets, as a PDF.",
}
"""Each is the `command` of the module of its name in `game.cli.commands`."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = cmd_name + "_" * iskeyword(cmd_name)
        command: click.Command = import_module(f"game.cli.commands.{module}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"there is no command {quote(args[0])}; {advice(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FileError as error:
            print_error(error)
            ctx.exit(BAD_INPUT)


@click.group(
    "prizecrew",
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="prizecrew")
@click.pass_context
def prizecrew(ctx: click.Context) -> None:
    """Prize Crew: starship battles and boarding actions.

    With no command, opens the window on the menu.
    """
    if ctx.invoked_subcommand is None:
        with window():
            open_menu()


def main() -> None:
    set_encoding()
    prizecrew(prog_name="prizecrew")
