"""Fighters and launches: what they are, where they are carried, and how groups move."""
