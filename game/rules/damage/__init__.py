"""Damage and repair: the hull (D1), and the two rules for what happens to systems (D2, S)."""
