"""Designs, units, the table, questions and events: plain frozen data."""
