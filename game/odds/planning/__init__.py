"""Finding a launch's way in: the best path from one point, and the capture map from all.

A run's odds depend only on the defenders that it meets, its length, and whether it is from the
front or aft. So a best path is a taut string: straight legs between bends round the rings, and the
approach zone, that it avoids. `routes` follows those strings outwards from the target, for the path
and the map alike.
"""
