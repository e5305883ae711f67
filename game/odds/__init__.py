"""Exact chances, from the same tables that the rules roll on."""
