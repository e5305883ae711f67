"""Imports ships from ftLibShip JSON, the format that the community's ship builder saves."""
