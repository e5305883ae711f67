"""The `prizecrew` command."""
