"""The parts round the table that the battle, the lab and the viewer share."""
