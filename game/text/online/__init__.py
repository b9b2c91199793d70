"""An online table, by typing."""
