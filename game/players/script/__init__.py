"""Following a script, and writing one from a game that was played."""
