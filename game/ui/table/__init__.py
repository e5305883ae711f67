"""The table on screen. `TableView` is the way in; see its docstring."""
