"""The bank job: a co-operative board game. `game.Bank` is the way in."""
