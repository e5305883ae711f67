"""Lessons and puzzles: what each asks, and how an answer is judged. It needs no window."""
