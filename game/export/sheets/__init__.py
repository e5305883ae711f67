"""What a real table needs on paper: a briefing with its map, and record sheets."""
