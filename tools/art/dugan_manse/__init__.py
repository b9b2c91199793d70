"""Draws the Dugan Manse's floors, walls, furniture and loot, and writes their Tiled tilesets."""

from tools.art.dugan_manse import cellars, doors, garage, hall, loot, playrooms, sheets, upstairs

# Importing a group registers its painters.
GROUPS = (cellars, doors, garage, hall, loot, playrooms, upstairs)


def build() -> None:
    sheets.write_terrain()
    sheets.write_props()
