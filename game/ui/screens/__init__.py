"""Whole screens that stand before, between and after battles."""
