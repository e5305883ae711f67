"""A boarding combat, staged on a plan of the ship. Start with `beats`."""
