"""Edits to scenarios and libraries, for the lab, the set-up and the shipyard alike."""
