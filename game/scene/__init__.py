"""Rooms, hot-spots, fog, turns and the verb menu, for any kind of scene. Theft is one kind."""
