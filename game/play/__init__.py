"""A running game: its story, rewinds and saves."""
