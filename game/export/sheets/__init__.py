"""Record sheets on paper, laid out by the same code as those on screen. Needs no pygame."""
