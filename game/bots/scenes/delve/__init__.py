"""Bots for a delve."""

from game.bots.scenes.delve.habits import HABITS
from game.bots.scenes.delve.learner import choose

__all__ = ["HABITS", "choose"]
