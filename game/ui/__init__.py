"""The window. The only package that imports pygame."""

import os

# pygame greets on standard output when imported, which would spoil the output of commands.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
