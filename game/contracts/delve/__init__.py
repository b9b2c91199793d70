"""Generates a delve's map from the room pieces in maps/delve."""

from game.contracts.delve.drawing import draw
from game.contracts.delve.plan import plan
from game.core.dice import Dice
from game.tiled.model import TileMap


def generate(seed: str) -> TileMap:
    """Raises `FileFault` if a piece is at fault."""
    chance = Dice(seed).stream("delve map")
    return draw(plan(chance), chance)
