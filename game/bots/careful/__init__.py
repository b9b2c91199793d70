"""The careful bot: it takes stock (`outlook`), sets prices, picks a room, and plays a `turn`.

The `full` rules add its other `acts`, its `motives`, its `suspicion` and its `upkeep`. Where
accusations go to a vote, it weighs `clues` for its `inquiry`, and may be `traitor` or `cop`.
"""
