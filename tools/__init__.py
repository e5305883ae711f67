"""Scripts for developers: the benchmark, the soak and the schema."""
