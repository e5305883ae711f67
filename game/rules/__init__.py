"""The turn machine and the rules. `engine` is the door; the rest is a module per rule group."""
