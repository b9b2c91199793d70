"""The side of a seat that holds the live game, and gives out only plain data."""
