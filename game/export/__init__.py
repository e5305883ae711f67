"""What leaves the game as a file: reports, pictures, films and printed sheets."""
