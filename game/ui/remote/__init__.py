"""The screens for playing a friend who is elsewhere."""
