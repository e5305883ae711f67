"""Watching a battle again: the viewer, the list of replays, and pictures of a battle."""
