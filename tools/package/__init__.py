"""Builds the game as an app that needs no Python: `python3 -m tools.package`."""
