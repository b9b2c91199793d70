"""A game's files: its saves, its recordings and its autosave."""

from game.play.keeping.autosave import Autosave
from game.play.keeping.recordings import record
from game.play.keeping.saving import fallback, load, load_command, save

__all__ = ["Autosave", "fallback", "load", "load_command", "record", "save"]
