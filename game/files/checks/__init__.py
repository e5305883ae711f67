"""What can be wrong with a well-formed file. Each check yields faults, with their places."""
