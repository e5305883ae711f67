"""Lessons and puzzles on screen: their list, the battle with its coach, and the verdict."""
