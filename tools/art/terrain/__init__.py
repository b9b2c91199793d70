"""Paints the terrain sheets and writes their Tiled tilesets."""

from tools.art.terrain.sheet import build

__all__ = ["build"]
