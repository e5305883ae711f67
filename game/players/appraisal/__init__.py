"""What ships, moves and targets are worth in points (V3), to suggestions and the computer."""
