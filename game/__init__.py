"""Prize Crew: starship battles and boarding actions."""
