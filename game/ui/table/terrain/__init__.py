"""Terrain as it looks on the table: rocks, clouds, their names and their shadows."""
