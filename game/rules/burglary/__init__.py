"""A burglary: one thief, one house, two dials. `game.Burglary` is the way in."""
