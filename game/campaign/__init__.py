"""The cruise: a run of battles in which ships, people and prizes carry over. Needs no window.

A `Campaign` is what a file says, and a `Cruise` is one playing of it. Each decision is a function
from a cruise to the next.
"""
