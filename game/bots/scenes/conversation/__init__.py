"""Bots for a conversation."""

from game.bots.scenes.conversation.habits import HABITS
from game.bots.scenes.conversation.learner import choose

__all__ = ["HABITS", "choose"]
