"""Runs Prize Crew from a checkout, as the `prizecrew` command does once installed."""

from game.cli.main import main

if __name__ == "__main__":
    main()
