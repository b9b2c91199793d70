"""Paints the terrain sheet and writes its Tiled tileset."""

from tools.art.terrain.sheet import build

__all__ = ["build"]
