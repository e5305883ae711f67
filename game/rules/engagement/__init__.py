"""Engagements (E): the one procedure for launches, fighters and missiles, in steps 7 and 8."""
