"""What a record adds to the table: tracks, great moments and ways in."""
