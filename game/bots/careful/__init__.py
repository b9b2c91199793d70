"""The careful bot: it takes stock (`outlook`), sets prices, picks a room, and plays a `turn`.

The `full` rules add the acts of the `evening`, its `motives`, its `suspicion` and its `upkeep`.
"""
