"""The tutorial: an ordinary battle, with a coach who reads the table and says what to do next."""
