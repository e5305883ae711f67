"""Measures the game against its goals. Run `python -m tools.benchmark [SUBJECT...]`.

Each subject is a module here with a `measure()` that yields `Figure`s.
"""
