"""The approach lab: a table to arrange freely, with the odds of a boarding kept up to date."""
