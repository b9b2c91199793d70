"""Rooms, doorways, hot-spots and verbs, for any mode played in a building."""
