"""Terrain (N): a class for each kind, what it hides, and what it does to those who cross it."""
