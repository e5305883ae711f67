"""The boarding approach on screen, which a battle and the lab share. `view` is the way in."""
