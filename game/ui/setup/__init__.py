"""Setting up a battle: by hand, or quickly with two fair fleets."""
