"""Pictures and films of a battle, drawn as the window draws it, but with no window."""
