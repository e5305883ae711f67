"""Boarding (B): the approach, contact, the fight for the ship, and running a prize."""
