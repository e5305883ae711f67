"""A battle in progress: the loop, its record and undo."""
