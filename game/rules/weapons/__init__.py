"""Weapons (W): a module for each way of attacking, and the armoury that lists them."""
