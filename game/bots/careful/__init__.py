"""The careful bot: it takes stock (`outlook`), sets prices, picks a room, and plays a `turn`."""
