"""Points, arcs, paths and rings, on pymunk. Knows no rule, and returns plain floats."""
