"""A module for each subcommand. Each has a `command`, and a line in `game.cli.main.COMMANDS`."""
