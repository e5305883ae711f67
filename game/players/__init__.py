"""Whoever answers the engine's questions: suggestions, scripts and the computer."""
