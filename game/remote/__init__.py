"""Playing a friend who is elsewhere. Both ends run the engine, and exchange only one log."""
